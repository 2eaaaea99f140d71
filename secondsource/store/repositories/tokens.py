"""The queries of `tokens.sql`."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.records import Record, fetch_records

SQL = load_queries("tokens")


@dataclass(frozen=True)
class Principal:
    """An authenticated reviewer. With a `scope`, it has access to that scope alone."""

    name: str
    read_only: bool = False
    scope: str | None = None


def insert_token(
    admin: Connection, principal: Principal, digest: bytes, lifetime: timedelta | None
) -> tuple[int, datetime | None]:
    """Store a token's `digest` for `principal`, valid for `lifetime` or indefinitely. Return its id and expiry."""
    parameters = {"reviewer": principal.name, "read_only": principal.read_only, "scope": principal.scope}
    (row,) = admin.execute(SQL["insert_token"], parameters | {"digest": digest, "lifetime": lifetime})
    return row


def revoke_tokens(admin: Connection, reviewer: str, token_id: int | None) -> int:
    """Revoke the token `token_id` of `reviewer`, or all of them if it is None. Return the count."""
    return fetch_value(admin, SQL["revoke_tokens"], {"reviewer": reviewer, "token_id": token_id})


def list_tokens(connection: Connection) -> list[Record]:
    """Return every token that was issued, without its digest."""
    return fetch_records(connection, SQL["list_tokens"])


def find_principal(connection: Connection, digest: bytes) -> Principal | None:
    """Return the principal of the token with this `digest`, or None if it is unknown, revoked or expired."""
    row = connection.execute(SQL["find_principal"], {"digest": digest}).fetchone()
    return Principal(*row) if row else None


def has_scoped_token(connection: Connection, reviewer: str) -> bool:
    """Return whether `reviewer` was ever issued a token with a scope, even one that is no longer valid."""
    query = "select exists (select from reviewer_token where reviewer = %s and scope is not null)"
    return fetch_value(connection, query, [reviewer])


def get_store_fingerprint(connection: Connection) -> str:
    """Return 8 hexadecimal digits that distinguish this store from others."""
    return fetch_value(connection, "select left(md5(hash_seed::text), 8) from store")
