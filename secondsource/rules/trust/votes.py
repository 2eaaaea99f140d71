"""Attributes claims to roots, whose track records span every scope."""

from collections.abc import Iterable

from secondsource.rules.ancestry import Ancestry, fold_case


def list_voters(sources_by_candidate: Iterable[Iterable[str]], scope: str, ancestry: Ancestry) -> list[list[str]]:
    """Return the roots that vote for each candidate of one key in `scope`, given the source ids of its claims.

    Roots that differ only in case are one voter, named as the first in sort order.
    """
    roots_by_candidate = [
        {root for source_id in source_ids for root in ancestry.get_roots(source_id, scope)}
        for source_ids in sources_by_candidate
    ]
    names = {fold_case(root): root for root in sorted(set().union(*roots_by_candidate), reverse=True)}
    return [sorted({names[fold_case(root)] for root in roots}) for roots in roots_by_candidate]
