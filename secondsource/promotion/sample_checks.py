"""Keeps a batch's outcomes from taking effect while their data is held, or has yet to pass a control sample."""

from dataclasses import dataclass, field
from datetime import datetime

from secondsource.promotion.checking import GroupOutcomes
from secondsource.promotion.fact_risks import compare_facts, list_facts_at_risk
from secondsource.promotion.sampling import FieldSampler, add_to_open_hold, format_export_version
from secondsource.promotion.system_reader import SystemReader
from secondsource.rules.holds import SAMPLE_LIFETIME, HeldFact, crosses_threshold, exceeds_thresholds, needs_sample
from secondsource.rules.incidents import IncidentKind
from secondsource.rules.records import Fact, Key
from secondsource.store.repositories import control_samples, incidents
from secondsource.store.repositories.control_samples import SampleState


@dataclass
class SampleGate:
    """Decides which outcomes of one batch may be written. A sample needs a read, so it is taken between transactions.

    Attributes:
        is_sampled: For each field that `take_samples` has tried, whether it could take the sample.
        due_samples: For each field that needs a sample first, the `pass_risks` of `FieldSampler.sample_system`.
        control_facts: For each field whose own reads would fail a sample, one fact that they put at risk.
        repaired_fields: Those whose control fact is no longer at risk. Their sample is of other data than their reads.
    """

    reader: SystemReader
    is_sampled: dict[str, bool] = field(default_factory=dict)
    due_samples: dict[str, list[bool]] = field(default_factory=dict)
    control_facts: dict[str, tuple[Key, Fact]] = field(default_factory=dict)
    repaired_fields: set[str] = field(default_factory=set)

    def filter_outcomes(self, results: list[GroupOutcomes], now: datetime) -> list[GroupOutcomes]:
        """Return those of `results` that may be written at `now`, unless this adds to `due_samples`."""
        promoter, system = self.reader.promoter, self.reader.system
        held_fields = {hold.field for hold in incidents.list_incidents(promoter, system, IncidentKind.HOLD)}
        # Loaded after the holds, so that one which ends in between is in both.
        states = control_samples.get_sample_states(promoter, {result.field for result in results})
        results = [result for result in results if result.field not in self.repaired_fields]
        results = [result for result in results if not self._predates_hold_end(result, states[result.field])]
        for result in sorted(results, key=lambda result: result.field):
            if result.field in held_fields:
                add_to_open_hold(promoter, system, result.field, self._list_facts_at_risk(result))
            elif self.is_sampled.get(result.field) is False:
                waiting_keys = {outcome.evidence.key for outcome in result.outcomes if needs_sample(outcome)}
                result.outcomes = [outcome for outcome in result.outcomes if outcome.evidence.key not in waiting_keys]
            # An export's version was sampled when it was read.
            elif not self.reader.is_export and result.field not in self.is_sampled:
                self._check_sample(result, states[result.field], now)
        return [result for result in results if result.field not in held_fields]

    def take_samples(self, evaluated_at: datetime) -> None:
        """Take the `due_samples` of the evaluation at `evaluated_at`. The reader's connection is in no transaction."""
        for name, risks in self.due_samples.items():
            sampler = FieldSampler(self.reader, name)
            self.is_sampled[name] = sampler.sample_system(risks, sampled_after=evaluated_at)
            if self.is_sampled[name] and name in self.control_facts and not sampler.find_hold():
                self._detect_repair(*self.control_facts[name])
        self.due_samples = {}

    def _detect_repair(self, key: Key, fact: Fact) -> None:
        """Read `key` again if the budget has room, and add to `repaired_fields` if `fact` is no longer at risk."""
        answer = self.reader.read_keys([key])
        if answer.reads and not compare_facts(self.reader, key.field, answer, [(key, fact)]).at_risk:
            self.repaired_fields.add(key.field)

    def _predates_hold_end(self, result: GroupOutcomes, state: SampleState) -> bool:
        """Return whether `result` may rest on data that was held, although the hold has ended since its reads."""
        fetch = result.context.fetch
        if self.reader.is_export and format_export_version(fetch) == state.export_version:
            return False
        return state.hold_ended_at is not None and fetch.fetched_at < state.hold_ended_at

    def _list_facts_at_risk(self, result: GroupOutcomes) -> list[HeldFact]:
        return list_facts_at_risk(
            self.reader.promoter, result.context, [outcome.evidence for outcome in result.outcomes]
        )

    def _check_sample(self, result: GroupOutcomes, state: SampleState, now: datetime) -> None:
        """Add the reads of facts in `result` to the field's sample while that serves, or else ask for a new one."""
        subjects = {outcome.evidence.key.subject for outcome in result.outcomes if outcome.evidence.state.facts}
        has_changes = any(map(needs_sample, result.outcomes))
        if not (subjects or has_changes):
            return
        is_recent = state.sampled_at is not None and now - state.sampled_at < SAMPLE_LIFETIME
        if state.has_unread_approval or not (is_recent or has_changes):
            return
        facts_at_risk = self._list_facts_at_risk(result)
        subjects_at_risk = {fact.key.subject for fact in facts_at_risk}
        # A set has no order, so the last of these are a random part of the batch.
        risks = [subject in subjects_at_risk for subject in subjects]
        thresholds = FieldSampler(self.reader, result.field).thresholds
        recent_risks = [*state.recent_risks, *risks][-max(thresholds.small_window, thresholds.large_window) :]
        if has_changes and (not is_recent or crosses_threshold(recent_risks, thresholds)):
            self.due_samples[result.field] = risks
            if exceeds_thresholds(risks, thresholds):
                facts = {(o.evidence.key, f.value): f for o in result.outcomes for f in o.evidence.state.facts}
                held = facts_at_risk[0]
                self.control_facts[result.field] = held.key, facts[held.key, held.value]
        elif risks:
            control_samples.update_sample_state(self.reader.promoter, result.field, recent_risks=recent_risks)
