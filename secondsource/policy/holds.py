"""The policy's `hold` tables, of a system or a field."""

from typing import Annotated, NamedTuple

from secondsource.policy.section import Key, Section

Count = Annotated[int, Key(ge=1, le=1_000_000_000)]
Share = Annotated[float, Key(gt=0, le=1)]


class HoldThresholds(NamedTuple):
    """The thresholds in force for one field."""

    small_window: int = 20
    small_share: float = 0.8
    large_window: int = 500
    large_share: float = 0.2
    large_count: int = 100


def _format_description(name: str, description: str) -> str:
    return f"{description} Without it, the system's setting applies, or else {HoldThresholds._field_defaults[name]}."


class Hold(Section):
    """When a control sample of a field's facts opens a hold. A fact is at risk if the data contradicts or lacks it."""

    small_window: Count | None = Key(
        default=None, description=_format_description("small_window", "The size of the small control sample.")
    )
    small_share: Share | None = Key(
        default=None,
        description=_format_description("small_share", "A hold opens if at least this share of a sample is at risk."),
    )
    large_window: Count | None = Key(
        default=None, description=_format_description("large_window", "The size of the full control sample.")
    )
    large_share: Share | None = Key(
        default=None,
        description=_format_description("large_share", "A hold also opens if over this share of a sample is at risk."),
    )
    large_count: Count | None = Key(
        default=None,
        description=_format_description("large_count", "For that, over this many facts must be at risk too."),
    )


def resolve_thresholds(system_hold: Hold, field_hold: Hold) -> HoldThresholds:
    """Return the defaults, overridden by `system_hold` and then by `field_hold`."""
    return HoldThresholds(**system_hold.model_dump(exclude_none=True) | field_hold.model_dump(exclude_none=True))
