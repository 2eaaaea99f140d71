"""Erasures. Each function takes the admin's connection, unless its parameter says otherwise."""

import re
from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from secondsource.store.connection import Connection, fetch_rows, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("erasure")


@dataclass(frozen=True)
class ErasureTarget:
    """What to erase: `subject` in `scope`. A `subject` of None is every subject, and a `scope` of None every scope."""

    subject: str | None
    scope: str | None


class ErasureDigests(NamedTuple):
    """The keyed digests of an ErasureTarget's subject and scope, each None where the target has None."""

    subject_digest: bytes | None
    scope_digest: bytes | None


class MissingErasure(NamedTuple):
    """An erasure to replay. `target` has None for a digest that matches nothing stored.

    `is_derived` marks the erasure of the normal form of a name that was erased before names were normalized.
    """

    digests: ErasureDigests
    target: ErasureTarget
    is_derived: bool


@dataclass(frozen=True)
class ErasureCounts:
    """The drafts, facts and ledger rows erased, and the other ledger rows in which an alias replaces the name."""

    drafts: int
    facts: int
    decisions: int
    renamed: int


@dataclass(frozen=True)
class Mention:
    """A key whose value or review note holds a name. A note about a system has no `subject`, and a value no row."""

    subject: str | None
    field: str | None
    scope: str
    found_in: Literal["value", "evidence", "note"]
    ledger_id: int | None


def compute_digest(admin: Connection, name: str | None) -> bytes | None:
    """Return the HMAC of `name` under the store's erasure key, or None for None."""
    return fetch_value(admin, "select compute_erasure_digest(%s)", [name])


def erase_subjects(
    admin: Connection, digests: ErasureDigests, target: ErasureTarget, cause: Literal["forget", "replay"]
) -> ErasureCounts:
    """Record the erasure `digests` and erase `target`. The store must be locked."""
    statement = "select * from erase_subjects(%s, %s, %s, %s, %s)"
    return fetch_rows(admin, ErasureCounts, statement, [*digests, target.subject, target.scope, cause])[0]


def count_erasure(admin: Connection, target: ErasureTarget) -> ErasureCounts:
    """Return what erasing `target` would change."""
    return fetch_rows(admin, ErasureCounts, "select * from count_erasure(%s, %s)", [target.subject, target.scope])[0]


def erase_overdue_batch(promoter: Connection) -> tuple[int, bool]:
    """Erase one batch of keys that are past `retain_for`. Return their count, and whether more may be due."""
    return promoter.execute("select * from erase_overdue()").fetchall()[0]


def get_scopes_holding(admin: Connection, subject: str) -> list[str | None]:
    """Return the scopes that hold `subject`, and None if something that applies to every scope names it."""
    return [scope for (scope,) in admin.execute("select * from get_scopes_holding(%s) order by 1", [subject])]


def is_erased_only_in_some_scopes(admin: Connection, subject: str) -> bool:
    """Return whether `subject` has erasures, and none of them is for every scope."""
    return fetch_value(admin, SQL["is_erased_only_in_some_scopes"], {"subject": subject})


def get_tables_with_quoting_statistics(admin: Connection, target: ErasureTarget) -> list[str]:
    """Return the tables whose planner statistics quote `target`, which has not been erased yet."""
    rows = admin.execute(SQL["get_tables_with_quoting_statistics"], asdict(target), prepare=False)
    return [table for (table,) in rows]


def refresh_statistics(admin: Connection, tables: Collection[str]) -> None:
    """Sample the planner statistics of `tables` again, each in its own transaction."""
    for table in sorted(tables):
        admin.execute("select refresh_statistics(%s)", [table])


def find_mentions(admin: Connection, subject: str, scope: str | None) -> list[Mention]:
    """Return other subjects' values and notes in `scope` that hold `subject` as a whole word, in any letter case."""
    escaped_subject = re.sub(r"[ -/:-@\[-`{-~]", r"\\\g<0>", subject)
    parameters = {"subject": subject, "scope": scope, "pattern": f"(?<![[:alnum:]]){escaped_subject}(?![[:alnum:]])"}
    return fetch_rows(admin, Mention, SQL["find_mentions"], parameters)


def list_erasures(admin: Connection) -> list[tuple[ErasureDigests, datetime]]:
    """Return each erasure with its time, oldest first."""
    rows = admin.execute("select digest, scope_digest, erased_at from erased_subject order by 3, 1, 2")
    return [(ErasureDigests(*digests), erased_at) for *digests, erased_at in rows]


def resolve_missing_erasures(admin: Connection, erasures: Collection[ErasureDigests]) -> list[MissingErasure]:
    """Return those of `erasures` that the store lacks. This hashes every stored name once."""
    parameters = {
        "subject_digests": [erasure.subject_digest for erasure in erasures],
        "scope_digests": [erasure.scope_digest for erasure in erasures],
    }
    rows = admin.execute(SQL["resolve_missing_erasures"], parameters)
    return [
        MissingErasure(ErasureDigests(subject_digest, scope_digest), ErasureTarget(subject, scope), is_derived)
        for subject_digest, scope_digest, subject, scope, is_derived in rows
    ]
