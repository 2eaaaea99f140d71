"""The read stage: loads a batch's claims, and reads their keys."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import msgspec
from msgspec import Struct

from secondsource.policy import Policy
from secondsource.promotion.sampling import FieldSampler, format_export_version
from secondsource.promotion.system_reader import SystemReader
from secondsource.rules.draft_screening import format_system_source, get_screening_reason
from secondsource.rules.field_values import FieldValues, build_field_values
from secondsource.rules.reads import Fetch, Read, get_read_error
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Claim, Draft, Key, Record
from secondsource.store.connection import Connection
from secondsource.store.repositories import batches, control_samples, key_states, pending_reads
from secondsource.store.repositories.ancestry import get_screening_ancestry
from secondsource.store.repositories.batches import Batch


@dataclass(frozen=True)
class ReadCounts:
    """The field names are the metadata keys of the asset `checker_reads`."""

    keys: int = 0
    failed: int = 0


class KeyWork(Struct, gc=False, array_like=True):
    """Why a key is read: its new `drafts`, its `rechecks` with their pending reads' ids, and the facts that are due."""

    key: Key
    drafts: Sequence[Draft]
    rechecks: Sequence[tuple[int, Draft | Claim]]
    due_members: Sequence[str]


class ReadGroup(Record, frozen=True):
    """The keys of one `field` that one `fetch` read, and their `reads`, which are parallel."""

    field: str
    fetch: Fetch
    keys: list[KeyWork]
    reads: list[Read]


class BatchWork(Struct, array_like=True):
    """A batch's claims. They are stored with it between its read and its evaluation.

    Attributes:
        unread: The keys that have no read. Their drafts return to the queue, and their other reads stay pending.
        screened: The drafts that need no read, each with its verdict and the id of its pending read, or 0.
        obsolete_read_ids: The restorations of values that the policy no longer accepts.
    """

    unread: list[KeyWork]
    screened: list[tuple[Draft, Reason, int]]
    obsolete_read_ids: list[int]
    groups: list[ReadGroup]


def serialize_work(work: BatchWork) -> bytes:
    """Return `work` as compressed MessagePack."""
    return zlib.compress(msgspec.msgpack.encode(work), level=1)


def deserialize_work(data: bytes) -> BatchWork:
    """Return the work that `serialize_work` turned into `data`."""
    return msgspec.msgpack.decode(zlib.decompress(data), type=BatchWork)


def screen_drafts(promoter: Connection, policy: Policy, system: str, drafts: Sequence[Draft]) -> list[Reason | None]:
    """Return the verdict on each of `drafts` that needs no read of `system`, and None for each of the others."""
    if not drafts:
        return []
    sources = ((draft.source_id, draft.key.scope) for draft in drafts)
    ancestry = get_screening_ancestry(promoter, policy, sources, format_system_source(system))
    values = build_field_values(policy, drafts[0].accepted_at)
    return [get_screening_reason(draft, values.get(draft.key.field), ancestry, system) for draft in drafts]


def load_work(promoter: Connection, policy: Policy, batch: Batch) -> BatchWork:
    """Return the claims of `batch`, with all its keys unread. The caller holds the pipeline lock."""
    assert batch.system
    work = BatchWork([], [], [], [])
    members: dict[Key, list[str]] = defaultdict(list)
    for subject, field, scope, member in zip(batch.subjects, batch.fields, batch.scopes, batch.members, strict=True):
        members[Key(subject, field, scope)].append(member)

    rechecks: dict[Key, list[tuple[int, Draft | Claim]]] = defaultdict(list)
    read_ids, values = {}, build_field_values(policy, batch.planned_at)
    for read_id, draft_id, subject, field, scope, value, source_id, accepted_at in (
        pending_reads.list_rechecks(promoter, batch.recheck_ids) if batch.recheck_ids else ()
    ):
        if draft_id:
            read_ids[draft_id] = read_id
        # A checked fact does not rest on its source, so its restoration is not screened.
        elif source_id and accepted_at and values[field].parse_stored(value):
            key, text = Key(subject, field, scope), values[field].value_type.format_as_input(value)
            rechecks[key].append((read_id, Claim(key, text, source_id, accepted_at)))
        else:
            work.obsolete_read_ids.append(read_id)

    new_drafts: dict[Key, list[Draft]] = defaultdict(list)
    drafts = key_states.get_drafts(promoter, [*batch.draft_ids, *read_ids])
    for draft, reason in zip(drafts, screen_drafts(promoter, policy, batch.system, drafts), strict=True):
        if reason:
            work.screened.append((draft, reason, read_ids.get(draft.draft_id, 0)))
        elif draft.draft_id in read_ids:
            rechecks[draft.key].append((read_ids[draft.draft_id], draft))
        else:
            new_drafts[draft.key].append(draft)
    work.unread = [
        KeyWork(key, new_drafts.get(key, ()), rechecks.get(key, ()), members.get(key, ()))
        for key in {**new_drafts, **rechecks, **members}
    ]
    return work


def read_work(reader: SystemReader, batch: Batch, work: BatchWork, keys: Sequence[KeyWork]) -> None:
    """Read `keys` of `batch`, and add each to the `groups` or the `unread` keys of `work`."""
    answer = reader.read_keys([key_work.key for key_work in keys])
    if None in answer.outages:
        batches.release_unread_batches(reader.promoter, batch)
    groups: dict[str, ReadGroup] = {}
    for key_work in keys:
        if (read := answer.reads.get(key_work.key)) is None:
            work.unread.append(key_work)
            continue
        if (group := groups.get(field := key_work.key.field)) is None:
            group = groups[field] = ReadGroup(field, answer.fetch, [], [])
        group.keys.append(key_work)
        group.reads.append(read)
    for field in _list_unsampled_fields(reader, answer.fetch, groups.keys() - answer.outages.keys()):
        work.unread += groups.pop(field).keys
    work.groups += groups.values()


def count_reads(policy: Policy, work: BatchWork) -> ReadCounts:
    """Count the keys of `work` that were read, and those whose read is unusable."""
    failed_count = 0
    for group in work.groups:
        values = FieldValues(policy.fields[group.field], group.fetch.fetched_at.year)
        errors = (read.error if values.field.is_set else get_read_error(values, read) for read in group.reads)
        failed_count += sum(map(bool, errors))
    return ReadCounts(sum(len(group.keys) for group in work.groups), failed_count)


def _list_unsampled_fields(reader: SystemReader, fetch: Fetch, fields: Iterable[str]) -> list[str]:
    """Sample an export's new version for `fields`, and return those for which it was replaced before that."""
    if fetch.export_digest is None or reader.is_stale(fetch):
        return []
    version = format_export_version(fetch)
    return [
        field
        for field, state in control_samples.get_sample_states(reader.promoter, list(fields)).items()
        if state.export_version != version and FieldSampler(reader, field).sample_export(version) != version
    ]
