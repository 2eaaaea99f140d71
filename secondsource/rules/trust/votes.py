"""Attributes claims to roots, whose track records span every scope."""

import pandas as pd

from secondsource.rules.lineage import NODE_COLUMNS, Ancestry, fold_case


def join_roots(claims: pd.DataFrame, ancestry: Ancestry, key_column: str) -> pd.DataFrame:
    """Return the distinct rows of `claims`, with `source_id` and `scope` replaced by each `root` in `ancestry`.

    Within one value of `key_column`, roots that differ only in case are one voter, named as the first in sort order.
    """
    votes = claims.merge(ancestry.get_roots(claims)).drop(columns=NODE_COLUMNS)
    folded_roots = fold_case(votes.root)
    if not folded_roots.equals(votes.root):
        ordered = votes.assign(folded_root=folded_roots).sort_values("root")
        votes["root"] = ordered.groupby([key_column, "folded_root"]).root.transform("first")
    return votes.drop_duplicates()
