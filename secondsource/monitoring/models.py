"""The inputs and outputs of a health check."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Literal

from secondsource.home import Home
from secondsource.monitoring.runbook import get_runbook_entry
from secondsource.policy import Policy
from secondsource.policy.health import Health
from secondsource.store.connection import Connection

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class HealthCheckContext:
    """What a check evaluates. It may write through `connection` only if `may_write`, which a pipeline run sets."""

    connection: Connection
    policy: Policy
    now: datetime
    may_write: bool
    home: Home | None = None

    @property
    def thresholds(self) -> Health:
        """The policy's `[health]` table."""
        return self.policy.health

    @property
    def systems(self) -> list[str]:
        """The names of the systems that at least one field is checked against."""
        return [name for name in sorted(self.policy.systems) if self.policy.get_system_fields(name)]


@dataclass(frozen=True)
class Finding:
    """A check's verdict on one system.

    Attributes:
        system: The system or field that it is about, or None for the whole store.
        passed: Whether the check passed.
        detail: The explanation. It is sent to alerts and Dagster, so it must hold no subject, value or person's name.
        private_detail: Text that is shown only on a terminal, and may name a person.
    """

    system: str | None
    passed: bool
    detail: str
    private_detail: str = ""


@dataclass(frozen=True)
class HealthCheck:
    """The definition of a health check.

    Attributes:
        name: The public name, which is also its heading in the runbook.
        evaluate: The function `check_<name>`, which yields one item for each unit of `granularity`.
        asset: The Dagster asset that it is attached to, or None if only `health` runs it.
        severity: Only a failed `error` makes `health` exit with status 1.
        granularity: What each finding is about.
    """

    name: str
    evaluate: Callable[[HealthCheckContext], Iterable[Finding]]
    asset: str | None
    severity: Severity = "error"
    granularity: Literal["system", "field", "store"] = "system"


@dataclass(frozen=True)
class HealthCheckResult:
    """A `Finding` with its check's metadata. An acknowledged failure has `passed` and `acknowledged_until` set.

    `runbook` is the URL of the check's entry, or "" if the policy has no `runbook_url`.
    """

    check: str
    system: str | None
    passed: bool
    severity: Severity
    detail: str
    runbook: str = ""
    acknowledged_until: datetime | None = None
    private_detail: str = ""

    def to_json(self) -> dict[str, Any]:
        """Return the line of `health --json`. Its `detail` includes `private_detail`, so it is for a terminal only."""
        line, entry = asdict(self), get_runbook_entry(self.check)
        line |= {"system": self.system or "", "detail": f"{self.detail} {line.pop('private_detail')}".strip()}
        return line | {"meaning": entry.meaning, "diagnosis": entry.diagnosis, "advice": entry.fix}


def skip_small_sample(system: str | None, sample_size: int, min_sample_size: int, unit: str) -> Finding:
    """Return a passing finding which says that `system` has only `sample_size` of `min_sample_size`, in `unit`."""
    return Finding(system, True, f"Too small a sample: {sample_size:,} of the {min_sample_size:,} {unit} needed.")
