"""The facts that a hold puts at risk, and what its approval does with them."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

import msgspec
from msgspec.structs import asdict

from secondsource.rules.check_outcomes import Outcome
from secondsource.rules.holds import HeldFact
from secondsource.rules.records import Key
from secondsource.store.connection import Connection
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.key_states import format_key_arrays

SQL = load_queries("held_facts")


def add_held_facts(promoter: Connection, case_id: int, facts: Sequence[HeldFact]) -> None:
    """Add `facts` to the open case `case_id`, which the caller has locked, or replace their reads."""
    if facts:
        rows = [asdict(fact) | asdict(fact.key) for fact in facts]
        parameters = {"case_id": case_id, "facts": msgspec.json.encode(rows).decode()}
        promoter.execute(SQL["add_held_facts"], parameters, prepare=False)


def delete_held_facts(
    promoter: Connection, field: str, seen_before: datetime, keys: Collection[Key] | None = None
) -> None:
    """Delete the held facts of `field`, or only of `keys`, that were last at risk before `seen_before`."""
    parameters = {"field": field, "seen_before": seen_before, "is_all": keys is None, **format_key_arrays(keys or ())}
    promoter.execute(SQL["delete_held_facts"], parameters, prepare=False)


def list_held_facts(reviewer: Connection, case_id: int, after_id: int, max_count: int) -> dict[int, HeldFact]:
    """Return up to `max_count` facts of the case `case_id`, by `held_id`, from the first id after `after_id`."""
    rows = reviewer.execute(SQL["list_held_facts"], [case_id, after_id, max_count], prepare=False)
    return {held_id: HeldFact(Key(*columns[:3]), *columns[3:]) for held_id, *columns in rows}


def apply_approved_hold(reviewer: Connection, case_id: int, last_held_id: int, outcomes: Mapping[int, Outcome]) -> None:
    """Write the `outcomes`, by `held_id`, of the facts of the case `case_id` up to `last_held_id`."""
    document = [
        {"held_id": held_id, "rows": list(map(asdict, outcome.rows)), "reads": list(map(asdict, outcome.added_reads))}
        for held_id, outcome in outcomes.items()
    ]
    parameters = [case_id, last_held_id, msgspec.json.encode(document).decode()]
    reviewer.execute("select apply_approved_hold(%s, %s, %s::jsonb)", parameters)
