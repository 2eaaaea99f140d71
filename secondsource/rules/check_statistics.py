"""What the outcomes of a batch add to the health checks, and to a run's counts."""

from collections import Counter
from dataclasses import dataclass, field

from secondsource.rules.check import compare_claim
from secondsource.rules.check_outcomes import Outcome
from secondsource.rules.guessing import GUESSING_WINDOW
from secondsource.rules.reads import CheckContext
from secondsource.rules.reasons import Reason
from secondsource.rules.records import LedgerRow
from secondsource.rules.verdict_rows import RETRACTION_DETAIL
from secondsource.values import Comparison


@dataclass
class EvaluatedCounts:
    """The count of each reason code, and of the facts `refreshed`, `demoted`, `sent_to_review` or left `unchanged`."""

    reasons: Counter[str] = field(default_factory=Counter)
    facts: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "EvaluatedCounts") -> "EvaluatedCounts":
        return EvaluatedCounts(self.reasons + other.reasons, self.facts + other.facts)


@dataclass
class CheckStatistics:
    """Totals over a batch. Rechecks count in no check's window, and neither does a key that met an outage.

    Attributes:
        is_stopped: Even the system's newest data was stale.
        key_counts: By field, the keys with a new draft and a fresh read.
        match_counts: By field, those of them with a draft that matches the read.
        unmatched_rows: The verdicts on recent drafts whose value the system does not hold.
    """

    counts: EvaluatedCounts = field(default_factory=EvaluatedCounts)
    read_count: int = 0
    invalid_count: int = 0
    dated_count: int = 0
    stale_count: int = 0
    is_stopped: bool = False
    key_counts: Counter[str] = field(default_factory=Counter)
    match_counts: Counter[str] = field(default_factory=Counter)
    unmatched_rows: list[LedgerRow] = field(default_factory=list)

    def add_drafts(self, context: CheckContext, outcome: Outcome) -> None:
        """Add the `outcome` of a key of the job `promote`."""
        evidence, has_new_draft, has_match = outcome.evidence, False, False
        for row in outcome.rows:
            if row.kind not in ("demotion", "reverification"):
                self.counts.reasons[row.reason_code] += 1
            if row.kind == "evaluation" and row.detail is not RETRACTION_DETAIL:
                has_new_draft = True
                if row.reason_code.is_promotion or _matches_read(context, outcome, row):
                    has_match = True
                elif row.accepted_at > context.now - GUESSING_WINDOW:
                    self.unmatched_rows.append(row)
        if has_new_draft and not evidence.read.is_outage and evidence.read.lookup_id != "":
            self._add_read(outcome)
            if not evidence.is_stale:
                self.key_counts[evidence.key.field] += 1
                self.match_counts[evidence.key.field] += has_match

    def add_fact(self, outcome: Outcome) -> None:
        """Add the `outcome` of a fact of the job `reverify`."""
        evidence, verdict = outcome.evidence, outcome.fact_row
        if verdict is None:
            return
        self.counts.reasons[verdict.reason_code] += 1
        self.counts.reasons.update(row.reason_code for row in outcome.rows if row.kind == "adoption")
        if evidence.read.is_outage:
            return
        self.counts.facts[_classify_fact(outcome, verdict)] += 1
        # The fact of an old row stays due, so such rows fill these passes however few of them the system has.
        fact, read_time = evidence.state.facts[0], evidence.read.read_time
        is_repeated = (read_time and read_time <= fact.verified_at) or fact.last_reason == Reason.DROP_STALE
        if self.is_stopped or not (evidence.is_stale and is_repeated):
            self._add_read(outcome)

    def _add_read(self, outcome: Outcome) -> None:
        self.read_count += 1
        if outcome.evidence.error:
            self.invalid_count += 1
        elif outcome.evidence.read.read_time:
            self.dated_count += 1
            self.stale_count += outcome.evidence.is_stale


def _matches_read(context: CheckContext, outcome: Outcome, row: LedgerRow) -> bool:
    text = context.values.value_type.format_as_input(row.asserted_value)
    return compare_claim(context, outcome.evidence, text) is Comparison.SAME


def _classify_fact(outcome: Outcome, verdict: LedgerRow) -> str:
    if any(row.kind == "demotion" for row in outcome.rows):
        return "demoted"
    if verdict.reason_code.is_promotion:
        return "refreshed"
    return "sent_to_review" if verdict.opens_case and outcome.rows else "unchanged"
