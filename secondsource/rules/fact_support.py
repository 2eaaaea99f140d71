"""Whether a fact that rests on its sources alone is still supported, after a change to lineage or to the policy."""

from collections.abc import Collection, Iterable

from secondsource.policy import Field
from secondsource.rules.ancestry import Ancestry
from secondsource.rules.corroborate_records import PendingDraft
from secondsource.rules.field_values import FieldValues
from secondsource.rules.members import merge_equivalent_values
from secondsource.rules.reasons import Reason
from secondsource.rules.self_attestation import is_own_statement


def list_fact_drafts(fact_value: str, drafts: Collection[PendingDraft], values: FieldValues) -> list[PendingDraft]:
    """Return those of a key's `drafts` that claim the stored value `fact_value`."""
    if not (canonical := values.parse_stored(fact_value)):
        return []
    forms = merge_equivalent_values(values, [draft.value for draft in drafts], [canonical])
    return [draft for draft in drafts if forms.get(draft.value) == canonical]


def get_support_basis(fact_drafts: Iterable[PendingDraft], field: Field, ancestry: Ancestry) -> Reason | None:
    """Return the basis that one fact's unrevoked drafts give it: the subject's own statement, a quorum, or None."""
    drafts = [draft for draft in fact_drafts if not ancestry.is_revoked(draft.source_id, draft.key.scope)]
    if field.self_attested and any(is_own_statement(draft, ancestry) for draft in drafts):
        return Reason.PROMOTE_SELF_ATTESTED
    has_quorum = drafts and ancestry.has_quorum([draft.source_id for draft in drafts], drafts[0].key.scope)
    return Reason.PROMOTE_CORROBORATED if has_quorum else None
