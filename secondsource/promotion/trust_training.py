"""Builds examples from newly settled cases, and refits the trust models of their fields."""

import logging

from secondsource.policy import Policy
from secondsource.rules.trust.examples import build_example, list_votes
from secondsource.rules.trust.model import TrustModel
from secondsource.store.connection import Connection
from secondsource.store.repositories import trust_training
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.repositories.trust import VersionedModel

logger = logging.getLogger(__name__)

VERDICT_BATCH_SIZE = 20_000
# Shared equally by the fields, since they are fitted together.
MAX_TRAINING_CASES = 100_000
MIN_FIELD_TRAINING_CASES = 10_000


def refit_models(connection: Connection) -> dict[str, VersionedModel]:
    """Refit each field whose examples or `max_false_rate` have changed, and return the new models by field."""
    with connection.transaction():
        trust_training.acquire_training_lock(connection)
        policy = get_current_policy(connection).policy
        rates = {name: field.max_false_rate for name, field in policy.fields.items() if field.max_false_rate}
        states = trust_training.get_field_states(connection)
        if states.keys() - rates.keys():
            trust_training.delete_other_fields(connection, list(rates))
        if new_fields := sorted(rates.keys() - states.keys()):
            trust_training.enqueue_past_verdicts(connection, new_fields)
        changed_fields = []
        for name, rate in rates.items():
            state = states.get(name)
            has_changed = (state is None or state.has_new_verdicts) and _update_examples(connection, policy, name)
            if has_changed or state is None or state.max_false_rate != rate:
                changed_fields.append(name)
        if not changed_fields:
            return {}
        # These import pandas, which only earned trust needs.
        from secondsource.promotion.trust_histories import load_history
        from secondsource.rules.trust.fitting import fit_models

        case_limit = max(MAX_TRAINING_CASES // len(rates), MIN_FIELD_TRAINING_CASES)
        histories = {
            name: load_history(connection, policy, name, rate, case_limit, needs_model=name in changed_fields)
            for name, rate in rates.items()
        }
        return {
            name: _save_model(connection, name, model, histories[name].previous_model)
            for name, model in fit_models(histories).items()
        }


def _update_examples(connection: Connection, policy: Policy, field: str) -> bool:
    """Drain the inbox of `field`, and return whether any example was added, erased or undone."""
    has_changed = False
    while entries := trust_training.dequeue_verdicts(connection, field, VERDICT_BATCH_SIZE):
        added_count = _add_examples(connection, policy, field, sorted(entry for entry in entries if entry is not None))
        has_changed |= added_count > 0 or None in entries
    return has_changed


def _add_examples(connection: Connection, policy: Policy, field: str, ledger_ids: list[int]) -> int:
    settlements = trust_training.list_settlements(connection, ledger_ids)
    histories = trust_training.get_key_histories(connection, policy, field, {settled.key for settled in settlements})
    examples, votes = [], []
    for settlement in settlements:
        if (example := build_example(settlement, histories)) and (new_votes := list_votes(settlement, histories)):
            examples.append(example)
            votes += new_votes
    trust_training.insert_examples(connection, examples, votes)
    return len(examples)


def _save_model(connection: Connection, field: str, model: TrustModel, previous: TrustModel | None) -> VersionedModel:
    version = trust_training.insert_model(connection, field, model)
    logger.info("Fitted trust model %d of %s: cases=%d, roots=%d", version, field, model.cases, len(model.roots))
    if previous and model.backed_off_at != previous.backed_off_at:
        logger.warning(
            "Promotion of %s backed off: spot checks exceed max_false_rate (%s)", field, model.max_false_rate
        )
    return VersionedModel(version, model)
