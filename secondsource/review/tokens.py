"""The tokens with which reviewers sign in to the page. The store keeps only their digests."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from secondsource.errors import Refused, UsageError
from secondsource.review.decisions import validate_reviewer_name
from secondsource.store.connection import Connection
from secondsource.store.repositories import names, tokens
from secondsource.store.repositories.tokens import Principal

# Identifies a leaked token to a person or a secret scanner.
TOKEN_PREFIX = "ssr_"


@dataclass(frozen=True)
class IssuedToken:
    """A new token, with its only copy in plaintext."""

    token_id: int
    reviewer: str
    token: str
    scope: str | None
    expires_at: datetime | None


def issue_token(
    admin: Connection,
    reviewer: str,
    lifetime: timedelta | None = None,
    *,
    read_only: bool = False,
    scope: str | None = None,
) -> IssuedToken:
    """Issue a token to `reviewer`, valid for `lifetime` or indefinitely, and for one `scope` or all."""
    if scope is not None and not (scope := names.require_valid_name(admin, "scope", scope)):
        raise UsageError("--scope is empty. Name a scope, or omit the option for a token that covers every scope.")
    principal = Principal(validate_reviewer_name(reviewer), read_only, scope)
    token = TOKEN_PREFIX + secrets.token_hex(24)
    token_id, expires_at = tokens.insert_token(admin, principal, _compute_digest(token), lifetime)
    return IssuedToken(token_id, principal.name, token, scope, expires_at)


def revoke_tokens(admin: Connection, reviewer: str, token_id: int | None = None) -> int:
    """Revoke the token `token_id` of `reviewer`, or all of them if it is None. Return the count."""
    reviewer = validate_reviewer_name(reviewer)
    if not (revoked_count := tokens.revoke_tokens(admin, reviewer, token_id)):
        raise Refused(f"{reviewer} has no such token to revoke. See `secondsource review token list`.")
    return revoked_count


def authenticate_token(connection: Connection, token: str) -> Principal | None:
    """Return the principal of `token`, or None if it is unknown, revoked or expired."""
    return tokens.find_principal(connection, _compute_digest(token))


def _compute_digest(token: str) -> bytes:
    return hashlib.sha256(token.strip().encode()).digest()
