"""Restricts a reviewer whose token has a scope to that scope."""

from fastapi import HTTPException

from secondsource.store.connection import Connection
from secondsource.store.repositories import names, review_cases
from secondsource.store.repositories.tokens import Principal

# The filter value for the empty scope, since an empty input selects every scope.
UNSCOPED_FILTER = '""'


def resolve_scope_filter(connection: Connection, reviewer: Principal, requested_scope: str) -> str | None:
    """Return the scope to show, or None for all. The scope of `reviewer` overrides `requested_scope`."""
    if reviewer.scope is not None:
        return reviewer.scope
    if requested_scope == UNSCOPED_FILTER:
        return ""
    return (requested_scope and names.normalize_scope(connection, requested_scope)) or None


def can_access_case(connection: Connection, reviewer: Principal, case_id: int) -> bool:
    """Return whether `reviewer` may see the case `case_id`. A scope-bound reviewer sees no case about a system."""
    return reviewer.scope is None or review_cases.is_case_in_scope(connection, case_id, reviewer.scope)


def require_scope_access(reviewer: Principal, scope: str) -> None:
    """Raise HTTPException unless `reviewer` may change the facts of `scope`."""
    if reviewer.scope not in (None, scope):
        raise HTTPException(403, "Your token is bound to another scope.")
