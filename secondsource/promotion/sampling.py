"""Tries a system's data on a control sample of one field's facts, and opens or ends the field's hold."""

import logging
import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from secondsource.checkers.pool import Answer
from secondsource.policy.holds import resolve_thresholds
from secondsource.promotion.fact_risks import compare_facts
from secondsource.promotion.system_reader import SystemReader
from secondsource.rules.holds import HeldFact, exceeds_thresholds, get_max_sample_size
from secondsource.rules.incidents import Incident, IncidentKind, is_rejection_in_force
from secondsource.rules.reads import Fetch
from secondsource.rules.records import Fact, Key
from secondsource.store.connection import Connection
from secondsource.store.repositories import control_samples, held_facts, incidents, pending_reads
from secondsource.store.repositories.batches import open_pipeline_transaction
from secondsource.store.repositories.budgets import count_reads
from secondsource.store.repositories.control_samples import SampleState
from secondsource.store.repositories.key_states import get_database_time
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.repositories.session_locks import hold_session_lock

logger = logging.getLogger(__name__)

HOLD = IncidentKind.HOLD


def format_export_version(fetch: Fetch) -> str:
    """Return what identifies the data of an export's `fetch`. A rewrite with a later time is other data."""
    return f"{fetch.export_digest} {fetch.newest and fetch.newest.timestamp()}"


def add_to_open_hold(promoter: Connection, system: str, field: str, facts: Sequence[HeldFact]) -> None:
    """Add `facts` to the hold of `field` of `system`, if that awaits a ruling. The caller holds the pipeline lock."""
    if facts and (case_id := incidents.lock_case(promoter, system, HOLD)):
        holds = incidents.list_incidents(promoter, system, HOLD)
        if any((hold.field, hold.case_id) == (field, case_id) for hold in holds):
            held_facts.add_held_facts(promoter, case_id, facts)


class FieldSampler:
    """Samples `field` through `reader`. One process at a time samples a field."""

    def __init__(self, reader: SystemReader, field: str) -> None:
        self._reader, self._promoter, self._field = reader, reader.promoter, field
        self.thresholds = resolve_thresholds(reader.settings.hold, reader.applied.policy.fields[field].hold)

    def sample_export(self, version: str | None = None) -> str | None:
        """Sample the export, unless its `version` has been, and return the version that is now sampled, if any."""
        with self._lock_field() as (state, hold):
            if version and state.export_version == version:
                return version
            facts, seed, size = self._select_facts(state, hold, self._get_full_size())
            # With no facts, a key that no row has still tells the version.
            answer = self._reader.read_keys([key for key, _ in facts] or [Key("", self._field, "")], is_free=True)
            if answer.outages or not answer.reads or self._reader.is_stale(answer.fetch):
                return None
            version = format_export_version(answer.fetch)
            if version != state.export_version and self._judge_sample(answer, facts, hold, seed, size):
                self.scan_export(version)
            return self._get_state().export_version

    def scan_export(self, version: str) -> bool:
        """Compare every fact with the export's `version`, and return False if that was replaced meanwhile.

        The facts at risk join the field's hold. With no hold, the contradicted facts become due.
        """
        promoter, field, started_at = self._promoter, self._field, get_database_time(self._promoter)
        hold = self.find_hold()
        for facts in control_samples.stream_facts(promoter, field):
            answer = self._reader.read_keys(list({key for key, _ in facts}), is_free=True)
            if answer.outages or not answer.reads or format_export_version(answer.fetch) != version:
                return False
            differences = compare_facts(self._reader, field, answer, facts)
            with open_pipeline_transaction(promoter):
                if hold:
                    add_to_open_hold(promoter, self._reader.system, field, differences.at_risk)
                else:
                    members = [evidence.state.facts[0].member for evidence in differences.contradicted]
                    pending_reads.make_facts_due(promoter, [e.key for e in differences.contradicted], members)
        if hold and not hold.ruled_at:
            held_facts.delete_held_facts(promoter, field, started_at)
        return True

    def sample_system(self, pass_risks: Collection[bool] = (), sampled_after: datetime | None = None) -> bool:
        """Sample a system that is no export. Return False if its budget or an outage prevents that.

        Args:
            pass_risks: For one fact of each subject that a pass has just read, whether it is at risk.
            sampled_after: A sample that another process has taken since this time is not repeated.
        """
        reader, thresholds, budget = self._reader, self.thresholds, self._reader.settings.budget
        with self._lock_field() as (state, hold):
            if sampled_after and state.sampled_at and state.sampled_at > sampled_after:
                return True
            size = self._get_full_size()
            if budget and sum(pass_risks) <= thresholds.large_count:
                size = max(thresholds.small_window, state.size if state.is_waiting else 0)
            facts, seed, size = self._select_facts(state, hold, size)
            if not hold and not exceeds_thresholds([True] * len(facts), thresholds):
                if state.is_waiting:
                    control_samples.update_sample_state(self._promoter, self._field, is_waiting=False)
                return True

            has_room = (
                not budget or count_reads(self._promoter, reader.system, budget.period) + len(facts) <= budget.count
            )
            # What the pass has read anyway is the sample, unless it fails and a random one can be afforded.
            pass_fails = exceeds_thresholds(pass_risks, thresholds)
            if budget and not hold and len(pass_risks) >= thresholds.small_window and not (pass_fails and has_room):
                self._record_sample(Fetch(get_database_time(self._promoter)), hold, seed, size, fails=pass_fails)
                return True
            if not has_room:
                control_samples.update_sample_state(self._promoter, self._field, is_waiting=True, size=size)
                return False
            answer = reader.read_keys([key for key, _ in facts])
            if answer.outages or len(answer.reads) < len(facts) or (hold and reader.is_stale(answer.fetch)):
                return False
            self._judge_sample(answer, facts, hold, seed, size)
            return True

    def _get_state(self) -> SampleState:
        return control_samples.get_sample_states(self._promoter, [self._field])[self._field]

    @contextmanager
    def _lock_field(self) -> Iterator[tuple[SampleState, Incident | None]]:
        with hold_session_lock(self._promoter, f"sample {self._field}"):
            yield self._get_state(), self.find_hold()

    def find_hold(self) -> Incident | None:
        """Return the hold of the field, open or rejected, or None."""
        holds = incidents.list_incidents(self._promoter, self._reader.system, HOLD)
        return next((hold for hold in holds if hold.field == self._field), None)

    def _get_full_size(self) -> int:
        return max(self.thresholds.small_window, self.thresholds.large_window)

    def _select_facts(
        self, state: SampleState, hold: Incident | None, size: int
    ) -> tuple[list[tuple[Key, Fact]], int, int]:
        """Return a sample of `size`, with its seed and size. A hold's sample is repeated, so chance cannot end it."""
        seed = secrets.randbelow(2**31)
        budget = None if self._reader.is_export else self._reader.settings.budget
        if hold:
            seed, size = state.seed, max(size, state.size) if budget else size
        if budget:
            size = min(size, get_max_sample_size(budget.count, self.thresholds))
        pending_for = self._reader.applied.policy.sources.pending_for
        return control_samples.select_sample(self._promoter, self._field, size, seed, pending_for), seed, size

    def _judge_sample(
        self, answer: Answer, facts: list[tuple[Key, Fact]], hold: Incident | None, seed: int, size: int
    ) -> bool:
        """Record the result of the sample `facts`, and return whether a hold now awaits a ruling."""
        differences = compare_facts(self._reader, self._field, answer, facts)
        risk_count = len(differences.at_risk)
        fails = exceeds_thresholds([index < risk_count for index in range(len(facts))], self.thresholds)
        # Data that has no valid answer for any fact does not end a hold.
        fails |= bool(hold and facts and not differences.has_valid_read)
        with open_pipeline_transaction(self._promoter):
            if is_open := self._record_sample(answer.fetch, hold, seed, size, fails=fails):
                add_to_open_hold(self._promoter, self._reader.system, self._field, differences.at_risk)
                held_facts.delete_held_facts(
                    self._promoter, self._field, answer.fetch.fetched_at, [key for key, _ in facts]
                )
        return is_open

    def _record_sample(self, fetch: Fetch, hold: Incident | None, seed: int, size: int, *, fails: bool) -> bool:
        """Open the field's hold if the sample `fails`, and otherwise end it. Return whether one awaits a ruling."""
        promoter, system, field = self._promoter, self._reader.system, self._field
        with open_pipeline_transaction(promoter):
            incidents.lock_case(promoter, system, HOLD)
            # A policy edit or a ruling since the sample was selected makes it obsolete.
            if get_current_policy(promoter).version != self._reader.applied.version or self.find_hold() != hold:
                return False
            is_open = fails and not (hold and is_rejection_in_force(hold, fetch.export_digest, fetch.fetched_at))
            if is_open:
                case_id = incidents.open_incident(promoter, system, HOLD, field, export_digest=fetch.export_digest)
                logger.warning("The data of %s fails a control sample of %s: case %d is open.", system, field, case_id)
            elif hold and not fails:
                incidents.end_incidents(promoter, system, HOLD, [field])
                logger.info("The hold on the field %s has ended: newer data passes a control sample.", field)
            control_samples.update_sample_state(
                promoter,
                field,
                sampled_at=fetch.fetched_at,
                seed=seed,
                size=size,
                is_waiting=False,
                recent_risks=[],
                export_version=format_export_version(fetch),
            )
        return is_open
