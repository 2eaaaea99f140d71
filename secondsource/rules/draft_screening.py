"""Verdicts that need no read and no quorum."""

import unicodedata
from functools import cache

from secondsource.rules.ancestry import Ancestry
from secondsource.rules.field_values import FieldValues
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Draft


@cache
def format_system_source(system: str) -> str:
    """Return the normalized source id of the system of record named `system`."""
    return unicodedata.normalize("NFC", f"system:{system.lower()}")


def get_screening_reason(
    draft: Draft, values: FieldValues | None, ancestry: Ancestry, system: str | None
) -> Reason | None:
    """Return the reason code of the first rule that applies to `draft`, if any does.

    `values` is None if the policy lacks the field. `system` is the system of record that would check the draft.
    """
    source_id, scope = draft.source_id, draft.key.scope
    canonical = values and (values.parse if draft.is_retraction else values.parse_claim)(draft.value)
    if (
        not (values and canonical)
        or values.field.route == "authoritative"
        or not values.field.allows_subject(draft.key.subject)
    ):
        return Reason.DROP_INVALID
    if ancestry.is_revoked(source_id, scope):
        return Reason.DROP_SOURCE_REVOKED
    # A retraction only causes a read, so it need not be independent of the system.
    if system and not draft.is_retraction and ancestry.descends_from(source_id, scope, format_system_source(system)):
        return Reason.DROP_NOT_INDEPENDENT
    return None
