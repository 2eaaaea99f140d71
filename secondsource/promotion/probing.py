"""Finds out, before a pass is planned, whether a system answers again, has newer data or has been repaired."""

from contextlib import suppress

from secondsource.checkers import Outage
from secondsource.promotion.planning import can_afford_probe
from secondsource.promotion.sampling import FieldSampler
from secondsource.promotion.system_reader import SystemReader
from secondsource.rules.holds import SAMPLE_LIFETIME
from secondsource.rules.incidents import IncidentKind, list_unavailable_fields
from secondsource.rules.records import Key
from secondsource.store.connection import Connection
from secondsource.store.repositories import control_samples, incidents, pending_reads
from secondsource.store.repositories.key_states import get_database_time

# More than one, so that a key which always fails cannot prolong an outage.
QUEUED_PROBE_KEY_COUNT = 2


def probe_system(reader: SystemReader, *, is_scheduled: bool) -> None:
    """Probe the system of `reader`, if it has an incident, a read waits for newer data or a sample for its budget.

    A probe that `is_scheduled` also looks for a new version of an export, and samples a held system whatever its last
    sample's age.
    """
    promoter, policy = reader.promoter, reader.applied.policy
    fields = set(policy.get_system_fields(reader.system))
    if keys := _select_probe_keys(reader, fields):
        reader.read_keys(keys, is_free=reader.is_export)

    current = incidents.list_incidents(promoter, reader.system)
    held_fields = {incident.field for incident in current if incident.kind == IncidentKind.HOLD}
    fields -= list_unavailable_fields(policy, [incident for incident in current if incident.kind != IncidentKind.HOLD])
    if reader.is_export:
        _probe_export(reader, fields if is_scheduled else fields & held_fields)
        return
    # A worker probes often, so it spends a budget on a held system only once in a sample's lifetime.
    is_limited = reader.settings.budget and not is_scheduled
    # The budget keeps room for a waiting sample, and that may leave none for the pass that needs it.
    states = control_samples.get_sample_states(promoter, fields) if reader.settings.budget else {}
    waiting_fields = {field for field, state in states.items() if state.is_waiting}
    for field in sorted(fields & held_fields | waiting_fields):
        sampled_after = get_database_time(promoter) - SAMPLE_LIFETIME if is_limited else None
        FieldSampler(reader, field).sample_system(sampled_after=sampled_after)


def _select_probe_keys(reader: SystemReader, fields: set[str]) -> list[Key]:
    promoter = reader.promoter
    kinds = (IncidentKind.OUTAGE, IncidentKind.REVERTED_EXPORT)
    failing = {
        incident.field for incident in incidents.list_incidents(promoter, reader.system) if incident.kind in kinds
    }
    keys = [key for field in sorted(fields & failing) for key in _sample_keys(promoter, {field})]
    if None in failing:
        keys += _sample_keys(promoter, fields - failing)
    elif reader.job == "promote" and (
        reader.is_export or can_afford_probe(promoter, reader.applied.policy, reader.system)
    ):
        keys += pending_reads.sample_waiting_key(promoter, fields - failing)
    return list(dict.fromkeys(keys))


def _sample_keys(promoter: Connection, fields: set[str]) -> list[Key]:
    keys = pending_reads.sample_queued_keys(promoter, fields, QUEUED_PROBE_KEY_COUNT)
    return keys + pending_reads.sample_waiting_key(promoter, fields) or pending_reads.get_latest_fact_keys(
        promoter, fields, 1
    )


def _probe_export(reader: SystemReader, fields: set[str]) -> None:
    """Sample each of `fields` whose export has changed, and make due the facts that it contradicts."""
    promoter, token = reader.promoter, None
    # An export that cannot be listed becomes an outage when a pass needs it.
    with suppress(Outage):
        checker = reader.checkers.get_checker(reader.applied, reader.system)
        token = checker.get_change_token(get_database_time(promoter)) if fields else None
    if token is None:
        return
    for field, state in control_samples.get_sample_states(promoter, fields).items():
        if state.scanned_token == token:
            continue
        if control_samples.has_stored_work(promoter, field):
            sampler = FieldSampler(reader, field)
            if not (version := sampler.sample_export()) or not (sampler.find_hold() or sampler.scan_export(version)):
                continue
        control_samples.update_sample_state(promoter, field, scanned_token=token)
