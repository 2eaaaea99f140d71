"""Reads each system of record as the pipeline would, and reports its problems. It changes nothing."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

import pandas as pd
import psycopg
from psycopg.conninfo import conninfo_to_dict

from secondsource.audit.raw_names import normalize_name, normalize_scope
from secondsource.checkers import Outage, ReadContext, Reads, open_checker
from secondsource.checkers.interface import Inspection
from secondsource.checkers.read_times import MAX_CLOCK_SKEW
from secondsource.errors import SecondsourceError, UsageError
from secondsource.home import Home, get_environment_url
from secondsource.policy import Field, Policy, System, load_policy
from secondsource.rules.lookups import get_row_key
from secondsource.rules.records import Key
from secondsource.rules.set_reads import UNREAD_MEMBERS
from secondsource.store import roles
from secondsource.store.embedded.server import ADMIN_LOGIN
from secondsource.store.repositories.check_state import get_lookup_ids
from secondsource.store.repositories.key_states import get_database_time
from secondsource.store.repositories.policy import get_current_policy
from secondsource.values.durations import format_duration

# For the kinds of system that can be tested only by reading a subject.
PLACEHOLDER_ID = "0"


@dataclass
class Diagnosis:
    """The result for one system. Any entry in `problems` fails it; `notes` do not."""

    system: str
    kind: str
    max_read_age: timedelta
    answers: bool = False
    read_time: datetime | None = None
    age: timedelta | None = None
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def diagnose_systems(
    home: Home, names: Sequence[str] = (), *, subject: str | None = None, scope: str = ""
) -> list[Diagnosis]:
    """Inspect the systems `names` of `home`, by default all, concurrently. Also read `subject` in `scope`, if given."""
    policy = normalize_subject_types(_load_policy(home))
    subject, scope = subject and normalize_name(subject), normalize_scope(scope)
    if unknown_names := [name for name in names if name not in policy.systems]:
        raise UsageError(
            f"There is no system named {unknown_names[0]}. The systems are: {', '.join(policy.systems) or 'none'}."
        )
    subject_types = sorted({system.subject_type for system in policy.systems.values()})
    if subject and subject.partition(":")[0] not in subject_types:
        raise UsageError(
            "--subject must be of a type that some system knows, as in user:42. "
            f"The types are: {', '.join(subject_types) or 'none'}."
        )
    names, context = names or list(policy.systems), ReadContext(_get_store_time(home))
    with ThreadPoolExecutor(len(names) or 1) as executor:
        return list(executor.map(lambda name: _diagnose_system(name, policy, home, context, subject, scope), names))


def _load_policy(home: Home) -> Policy:
    """Prefer the file, so that an edit can be tested before it is applied."""
    if home.policy_file.exists() or not get_environment_url("promoter"):
        return load_policy(home.policy_file)
    with home.connect("promoter") as connection:
        return get_current_policy(connection).policy


def normalize_subject_types(policy: Policy) -> Policy:
    """Return `policy` as the store would hold it: applying a policy normalizes each `subject_type`."""
    systems = {
        name: system.model_copy(update={"subject_type": normalize_name(system.subject_type)})
        for name, system in policy.systems.items()
    }
    return policy.model_copy(update={"systems": systems})


def _get_store_time(home: Home) -> datetime:
    """Return an external store's clock if it is reachable, and otherwise this machine's."""
    if not home.is_embedded:
        with suppress(SecondsourceError, psycopg.Error), home.connect("promoter") as connection:
            return get_database_time(connection)
    return datetime.now(UTC)


def _look_up_subject(home: Home, system: System, key: Key, diagnosis: Diagnosis) -> str:
    """Return the subject whose id is the lookup fact of `key`, or "" if there is no such fact."""
    with home.connect("promoter") as promoter:
        lookup_id = get_lookup_ids(promoter, system, [key])[key]
    if not lookup_id:
        diagnosis.notes.append(
            f"the subject has no fact in {key.field}, which lookup_by needs: its drafts wait for one"
        )
    return get_row_key(system, key, lookup_id).subject


def _diagnose_system(
    name: str, policy: Policy, home: Home, context: ReadContext, subject: str | None, scope: str
) -> Diagnosis:
    system, fields = policy.systems[name], policy.get_system_fields(name)
    diagnosis = Diagnosis(name, system.kind, system.max_read_age)
    if not fields:
        diagnosis.notes.append("no field is checked against it")
    if (clock_skew := abs(datetime.now(UTC) - context.get_time())) > MAX_CLOCK_SKEW:
        message = f"this machine's clock differs from the store's by {clock_skew.total_seconds():,.0f} s"
        # A Python checker dates its own reads, usually by this machine's clock.
        (diagnosis.problems if system.kind == "python" else diagnosis.notes).append(message)
    if subject and system.lookup_by and subject.startswith(f"{system.subject_type}:"):
        subject = _look_up_subject(home, system, Key(subject, system.lookup_by, scope), diagnosis)
    is_real_subject = bool(subject and subject.startswith(f"{system.subject_type}:"))
    subject = subject if subject and is_real_subject else f"{system.subject_type}:{PLACEHOLDER_ID}"
    needs_subject = system.kind in ("http", "python") and not is_real_subject
    if needs_subject:
        diagnosis.notes.append(f"it was asked about {subject}, which is made up: name a real one with --subject")
    try:
        with closing(open_checker(name, policy, home.path)) as checker:

            def read_keys(keys: list[tuple[str, str]]) -> pd.DataFrame:
                claims = _build_claims(keys, [name for name in fields if name not in inspection.field_outages])
                return _select_members(checker.read(claims, context), claims["field"], fields)

            inspection = checker.inspect(_build_claims([(subject, scope)], list(fields)), context)
            diagnosis.answers = True
            _report_inspection(inspection, diagnosis, home, context, needs_time=not needs_subject)
            if sample_keys := [(f"{system.subject_type}:{id}", scope) for id, scope in inspection.sample_keys]:
                _report_sample(sample := read_keys(sample_keys), fields, diagnosis)
                if system.where and len(sample) and sample[["value", "error"]].isna().all(axis=None):
                    diagnosis.problems.append("no sampled row both matches `where` and has a value: check its values")
            if is_real_subject:
                _report_subject(read_keys([(subject, scope)]), fields, diagnosis)
    except Outage as outage:
        diagnosis.answers = False
        diagnosis.problems.append(str(outage))
    return diagnosis


def _build_claims(keys: list[tuple[str, str]], field_names: list[str]) -> pd.DataFrame:
    rows = [(subject, name, scope) for subject, scope in keys for name in field_names]
    return pd.DataFrame(rows, columns=["subject", "field", "scope"], dtype="str")


def _select_members(reads: Reads, field_names: pd.Series, fields: dict[str, Field]) -> pd.DataFrame:
    """Return the frame of `reads` with `field_names`. A set's value is one of its members: an invalid one, if any."""
    frame = reads.frame.assign(field=field_names)
    if reads.members is None:
        return frame
    members = reads.members[reads.members["read_value"] != UNREAD_MEMBERS].join(frame["field"], on="key")
    pairs = zip(members["read_value"], members["field"], strict=True)
    members["is_valid"] = [_validate_read(None, value, fields[name]) is None for value, name in pairs]
    values = members.sort_values("is_valid").drop_duplicates("key").set_index("key")["read_value"]
    is_set = frame["field"].map(lambda name: fields[name].is_set).astype(bool) & frame["value"].notna()
    return frame.assign(value=frame["value"].mask(is_set, values.reindex(frame.index)))


def _report_inspection(
    inspection: Inspection, diagnosis: Diagnosis, home: Home, context: ReadContext, *, needs_time: bool
) -> None:
    diagnosis.read_time = inspection.newest
    diagnosis.notes += inspection.notes
    problems = diagnosis.problems
    problems += inspection.problems
    problems += [f"field {name}: {message}" for name, message in inspection.field_outages.items()]
    if inspection.newest:
        diagnosis.age = max(timedelta(), context.get_time() - inspection.newest)
        if diagnosis.age > diagnosis.max_read_age:
            limit = format_duration(diagnosis.max_read_age)
            problems.append(f"its newest data is older than max_read_age ({limit}), so every read is stale")
    elif needs_time:
        problems.append("it gave no valid read_time")
    if inspection.login and _is_store_login(inspection.login, home):
        problems.append(
            f"its login, {inspection.login}, is one of the store's own: a second source needs a separate one"
        )
    if tables := inspection.writable:
        table_list = ", ".join(tables[:3]) + (f" and {len(tables) - 3:,} more" if len(tables) > 3 else "")
        problems.append(f"its login can write to {table_list}: give the checker a login that can only read")


def _validate_read(error: str | None, value: str | None, policy_field: Field) -> str | None:
    """Return why a read with `error` and `value` is invalid for `policy_field`, or None."""
    if pd.notna(error):
        return error
    if pd.notna(value):
        try:
            policy_field.value_type.canonicalize(str(value))
        except ValueError as invalid_value:
            return str(invalid_value)
    return None


def _report_sample(reads: pd.DataFrame, fields: dict[str, Field], diagnosis: Diagnosis) -> None:
    """A field is a problem if most of its sampled values are invalid. Fewer are a note."""
    for name, field_reads in reads.groupby("field"):
        pairs = zip(field_reads["error"], field_reads["value"], strict=True)
        error_counts = Counter(filter(None, (_validate_read(*pair, fields[str(name)]) for pair in pairs)))
        messages = diagnosis.problems if error_counts.total() * 2 > len(field_reads) else diagnosis.notes
        for error, count in error_counts.most_common(3):
            messages.append(f"field {name}: in {count:,} of {len(field_reads):,} sampled rows, {error}")
        if not error_counts and field_reads["value"].isna().all():
            diagnosis.notes.append(f"field {name}: none of {len(field_reads):,} sampled rows has a value")


def _report_subject(reads: pd.DataFrame, fields: dict[str, Field], diagnosis: Diagnosis) -> None:
    for read in reads.to_dict("records"):
        name = read["field"]
        if error := _validate_read(read["error"], read["value"], fields[name]):
            diagnosis.problems.append(f"field {name}: {error}")
        elif read["other_scope"]:
            diagnosis.notes.append(f"field {name}: the subject is known only in another scope; name it with --scope")
        elif pd.isna(read["value"]):
            diagnosis.notes.append(f"field {name}: no value for this subject")


def _is_store_login(login: str, home: Home) -> bool:
    """Compare `login` with the names in this process's configuration, so that it works while the store is down."""
    credentials = home.load_credentials()
    logins, prefixes = {ADMIN_LOGIN}, {credentials.prefix}
    for role in roles.ROLES:
        url = home.find_admin_url(credentials) if role == "admin" else get_environment_url(role)
        with suppress(psycopg.Error):
            logins.add(user := str(conninfo_to_dict(url or "").get("user", "")))
            prefixes.add(user.rpartition(f"_{role}")[0] if role != "admin" else None)
    return login in logins or any(
        login in (roles.build_login_name(prefix, role) for role in roles.LOGINS) or roles.get_group_name(prefix, login)
        for prefix in filter(None, prefixes)
    )
