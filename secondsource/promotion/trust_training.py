"""Builds examples from newly settled cases, and refits the trust models of their fields."""

import logging

import pandas as pd

from secondsource.policy import Policy
from secondsource.rules.comparison import canonicalize_values, format_stored_values
from secondsource.rules.frames import INTEGER, TEXT, make_null_frame
from secondsource.rules.rule_tables import assign_key_ids, is_in
from secondsource.rules.sets import assign_member_keys, select_member_rows
from secondsource.rules.trust.examples import KeyHistories, build_examples, build_votes
from secondsource.rules.trust.fitting import FieldHistory, fit_models
from secondsource.rules.trust.model import TrustModel
from secondsource.store.connection import Connection
from secondsource.store.repositories import lineage, trust, trust_training
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.repositories.trust import VersionedModel

logger = logging.getLogger(__name__)

VERDICT_BATCH_SIZE = 20_000
# Shared equally by the fields, since they are fitted together.
MAX_TRAINING_CASES = 100_000
MIN_FIELD_TRAINING_CASES = 10_000
# A new model scores this many of the latest decisions again, to find promotions that it does not support.
RESCORED_DECISION_COUNT = 3000
# The latest of those show how often keys with each score are reviewed.
POPULATION_SIZE = 1000


def refit_models(connection: Connection) -> dict[str, VersionedModel]:
    """Refit each field whose examples or `max_false_rate` have changed, and return the new models by field."""
    with connection.transaction():
        trust_training.acquire_training_lock(connection)
        policy = get_current_policy(connection).policy
        rates = {name: field.max_false_rate for name, field in policy.fields.items() if field.max_false_rate}
        states = trust_training.get_field_states(connection)
        if states.keys() - rates.keys():
            trust_training.delete_other_fields(connection, list(rates))
        if new_fields := sorted(rates.keys() - states.keys()):
            trust_training.enqueue_past_verdicts(connection, new_fields)
        changed_fields = []
        for name, rate in rates.items():
            state = states.get(name)
            has_changed = (state is None or state.has_new_verdicts) and _update_examples(connection, policy, name)
            if has_changed or state is None or state.max_false_rate != rate:
                changed_fields.append(name)
        if not changed_fields:
            return {}
        case_limit = max(MAX_TRAINING_CASES // len(rates), MIN_FIELD_TRAINING_CASES)
        histories = {
            name: _load_history(connection, policy, name, rate, case_limit, needs_model=name in changed_fields)
            for name, rate in rates.items()
        }
        return {
            name: _save_model(connection, name, model, histories[name]) for name, model in fit_models(histories).items()
        }


def _update_examples(connection: Connection, policy: Policy, field: str) -> bool:
    """Drain the inbox of `field`, and return whether any example was added, erased or undone."""
    has_changed = False
    while entries := trust_training.dequeue_verdicts(connection, field, VERDICT_BATCH_SIZE):
        added_count = _add_examples(connection, policy, sorted(entry for entry in entries if entry is not None))
        has_changed |= added_count > 0 or None in entries
    return has_changed


def _add_examples(connection: Connection, policy: Policy, ledger_ids: list[int]) -> int:
    settlements = trust_training.get_settlements(connection, ledger_ids)
    if settlements.empty:
        return 0
    settlements, keys = assign_key_ids(settlements)
    settlements, member_keys = _split_sets(policy, settlements)
    if (histories := _load_key_histories(connection, policy, keys, member_keys)) is None:
        return 0
    for column in ("true_value", "leader_value"):
        settlements[column] = canonicalize_values(policy, settlements.field, settlements[column], stored=True)
    secret = trust.get_spot_check_secret(connection)
    examples, votes = build_examples(settlements, histories, policy.sources.pending_for, secret)
    trust_training.insert_examples(connection, examples, votes)
    return len(examples)


def _split_sets(policy: Policy, rows: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame | None]:
    """Return `rows` of one field with a `key` for each `member`, and those keys, or None if the field is no set."""
    if not is_in(rows.field, policy.set_fields).any():
        return rows, None
    claims = rows.assign(value=format_stored_values(policy, rows.field, rows.member))
    claims, member_keys = assign_member_keys(policy, claims, make_null_frame({"key": INTEGER, "fact_value": TEXT}))
    return rows.assign(key=claims.key), member_keys


def _load_key_histories(
    connection: Connection, policy: Policy, keys: pd.DataFrame, member_keys: pd.DataFrame | None
) -> KeyHistories | None:
    """Return the past claims on `keys`, or None if they have no draft."""
    drafts, served = trust_training.get_key_histories(connection, keys)
    if drafts.empty:
        return None
    drafts["asserted"] = canonicalize_values(policy, drafts.pop("field"), drafts.pop("value"))
    served["asserted"] = canonicalize_values(policy, served.pop("field"), served.pop("value"), stored=True)
    if member_keys is not None:
        drafts, served = (select_member_rows(rows, member_keys, "asserted") for rows in (drafts, served))
        if drafts.empty:
            return None
    ancestry = lineage.get_ancestry(connection, policy, drafts)
    return KeyHistories(drafts[drafts.asserted.notna() & ~ancestry.is_revoked(drafts)], served, ancestry)


def _load_history(
    connection: Connection, policy: Policy, field: str, max_false_rate: float, case_limit: int, *, needs_model: bool
) -> FieldHistory:
    cases = trust_training.get_latest_examples(connection, field, case_limit)
    votes = trust_training.get_votes(connection, cases.ledger_id.tolist())
    votes["key"] = pd.Index(cases.ledger_id).get_indexer(votes.ledger_id)
    unsettled_votes = None
    if needs_model:
        decisions = trust_training.get_recent_decisions(connection, field, RESCORED_DECISION_COUNT)
        decisions = decisions.drop_duplicates("key_hash", ignore_index=True)
        decisions["is_recent"] = decisions.index < POPULATION_SIZE
        recent_hashes = decisions.key_hash[decisions.is_recent]
        cases["is_recent"] = cases.key_hash.isin(recent_hashes) | (len(decisions) < POPULATION_SIZE)
        unsettled_votes = _load_unsettled_votes(connection, policy, decisions[~decisions.is_settled])
    if (previous := trust_training.get_latest_model(connection, field)) is None:
        return FieldHistory(max_false_rate, cases, votes, unsettled_votes)
    return FieldHistory(max_false_rate, cases, votes, unsettled_votes, previous.model, previous.version)


def _load_unsettled_votes(connection: Connection, policy: Policy, decisions: pd.DataFrame) -> pd.DataFrame:
    """Return the votes that each of `decisions` was made on, with its ledger id as `key`."""
    if decisions.empty:
        return pd.DataFrame()
    decisions, keys = assign_key_ids(decisions)
    decisions, member_keys = _split_sets(policy, decisions)
    if (histories := _load_key_histories(connection, policy, keys, member_keys)) is None:
        return pd.DataFrame()
    epoch = pd.Timestamp(0, unit="us", tz="UTC")
    leader_values = canonicalize_values(policy, decisions.field, decisions.asserted_value, stored=True)
    periods = decisions.assign(case_opened_at=epoch, settled_at=decisions.decided_at, true_value=leader_values)
    votes = build_votes(periods, histories, policy.sources.pending_for, trust.get_spot_check_secret(connection))
    votes = votes.merge(decisions[["ledger_id", "promoted_under", "is_recent"]])
    votes["promoted_under"] = votes.promoted_under.where(votes.pop("is_right"))
    return votes.rename(columns={"ledger_id": "key"})


def _save_model(connection: Connection, field: str, model: TrustModel, history: FieldHistory) -> VersionedModel:
    version = trust_training.insert_model(connection, field, model)
    logger.info("Fitted trust model %d of %s: cases=%d, roots=%d", version, field, model.cases, len(model.roots))
    if history.previous_model and model.backed_off_at != history.previous_model.backed_off_at:
        logger.warning(
            "Promotion of %s backed off: spot checks exceed max_false_rate (%s)", field, model.max_false_rate
        )
    return VersionedModel(version, model)
