"""Loads the frames that a field's trust model is fitted on."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from secondsource.policy import Policy
from secondsource.rules.trust.examples import list_votes
from secondsource.rules.trust.fitting import FieldHistory
from secondsource.rules.trust.model import WINDOW_SIZE
from secondsource.store.connection import Connection
from secondsource.store.repositories import trust, trust_training
from secondsource.store.repositories.trust_training import Decision

CASE_DTYPES = {"ledger_id": int, "model_version": int, "is_unbiased": bool, "key_hash": int, "is_withdrawn": bool}
VOTE_DTYPES = {"ledger_id": int, "candidate": int, "value_hash": int, "root": "str", "quorum": bool, "is_right": bool}


def load_history(
    connection: Connection, policy: Policy, field: str, max_false_rate: float, case_limit: int, *, needs_model: bool
) -> FieldHistory:
    """Return the latest `case_limit` examples of `field`. With `needs_model`, add the votes of its recent decisions."""
    cases = _build_frame(trust_training.list_latest_examples(connection, field, case_limit), CASE_DTYPES)
    cases = cases.sort_values(["model_version", "key_hash", "ledger_id"], ignore_index=True)
    votes = _build_frame(trust_training.list_votes(connection, cases.ledger_id.tolist()), VOTE_DTYPES)
    votes["key"] = pd.Index(cases.ledger_id).get_indexer(votes.ledger_id)
    unsettled_votes = None
    if needs_model:
        decisions: dict[int, Decision] = {}
        for decision in trust_training.list_recent_decisions(connection, field, WINDOW_SIZE):
            decisions.setdefault(decision.key_hash, decision)
        cases["is_recent"] = cases.key_hash.isin(decisions) | (len(decisions) < WINDOW_SIZE)
        unsettled = [decision for decision in decisions.values() if not decision.is_settled]
        unsettled_votes = _load_unsettled_votes(connection, policy, field, unsettled)
    history = max_false_rate, cases, votes, unsettled_votes, trust.list_settled_spot_checks(connection, field)
    previous = trust_training.get_latest_model(connection, field)
    return FieldHistory(*history, previous.model, previous.version) if previous else FieldHistory(*history)


def _load_unsettled_votes(
    connection: Connection, policy: Policy, field: str, decisions: list[Decision]
) -> pd.DataFrame:
    """Return the votes that each of `decisions` was made on, with its ledger id as `key`."""
    keys = {decision.settlement.key for decision in decisions}
    histories = trust_training.get_key_histories(connection, policy, field, keys)
    rows = [
        (*vote, decision.promoted_under if vote.is_right else None)
        for decision in decisions
        for vote in list_votes(decision.settlement, histories)
    ]
    votes = _build_frame(rows, VOTE_DTYPES | {"promoted_under": float})
    return votes.drop(columns="is_right").rename(columns={"ledger_id": "key"})


def _build_frame(rows: Sequence[tuple[Any, ...]], dtypes: dict[str, Any]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=list(dtypes)).astype(dtypes)
