"""The pipeline's reads of a system, and what each one tells about the system: outages, versions and newer data."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

from secondsource.checkers.budget import ReadBudget
from secondsource.checkers.export_tracking import record_version
from secondsource.checkers.pool import Answer, CheckerPool
from secondsource.policy import System
from secondsource.rules.export_versions import VersionStatus
from secondsource.rules.incidents import IncidentKind
from secondsource.rules.pending_reads import EPOCH, MICROSECOND
from secondsource.rules.reads import Fetch
from secondsource.rules.records import Key
from secondsource.store.connection import Connection
from secondsource.store.repositories import incidents, pending_reads
from secondsource.store.repositories.batches import Job
from secondsource.store.repositories.policy import AppliedPolicy

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class SystemReader:
    """Reads `system` for `job`. `promoter` must be in no transaction."""

    promoter: Connection
    checkers: CheckerPool
    applied: AppliedPolicy
    system: str
    job: Job

    @property
    def settings(self) -> System:
        """The system's table in the policy."""
        return self.applied.policy.systems[self.system]

    @property
    def is_export(self) -> bool:
        """Whether the system is a file. It is loaded whole, whatever the keys, so probes and samples cost no budget."""
        return self.settings.kind == "file"

    def is_stale(self, fetch: Fetch) -> bool:
        """Return whether even the newest data of `fetch` is past `max_read_age`."""
        return fetch.newest is not None and fetch.newest < fetch.fetched_at - self.settings.max_read_age

    def read_keys(self, keys: Sequence[Key], *, is_free: bool = False) -> Answer:
        """Read the distinct `keys`, and charge the budget unless `is_free`."""
        promoter, system, outage = self.promoter, self.system, IncidentKind.OUTAGE
        budget = ReadBudget(promoter, system, self.job, None if is_free else self.settings.budget)
        answer = self.checkers.read_keys(promoter, self.applied, system, keys, budget)
        for field, message in answer.outages.items():
            incidents.open_incident(promoter, system, outage, field, message=message)
            logger.warning("The system %s has an outage: %s", system, message)
        if None in answer.outages or not answer.reads:
            return answer

        fields = set(self.applied.policy.get_system_fields(system))
        if unavailable_fields := {incident.field for incident in incidents.list_incidents(promoter, system, outage)}:
            answered_fields = {None, *(key.field for key in answer.reads)} - answer.outages.keys()
            if ended_fields := unavailable_fields & answered_fields:
                incidents.end_incidents(promoter, system, outage, ended_fields, answer.fetch.fetched_at)
                logger.info("An outage of the system %s has ended.", system)
            fields -= unavailable_fields - ended_fields

        status = record_version(promoter, self.applied.policy, system, answer)
        if status == VersionStatus.REVERTED:
            return replace(answer, reads={})
        if not self.is_stale(answer.fetch):
            # New content is newer under the same read time.
            newest = (answer.fetch.newest or EPOCH) + MICROSECOND * (status == VersionStatus.NEW)
            pending_reads.resume_for_newer_data(promoter, system, fields, newest)
        return answer
