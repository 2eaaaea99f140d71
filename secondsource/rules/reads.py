"""A system's answer for a key, and what it says about the key's fact."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from secondsource.policy import Policy
from secondsource.rules.export_versions import CurrentVersion
from secondsource.rules.field_values import FieldValues
from secondsource.rules.records import Cause, Key, KeyState, Record
from secondsource.values import Comparison


class Read(Record, frozen=True):
    """A checker's answer for a key.

    Attributes:
        value: The raw text, or None for no value. Beside an `error`, the invalid text. For a set, a summary.
        read_time: When the answer was current. For no row, the system's newest valid time, if it has one.
        is_other_scope: The system knows the subject only in another scope.
        is_outage: The `error` is the system's or the field's, not the key's.
        members: For a set, the raw text and the read time of each member.
        lacks_member: The system's set lacks the member that is being evaluated.
        lookup_id: Under `lookup_by`, the id that was asked for. It is empty if the subject lacks its lookup fact.
    """

    value: str | None
    read_time: datetime | None
    error: str | None = None
    is_other_scope: bool = False
    is_outage: bool = False
    members: tuple[tuple[str, datetime], ...] = ()
    lacks_member: bool = False
    lookup_id: str | None = None


class Fetch(Record, frozen=True):
    """What the reads of one call of a checker share.

    Attributes:
        fetched_at: When the call began.
        newest: The system's newest valid read time.
        export_digest: For an export, a digest of its content.
    """

    fetched_at: datetime
    newest: datetime | None = None
    export_digest: str | None = None


@dataclass(frozen=True, slots=True)
class CheckContext:
    """What the keys of one field share when the reads of one `fetch` are evaluated.

    Attributes:
        stale_before: A read from before this time is stale.
        is_live: The system's `read_time` is "live".
        is_current_export: The reads are of the export's current version.
        has_newer_export: Another version of the export has been read since.
    """

    values: FieldValues
    system: str
    fetch: Fetch
    now: datetime
    stale_before: datetime
    pending_for: timedelta
    is_live: bool = False
    is_current_export: bool = False
    has_newer_export: bool = False


def build_context(
    policy: Policy, field: str, fetch: Fetch, now: datetime, current_version: CurrentVersion | None = None
) -> CheckContext:
    """Return the context of `field` at `now`. `current_version` is that of an export."""
    settings = policy.fields[field]
    assert settings.system
    system = policy.systems[settings.system]
    is_current = current_version is not None and current_version.digest == fetch.export_digest
    return CheckContext(
        FieldValues(settings, now.year),
        settings.system,
        fetch,
        now,
        now - system.max_read_age,
        policy.sources.pending_for,
        is_live=system.read_time == "live",
        is_current_export=is_current,
        has_newer_export=current_version is not None and not is_current and fetch.fetched_at < current_version.since,
    )


class Evidence(Record, frozen=True):
    """A `read` beside the `state` of one key, or of one member of a set.

    Attributes:
        observed: The canonical form of the read's value, if it has one.
        error: Why the read is unusable.
        fact_value: The canonical form of the fact under the current policy.
        fact_comparison: Of the fact with the read's value, if there are both and the read has no `error`.
        is_newer_than_fact: The read may demote the fact.
    """

    key: Key
    state: KeyState
    read: Read
    observed: str | None
    error: str | None
    is_stale: bool
    fact_value: str | None = None
    fact_comparison: Comparison | None = None
    is_newer_than_fact: bool = False

    @property
    def is_usable(self) -> bool:
        """Whether the read is fresh, and has no error."""
        return not (self.error or self.is_stale)

    @property
    def confirms_fact(self) -> bool:
        """Whether a fresh read holds the fact's value."""
        return self.fact_comparison is Comparison.SAME and not self.is_stale

    @property
    def contradicts_fact(self) -> bool:
        """Whether a fresh read that is newer than the fact differs from it."""
        return self.is_newer_than_fact and self.fact_comparison is Comparison.DIFFERENT and not self.is_stale

    @property
    def lacks_fact(self) -> bool:
        """Whether the key has a fact, and a fresh read has no value in its scope."""
        return self.read.value is None and bool(self.state.facts) and self.is_usable

    @property
    def observed_text(self) -> str | None:
        """The read's value as the ledger shows it: in canonical form, or as raw text if it does not parse."""
        return self.observed or (self.read.value and self.read.value.strip())


def get_read_error(values: FieldValues, read: Read) -> str | None:
    """Return why `read` of one value is unusable, or None. A value that its enum lacks is only a different value."""
    if read.error or read.value is None or read.lacks_member or values.parse(read.value):
        return read.error
    error = values.get_parse_error(read.value)
    return error and f"the system's value does not parse as the field's type: {error}"


def assess_read(context: CheckContext, key: Key, state: KeyState, read: Read) -> Evidence:
    """Return what `read` says about `key`. For a set, `state` and `read` are those of one member."""
    values, fact = context.values, state.fact
    observed = None if read.value is None or read.error or read.lacks_member else values.parse(read.value)
    error = None if observed else get_read_error(values, read)
    is_stale = read.read_time is not None and read.read_time < context.stale_before
    if fact is None:
        return Evidence(key, state, read, observed, error, is_stale)

    fact_value, comparison = values.parse_stored(fact.value), None
    if read.value is not None and not error:
        comparison = compare_with_read(values, state, values.format_fact(fact), fact_value, read, observed)
    is_newer = is_read_newer(context, read, fact.verified_at) or any(
        pending.cause == Cause.UNCONFIRMED for pending in state.pending_reads
    )
    return Evidence(key, state, read, observed, error, is_stale, fact_value, comparison, is_newer)


def compare_with_read(
    values: FieldValues, state: KeyState, text: str, asserted: str | None, read: Read, observed: str | None
) -> Comparison:
    """Compare the raw `text` with `read`, whose canonical forms are `asserted` and `observed`.

    A reviewer's latest ruling in `state` on a close pair overrides the type's comparison.
    """
    if asserted is None or observed is None or read.value is None:
        return Comparison.DIFFERENT
    if asserted == observed:
        return Comparison.SAME
    comparison = values.compare_texts(text, read.value)
    if comparison is Comparison.CLOSE:
        for ruling in reversed(state.rulings):
            if (ruling.asserted, ruling.observed) == (asserted, observed):
                return Comparison.SAME if ruling.is_same else Comparison.DIFFERENT
    return comparison


def is_read_newer(context: CheckContext, read: Read, other_time: datetime) -> bool:
    """Return whether `read` is newer than `other_time`. The current version of an export wins a tie."""
    if read.read_time is None:
        return False
    return read.read_time > other_time or (read.read_time == other_time and context.is_current_export)
