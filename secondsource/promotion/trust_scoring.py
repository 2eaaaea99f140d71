"""Loads the trust models that decide the keys of fields with `max_false_rate`."""

from collections.abc import Callable, Iterable

import pandas as pd

from secondsource.policy import Policy
from secondsource.rules.lineage import Ancestry
from secondsource.rules.trust.model import TrustModel
from secondsource.rules.trust.verdicts import evaluate_keys
from secondsource.store.connection import Connection
from secondsource.store.repositories import trust


def load_trust_scorer(
    connection: Connection, policy: Policy, fields: Iterable[str], *, for_withdrawn_keys: bool = False
) -> Callable[[pd.DataFrame, Ancestry], pd.DataFrame]:
    """Return a function that applies `evaluate_keys` to drafts of `fields`, without reading the store.

    No query is sent unless `policy` gives one of `fields` a `max_false_rate`. With `for_withdrawn_keys`, a key
    must also pass the threshold of the model's withdrawal.
    """
    uses_trust = any(name in policy.fields and policy.fields[name].max_false_rate for name in fields)
    models = trust.get_current_models(connection) if uses_trust else {}
    secret = trust.get_spot_check_secret(connection) if uses_trust else b""

    def evaluate_field(name: str, drafts: pd.DataFrame, ancestry: Ancestry) -> pd.DataFrame:
        current = models.get(name)
        if current and current.model.max_false_rate == policy.fields[name].max_false_rate:
            model = current.model.restrict_to_withdrawal() if for_withdrawn_keys else current.model
            return evaluate_keys(drafts, ancestry, model, current.version, secret)
        # The limit has changed since the last fit, so no threshold is valid for it.
        return evaluate_keys(drafts, ancestry, TrustModel(max_false_rate=0), None, secret)

    def evaluate_drafts(drafts: pd.DataFrame, ancestry: Ancestry) -> pd.DataFrame:
        return pd.concat(evaluate_field(name, drafts[drafts.field == name], ancestry) for name in drafts.field.unique())

    return evaluate_drafts
