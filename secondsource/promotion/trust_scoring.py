"""Loads the trust models that decide the keys of fields with `max_false_rate`."""

from secondsource.rules.ancestry import Ancestry
from secondsource.rules.corroborate import Evidence
from secondsource.rules.corroborate_records import TrustVerdict
from secondsource.rules.records import Key
from secondsource.rules.trust.model import TrustModel
from secondsource.store.connection import Connection
from secondsource.store.repositories import trust


def evaluate_with_trust(
    connection: Connection, ancestry: Ancestry, keys: list[Evidence], *, is_withdrawn: bool = False
) -> dict[tuple[Key, str], TrustVerdict]:
    """Return the verdict of its field's current model on each of `keys`, by key and member.

    With `is_withdrawn`, a key must also pass the threshold of the model's withdrawal.
    """
    # This imports pandas, which only earned trust needs.
    from secondsource.rules.trust.verdicts import evaluate_keys

    models, secret = trust.get_current_models(connection), trust.get_spot_check_secret(connection)
    verdicts: dict[tuple[Key, str], TrustVerdict] = {}
    for name, field in {evidence.key.field: evidence.values.field for evidence in keys}.items():
        model, version = TrustModel(max_false_rate=0), None
        if (current := models.get(name)) and current.model.is_valid_for(field.max_false_rate):
            model, version = current.model.restrict_to_withdrawal() if is_withdrawn else current.model, current.version
        field_keys = [evidence for evidence in keys if evidence.key.field == name]
        verdicts |= evaluate_keys(field_keys, ancestry, model, version, secret)
    return verdicts
