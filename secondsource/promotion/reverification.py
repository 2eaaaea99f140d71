"""The selection and the result of a run of `reverify`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from secondsource.errors import UsageError
from secondsource.policy import Policy
from secondsource.policy.section import suggest_close_match
from secondsource.rules.check_statistics import EvaluatedCounts
from secondsource.rules.incidents import IncidentKind, list_unavailable_fields
from secondsource.rules.reasons import Reason
from secondsource.store.connection import Connection
from secondsource.store.repositories import incidents, names, reverification
from secondsource.store.repositories.batches import open_pipeline_transaction
from secondsource.store.repositories.key_states import get_database_time
from secondsource.store.repositories.planning import Window
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.repositories.reverification import FactFilter, Selection


@dataclass(frozen=True)
class ReverificationResult:
    """What a run did with the facts that it selected. Each fact is in one of the five counts.

    Attributes:
        reasons: The count of each reason code.
        refreshed: The system confirmed them.
        demoted: They are no longer served.
        sent_to_review: They have a case, or are in a hold.
        unchanged: They were read without effect: the read was stale, or `on_missing = "keep"` applied.
        remaining: They were not read, because of the budget, an outage or a hold on other facts of their field.
    """

    reasons: Counter[str]
    refreshed: int = 0
    demoted: int = 0
    sent_to_review: int = 0
    unchanged: int = 0
    remaining: int = 0


def validate_checked_fields(policy: Policy, fields: Sequence[str]) -> None:
    """Raise UsageError unless each of `fields` is on the route `check` in `policy`."""
    checked_fields = [name for name, field in policy.fields.items() if field.system]
    for name in fields:
        if name not in policy.fields:
            hint = suggest_close_match(name, checked_fields, f"The checked fields are: {', '.join(checked_fields)}.")
            raise UsageError(f"The policy has no field {name!r}. {hint}")
        if name not in checked_fields:
            route = policy.fields[name].route
            raise UsageError(f"The field {name} is on the route `{route}`, so it has no system to verify it against.")


def build_fact_filter(
    promoter: Connection,
    selection: Selection,
    window: Window | None = None,
    fields: Sequence[str] = (),
    scopes: Sequence[str] = (),
    subject_ledger_id: int | None = None,
) -> FactFilter:
    """Return the filter of a run that starts now. The arguments are those of `PromotionService.reverify_facts`."""
    validate_checked_fields(get_current_policy(promoter).policy, fields)
    subject = None if subject_ledger_id is None else reverification.get_ledger_subject(promoter, subject_ledger_id)
    scopes = [scope and names.normalize_scope(promoter, scope) for scope in scopes]
    return FactFilter(selection, get_database_time(promoter), window or Window(), fields, scopes, subject)


def build_result(promoter: Connection, fact_filter: FactFilter, counts: EvaluatedCounts) -> ReverificationResult:
    """Return the result of a run with `fact_filter` and `counts`. If it is forced, leave its unread facts due."""
    policy = get_current_policy(promoter).policy
    cadences = {name: field.reverify_every for name, field in policy.fields.items() if field.system}
    unavailable_fields = list_unavailable_fields(policy, incidents.list_incidents(promoter, kind=IncidentKind.OUTAGE))
    if fact_filter.selection == "all":
        with open_pipeline_transaction(promoter):
            reverification.force_unverified_facts(promoter, cadences, fact_filter, unavailable_fields)
    unread_count, held_count = reverification.count_unread_facts(promoter, cadences, fact_filter, unavailable_fields)
    counts += EvaluatedCounts(
        Counter({Reason.NEEDS_REVIEW_MASS_DEMOTION: held_count}), Counter(sent_to_review=held_count)
    )
    return ReverificationResult(counts.reasons, remaining=unread_count - held_count, **counts.facts)
