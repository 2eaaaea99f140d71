"""The versions of each system's export."""

import hashlib
import json
from datetime import datetime

from secondsource.policy import Policy
from secondsource.rules.export_versions import CurrentVersion
from secondsource.store.connection import Connection, fetch_rows, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("export_versions")

# These have no effect on what is read from the export.
UNRELATED_SETTINGS = {"max_read_age", "why", "budget", "timeout", "hold"}


class ExportVersions:
    """The contents that the export of `system` has had, as it is read under its settings in `policy`."""

    def __init__(self, connection: Connection, policy: Policy, system: str) -> None:
        settings = policy.systems[system].model_dump(mode="json", exclude=UNRELATED_SETTINGS, exclude_defaults=True)
        # Stored digests have the bare `column` of a field with no `currency_column`.
        columns = {
            name: [field.column, field.currency_column] if field.currency_column else field.column
            for name, field in policy.get_system_fields(system).items()
        }
        digest = hashlib.sha256(json.dumps([settings, columns], sort_keys=True).encode()).hexdigest()
        self._connection, self._parameters = connection, {"system": system, "settings_digest": digest}
        self._keeps_superseded = policy.systems[system].read_time == "modified"

    def get_current(self) -> CurrentVersion | None:
        """Return the current version, or None if the export has not been read."""
        return next(iter(fetch_rows(self._connection, CurrentVersion, SQL["get_current"], self._parameters)), None)

    def is_superseded(self, digest: str) -> bool:
        """Return whether the content `digest` is that of an earlier version. Only "modified" remembers those."""
        parameters = self._parameters | {"digest": digest}
        return self._keeps_superseded and fetch_value(self._connection, SQL["is_superseded"], parameters)

    def set_current(self, digest: str, read_time: datetime, *, has_line_break: bool) -> None:
        """Make the content `digest` current as of `read_time`."""
        version = {"digest": digest, "read_time": read_time, "has_line_break": has_line_break}
        self._connection.execute(SQL["set_current"], {**self._parameters, **version, "keeps": self._keeps_superseded})
