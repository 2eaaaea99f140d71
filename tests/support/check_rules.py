"""Builds the arguments of the rules of the route `check`, with no database."""

from datetime import UTC, datetime, timedelta

from secondsource.policy import Policy
from secondsource.rules.reads import Fetch, Read, assess_read, build_context
from secondsource.rules.records import Draft, Fact, Key, KeyState, OpenCase, Tombstone
from support.inputs import make_check_field, make_export_system

NOW = datetime(2026, 6, 1, tzinfo=UTC)
HOUR = timedelta(hours=1)
# By default a fact is older than a read, and a read is newer than a claim.
READ_TIME, ACCEPTED_AT, VERIFIED_AT, STALE_TIME = (NOW - hours * HOUR for hours in (1, 2, 3, 25))
KEY = Key("user:1", "plan", "")


def make_context(settings=None, *, newest=READ_TIME, system=None):
    fields, systems = {"plan": make_check_field(**settings or {})}, {"crm": make_export_system(**system or {})}
    return build_context(Policy.from_document({"systems": systems, "fields": fields}), "plan", Fetch(NOW, newest), NOW)


def make_read(value, read_time=READ_TIME, **attributes):
    return Read(value, read_time, **attributes)


def make_draft(value, draft_id=1, *, key=KEY, accepted_at=ACCEPTED_AT, **attributes):
    return Draft(key, value, "user:author", accepted_at, draft_id, **attributes)


def make_fact(value, verified_at=VERIFIED_AT, basis="PROMOTE_INDEPENDENT_MATCH", **attributes):
    return Fact(value, "user:author", VERIFIED_AT, verified_at, basis, **attributes)


def make_tombstone(value, dated=VERIFIED_AT, **attributes):
    return Tombstone(value, dated, **attributes)


def make_case(*reasons, candidates=()):
    return OpenCase(1, reasons[0], list(candidates), row_reasons=list(reasons))


def make_state(fact=None, tombstone=None, case=None, ruling=None, pending=None):
    """Return a state with each record that is not None. `fact` may be only a value."""
    fact = make_fact(fact) if isinstance(fact, str) else fact
    return KeyState(*((record,) if record else () for record in (fact, tombstone, case, ruling, pending)))


def make_evidence(context, read, **state):
    """Return the evidence of `read`, which may be only a value, on `make_state(**state)`."""
    return assess_read(context, KEY, make_state(**state), read if isinstance(read, Read) else make_read(read))


ERROR_READ = make_read(None, None, error="the checker failed")
OUTAGE_READ = make_read(None, None, error="no connection", is_outage=True)
OTHER_SCOPE_READ = make_read(None, is_other_scope=True)
