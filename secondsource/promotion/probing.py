"""Finds out with a few keys, before a pass is planned, whether a system answers again or has newer data."""

import pandas as pd

from secondsource.policy import Policy
from secondsource.promotion.planning import can_afford_probe
from secondsource.promotion.system_reader import SystemReader
from secondsource.store.connection import Connection
from secondsource.store.repositories import export_versions, incidents, rechecks

# More than one, so that a key which always fails cannot prolong an outage.
QUEUED_PROBE_KEY_COUNT = 2


def probe_system(reader: SystemReader) -> set[str]:
    """Probe the system of `reader`, if it has an outage or work waits for newer data. Return its unavailable fields."""
    promoter, policy, system = reader.promoter, reader.applied.policy, reader.system
    fields, unavailable_fields = set(policy.get_system_fields(system)), incidents.list_outages(promoter, system)
    is_reverted = export_versions.get_reverted_export(promoter, system) is not None
    # An export is loaded whole, whatever the keys, so probing it adds no load.
    is_free = policy.systems[system].kind == "file"

    samples = [_sample_keys(promoter, {field}) for field in sorted(fields & unavailable_fields)]
    if None in unavailable_fields or is_reverted:
        samples.append(_sample_keys(promoter, fields - unavailable_fields))
    elif reader.job == "promote" and (is_free or can_afford_probe(promoter, policy, system)):
        samples.append(rechecks.sample_waiting_key(promoter, fields - unavailable_fields))
    if not any(len(sample) for sample in samples):
        return set()

    keys = pd.concat(samples).drop_duplicates(ignore_index=True)
    answer = reader.read_keys(keys, is_free=is_free)
    if None in answer.outages or export_versions.get_reverted_export(promoter, system):
        return fields
    return fields & answer.outages.keys()


def list_unavailable_fields(promoter: Connection, policy: Policy, system: str) -> set[str]:
    """Return the fields of `system` that have an outage, or all its fields if the system has one."""
    fields, unavailable_fields = set(policy.get_system_fields(system)), incidents.list_outages(promoter, system)
    is_reverted = export_versions.get_reverted_export(promoter, system) is not None
    return fields if None in unavailable_fields or is_reverted else fields & unavailable_fields


def _sample_keys(promoter: Connection, fields: set[str]) -> pd.DataFrame:
    waiting_key = rechecks.sample_waiting_key(promoter, fields)
    keys = pd.concat([rechecks.sample_queued_keys(promoter, fields, QUEUED_PROBE_KEY_COUNT), waiting_key])
    return keys if len(keys) else rechecks.get_latest_fact_keys(promoter, fields, 1)
