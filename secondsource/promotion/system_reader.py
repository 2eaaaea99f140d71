"""The pipeline's reads of a system, and what each one tells about the system: outages, versions and newer data."""

import logging
from dataclasses import dataclass, replace
from datetime import timedelta

import pandas as pd

from secondsource.checkers.budget import ReadBudget
from secondsource.checkers.export_tracking import record_version
from secondsource.checkers.pool import Answer, CheckerPool
from secondsource.rules.export_versions import VersionStatus
from secondsource.rules.rechecks import EPOCH
from secondsource.store.connection import Connection
from secondsource.store.repositories import incidents, read_windows, rechecks
from secondsource.store.repositories.batches import Job
from secondsource.store.repositories.policy import AppliedPolicy

logger = logging.getLogger(__name__)

MICROSECOND = timedelta(microseconds=1)


@dataclass(frozen=True)
class SystemReader:
    """Reads `system` for `job`. `promoter` must be in no transaction."""

    promoter: Connection
    checkers: CheckerPool
    applied: AppliedPolicy
    system: str
    job: Job

    def read_keys(self, keys: pd.DataFrame, *, is_free: bool = False) -> Answer:
        """Read the distinct `keys`, which are numbered from zero, and charge the budget unless `is_free`."""
        rate = None if is_free else self.applied.policy.systems[self.system].budget
        budget = ReadBudget(self.promoter, self.system, self.job, rate)
        answer = self.checkers.read_keys(self.promoter, self.applied, self.system, keys, budget)
        if answer.outages:
            incidents.record_outages(self.promoter, self.system, answer.outages)
            logger.warning("The system %s has an outage: %s", self.system, "; ".join(answer.outages.values()))
        if None in answer.outages or answer.reads.empty:
            return answer

        fields = set(self.applied.policy.get_system_fields(self.system))
        if unavailable_fields := incidents.list_outages(self.promoter, self.system):
            answered_fields = set(keys.field[answer.reads.index]) - answer.outages.keys()
            if ended := incidents.end_outages(self.promoter, self.system, answered_fields, answer.fetched_at):
                rechecks.restart_backoff(self.promoter, fields if None in ended else fields & ended)
                logger.info("An outage of the system %s has ended.", self.system)
            fields -= unavailable_fields - ended

        status = record_version(self.promoter, self.applied.policy, self.system, answer)
        if status == VersionStatus.REVERTED:
            return replace(answer, reads=answer.reads.iloc[:0])
        self._resume_for_newer_data(fields, answer, is_new_version=status == VersionStatus.NEW)
        return answer

    def _resume_for_newer_data(self, fields: set[str], answer: Answer, *, is_new_version: bool) -> None:
        if answer.newest is None:
            newest = EPOCH + MICROSECOND  # ends only the wait for an answer of any kind
        elif answer.newest < answer.fetched_at - self.applied.policy.systems[self.system].max_read_age:
            return
        else:
            newest = answer.newest + MICROSECOND * is_new_version  # new content is newer under the same read time
        rechecks.resume_for_newer_data(self.promoter, fields, newest)
        read_windows.mark_system_resumed(self.promoter, self.system)
