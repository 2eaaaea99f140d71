"""Gives each claim its read. For a claim on a set, that is the member of the system's set which matches it best."""

import pandas as pd

from secondsource.policy import Policy
from secondsource.rules.columns import add_columns, look_up_rows
from secondsource.rules.comparison import canonicalize_values, find_unlisted_values
from secondsource.rules.rule_tables import is_in, map_distinct_rows
from secondsource.values import Comparison

_READ_COLUMNS = ["read_value", "read_time"]


def join_reads(
    policy: Policy, claims: pd.DataFrame, reads: pd.DataFrame, members: pd.DataFrame | None, year: int
) -> pd.DataFrame:
    """Return `claims` with the columns of `frames.READ`.

    If a set has no member that is the same as a claim or close to it, the read has `lacks_member`. But if the set has a
    member that does not parse, that is the read, since it may be the claimed one.

    Args:
        policy: Gives each field's type.
        claims: key, field, the raw `value` and its canonical form `asserted`. `key` is a base key.
        reads: `frames.READ`, by base key.
        members: `frames.READ_MEMBER`, for the reads of sets, or None if there are none.
        year: The year in which time zones are compared.
    """
    claims = add_columns(claims, **look_up_rows(reads, claims.key))
    if members is None:
        return claims
    has_set = is_in(claims.field, policy.set_fields) & claims.read_value.notna() & claims.error.isna()
    if not has_set.any():
        return claims
    remaining = claims.loc[has_set, ["key", "field", "value", "asserted"]].reset_index(names="row")
    members = members.merge(remaining[["key", "field"]].drop_duplicates("key")).sort_values("read_time", kind="stable")
    members["observed"] = canonicalize_values(policy, members.field, members.read_value)
    parsed = members[members.observed.notna()]

    matches = [remaining.merge(parsed.drop(columns="field"), left_on=["key", "asserted"], right_on=["key", "observed"])]
    if len(remaining := remaining[~remaining.row.isin(matches[0].row)]):
        matches.append(_find_near_members(policy, remaining, parsed[parsed.key.isin(remaining.key)], year))
        unparsed = members[members.observed.isna()]
        invalid = unparsed[~find_unlisted_values(policy, unparsed.field, unparsed.read_value)].drop_duplicates("key")
        matches.append(remaining[~remaining.row.isin(matches[1].row)].merge(invalid))
    best = pd.concat(match[["row", *_READ_COLUMNS]] for match in matches).drop_duplicates("row", keep="last")
    best, is_matched = best.set_index("row").reindex(claims.index), claims.index.isin(best.row)
    columns = {name: claims[name].mask(is_matched, best[name]) for name in _READ_COLUMNS}
    return claims.assign(**columns, lacks_member=has_set & ~is_matched)


def _find_near_members(policy: Policy, claims: pd.DataFrame, members: pd.DataFrame, year: int) -> pd.DataFrame:
    """Return the pairs of a claim and a member of its set that are close, and then those that are the same."""

    def get_match_key(field: str, raw_text: str) -> str | None:
        value_type = policy.fields[field].value_type
        return value_type.get_match_key(value_type.format_with_precision(raw_text))

    def compare_pair(field: str, claimed_text: str, read_text: str) -> str:
        return policy.fields[field].value_type.compare(claimed_text, read_text, year=year).value

    claims = claims[claims.asserted.notna()]
    claim_keys = map_distinct_rows(get_match_key, claims.field, claims.value)
    member_keys = map_distinct_rows(get_match_key, members.field, members.read_value)
    keyed_claims = claims[claim_keys.notna()]
    pairs = pd.concat(
        [
            keyed_claims.assign(match_key=claim_keys.dropna()).merge(members.assign(match_key=member_keys)),
            keyed_claims.merge(members[member_keys.isna()]),
            claims[claim_keys.isna()].merge(members),
        ],
        ignore_index=True,
    )
    comparison = map_distinct_rows(compare_pair, pairs.field, pairs.value, pairs.read_value)
    return pd.concat([pairs[comparison == Comparison.CLOSE], pairs[comparison == Comparison.SAME]])
