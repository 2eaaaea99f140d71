"""Erases a subject, a tenant, or the keys that are past their `retain_for`, and exports and replays erasures."""

import json
import logging
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from typing import Any

from secondsource.admin.stored_names import require_valid_or_stored_name
from secondsource.errors import Refused, UsageError
from secondsource.store.connection import Connection
from secondsource.store.locks import STORE_LOCK_TABLES, open_exclusive_transaction, retry_on_lock_timeout
from secondsource.store.repositories import erasure as repository
from secondsource.store.repositories import names
from secondsource.store.repositories.erasure import ErasureCounts, ErasureDigests, ErasureTarget
from secondsource.store.repositories.subjects import list_merged_names

logger = logging.getLogger(__name__)

ERASED_PLACEHOLDER = "erased:subject"
DIGEST_BYTES = 32
MAX_LISTED_SCOPES = 20


@dataclass(frozen=True)
class ErasureResult(ErasureCounts):
    """The counts of an erasure, and its normalized `target`, which is None if there was nothing left to do."""

    target: ErasureTarget | None


@dataclass(frozen=True)
class ReplayResult:
    """How many `erasures` were read, how many were `new` to the store, and how many of those `found` data."""

    erasures: int
    new: int
    found: int


def erase_subject(
    admin: Connection, subject: str | None, *, scope: str | None = None, all_scopes: bool = False, plan: bool = False
) -> ErasureResult:
    """Erase `subject`, and refuse later claims about it or from it.

    Args:
        admin: The admin's connection.
        subject: The name, in any spelling, or None for every subject of `scope`.
        scope: The only scope to erase in. By default it is inferred, and Refused is raised if several hold `subject`.
        all_scopes: Erase `subject` in every scope.
        plan: Only count.
    """
    if subject is not None:
        subject = _normalize_subject(admin, subject)
    if scope is not None:
        scope = names.normalize_scope(admin, scope)
    if subject is None and not scope:
        raise UsageError("--all-subjects erases a tenant, so it needs --scope with the tenant's name.")

    def resolve_target() -> ErasureTarget | None:
        is_explicit = subject is None or scope is not None or all_scopes
        return ErasureTarget(subject, scope) if is_explicit else _infer_target(admin, subject or "")

    # The first call refuses before it waits for the lock, and the second sees the writes that it waited for.
    if (target := resolve_target()) is None:
        return ErasureResult(0, 0, 0, 0, None)
    if plan:
        return _sum_counts([repository.count_erasure(admin, part) for part in _add_merged_names(admin, target)], target)
    quoting_tables, counts = set[str](), []
    with open_exclusive_transaction(admin):
        target = resolve_target() or target
        for part in _add_merged_names(admin, target):
            digests = ErasureDigests(*(repository.compute_digest(admin, name) for name in (part.subject, part.scope)))
            quoting_tables.update(repository.get_tables_with_quoting_statistics(admin, part))
            counts.append(repository.erase_subjects(admin, digests, part, "forget"))
    repository.refresh_statistics(admin, quoting_tables)
    return _sum_counts(counts, target)


def _add_merged_names(admin: Connection, target: ErasureTarget) -> list[ErasureTarget]:
    """Return `target`, and each other name of its subject in the scope of its merge. Aliases come last."""
    merged_names = list_merged_names(admin, target.subject, target.scope) if target.subject else []
    targets = [target]
    for name, scope, _ in merged_names:
        # Unscoped lineage holds in every scope, so a name that no tenant holds is erased in all of them.
        is_global = not (scope or target.scope is not None or any(repository.get_scopes_holding(admin, name)))
        targets.append(ErasureTarget(name, None if is_global else scope))
    subjects = {merged.subject for merged in merged_names}
    return sorted(targets, key=lambda part: part.subject not in subjects)


def _sum_counts(counts: Iterable[ErasureCounts], target: ErasureTarget) -> ErasureResult:
    drafts, facts, decisions, renamed = map(sum, zip(*map(astuple, counts), strict=True))
    return ErasureResult(drafts, facts, decisions, renamed, target)


def _normalize_subject(admin: Connection, subject: str) -> str:
    if names.normalize_name(admin, subject) == ERASED_PLACEHOLDER:
        raise UsageError(f"{ERASED_PLACEHOLDER} is the placeholder for erased names, and cannot be erased.")
    return require_valid_or_stored_name(admin, "subject", subject)


def _infer_target(admin: Connection, subject: str) -> ErasureTarget | None:
    """Return the tenant that alone holds `subject`, or else every scope. None if an earlier call erased it there."""
    holders = repository.get_scopes_holding(admin, subject)
    scopes = [scope for scope in holders if scope is not None]
    if len(scopes) > 1:
        listed_scopes = ", ".join(json.dumps(scope, ensure_ascii=False) for scope in scopes[:MAX_LISTED_SCOPES])
        remainder = f" and {len(scopes) - MAX_LISTED_SCOPES:,} more" if len(scopes) > MAX_LISTED_SCOPES else ""
        raise Refused(
            f"Nothing was erased: {len(scopes):,} scopes hold this subject ({listed_scopes}{remainder}), and it may be "
            "a different person in each. Pass --scope SCOPE, or --all-scopes."
        )
    if not scopes and repository.is_erased_only_in_some_scopes(admin, subject):
        return None
    is_in_one_tenant = len(holders) == 1 and bool(holders[0])
    return ErasureTarget(subject, holders[0] if is_in_one_tenant else None)


def erase_expired_keys(promoter: Connection) -> int:
    """Erase the keys that are past `retain_for`, and return their count. It locks the store only if there are any."""
    erased_count, has_more = 0, True
    while has_more:
        key_count, has_more = retry_on_lock_timeout(
            promoter, STORE_LOCK_TABLES, lambda: repository.erase_overdue_batch(promoter)
        )
        erased_count += key_count
    if erased_count:
        logger.info("Erased the keys past retain_for: keys=%d", erased_count)
    return erased_count


def export_erasures(admin: Connection) -> Iterator[dict[str, Any]]:
    """Yield one JSON object for each erasure. A null digest means every subject, or every scope."""
    key_id = _get_key_id(admin)
    for digests, erased_at in repository.list_erasures(admin):
        hex_digests = {key: digest and digest.hex() for key, digest in digests._asdict().items()}
        yield hex_digests | {"erased_at": erased_at, "key_id": key_id}


def replay_erasures(admin: Connection, lines: Iterable[bytes | str], location: str) -> ReplayResult:
    """Repeat the erasures in `lines`, which `export_erasures` wrote. Error messages name `location`."""
    erasures = set(_parse_erasures(lines, location, _get_key_id(admin)))
    quoting_tables, found_count = set[str](), 0
    with open_exclusive_transaction(admin):
        missing_erasures = repository.resolve_missing_erasures(admin, erasures)
        for digests, target, _ in missing_erasures:
            if [name is None for name in (target.subject, target.scope)] == [digest is None for digest in digests]:
                quoting_tables.update(repository.get_tables_with_quoting_statistics(admin, target))
                found_count += 1
            repository.erase_subjects(admin, digests, target, "replay")
    repository.refresh_statistics(admin, quoting_tables)
    return ReplayResult(len(erasures), sum(not erasure.is_derived for erasure in missing_erasures), found_count)


def _get_key_id(admin: Connection) -> str:
    """The digest of the empty string identifies the store's key, and reveals nothing of it."""
    return (repository.compute_digest(admin, "") or b"").hex()


def _parse_erasures(lines: Iterable[bytes | str], location: str, key_id: str) -> Iterator[ErasureDigests]:
    for line_number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            entry = json.loads(line)
            digests = ErasureDigests(_parse_digest(entry["subject_digest"]), _parse_digest(entry.get("scope_digest")))
            entry_key_id = entry["key_id"]
            if not any(digests):
                raise ValueError("both digests are null")
        except (ValueError, LookupError, TypeError, RecursionError):
            raise UsageError(
                f"{location}, line {line_number}: not a line that `secondsource forget --export` writes."
            ) from None
        if entry_key_id != key_id:
            raise UsageError(
                f"{location}, line {line_number}: this erasure was made under another store's key. "
                "A backup of this store must include the schema secondsource_secrets."
            )
        yield digests


def _parse_digest(hex_digest: str | None) -> bytes | None:
    if hex_digest is None:
        return None
    if len(digest := bytes.fromhex(hex_digest)) != DIGEST_BYTES:
        raise ValueError(f"a digest has {DIGEST_BYTES} bytes")
    return digest
