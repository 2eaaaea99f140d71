"""The queries of `export_versions.sql`."""

import hashlib
import json
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import NamedTuple

from secondsource.policy import Policy
from secondsource.rules.export_versions import VersionHistory
from secondsource.store.connection import Connection
from secondsource.store.query_files import load_queries

SQL = load_queries("export_versions")

# These have no effect on what is read from the export.
UNRELATED_SETTINGS = {"max_read_age", "why", "budget", "timeout", "hold"}


@dataclass(frozen=True)
class ExportVersion:
    """One content of the export of `system`, as it is read under the settings with this `settings_digest`."""

    system: str
    settings_digest: str
    content_digest: str


class RevertedExport(NamedTuple):
    """`is_approved` is None while the case is open."""

    content_digest: str
    modified_at: datetime
    case_id: int
    is_approved: bool | None


def identify_version(policy: Policy, system: str, content_digest: str) -> ExportVersion:
    """Return the version of the export of `system` that has `content_digest` under the settings in `policy`."""
    settings = policy.systems[system].model_dump(mode="json", exclude=UNRELATED_SETTINGS, exclude_defaults=True)
    columns = {name: field.column for name, field in policy.get_system_fields(system).items()}
    settings_digest = hashlib.sha256(json.dumps([settings, columns], sort_keys=True).encode()).hexdigest()
    return ExportVersion(system, settings_digest, content_digest)


def get_version_history(connection: Connection, version: ExportVersion) -> VersionHistory:
    """Return the export's current version, and what is known of `version`."""
    (row,) = connection.execute(SQL["get_version_history"], asdict(version))
    return VersionHistory(*row)


def get_current_version(connection: Connection, policy: Policy, system: str) -> tuple[str | None, datetime | None]:
    """Return the content digest of the current version of the export of `system`, and when it became current."""
    history = get_version_history(connection, identify_version(policy, system, ""))
    return history.current_digest, history.current_since


def set_current_version(
    connection: Connection, version: ExportVersion, read_time: datetime, *, keeps_superseded: bool
) -> None:
    """Make `version` current as of `read_time`. Its predecessor is remembered only with `keeps_superseded`."""
    parameters = {**asdict(version), "read_time": read_time, "keeps_superseded": keeps_superseded}
    connection.execute(SQL["set_current_version"], parameters)


def get_reverted_export(connection: Connection, system: str) -> RevertedExport | None:
    """Return the superseded version that the export of `system` has gone back to, if it has."""
    row = connection.execute(SQL["get_reverted_export"], {"system": system}).fetchone()
    return RevertedExport(*row) if row else None


def add_reverted_export(connection: Connection, version: ExportVersion, modified_at: datetime, case_id: int) -> None:
    """Record that the export went back to `version` at `modified_at`, which the case `case_id` is to settle."""
    connection.execute(SQL["add_reverted_export"], {**asdict(version), "modified_at": modified_at, "case_id": case_id})


def delete_reverted_export(connection: Connection, system: str) -> None:
    """Record that the export of `system` is no longer a superseded version."""
    connection.execute(SQL["delete_reverted_export"], {"system": system})
