"""Drives a home and its store from the test process."""

import csv
import io
import json
import os
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import tomlkit
from psycopg.rows import dict_row

from secondsource import cli
from secondsource.admin.setup import set_up_store
from secondsource.home import Home
from secondsource.promotion.job import run_promote_job
from secondsource.store.repositories.input_seals import seal_new_inputs
from support.inputs import get_time_ago, make_export_system

EXECUTABLE_PATH = str(Path(sys.executable).with_name("secondsource"))


@dataclass
class CommandResult:
    status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)

    @property
    def rows(self):
        return [json.loads(line) for line in self.stdout.splitlines()]

    def assert_status(self, status):
        assert status is None or self.status == status, f"exit status {self.status}\n{self.stdout}{self.stderr}"
        return self


def _drop_none_values(table):
    if not isinstance(table, dict):
        return table
    return {key: _drop_none_values(value) for key, value in table.items() if value is not None}


# The admin URL of each home with an external store. It replaces $SECONDSOURCE_ADMIN_URL, which can name only one.
ADMIN_URLS = {}
_get_environment_admin_url = Home._get_external_admin_url
Home._get_external_admin_url = lambda home: _get_environment_admin_url(home) or ADMIN_URLS.get(home.path)


class Harness:
    """The home at `path`. Its store is at `admin_url`, or else embedded."""

    def __init__(self, path, admin_url=None):
        self.home = Home(path)
        self.path = self.home.path
        if admin_url:
            ADMIN_URLS[self.path] = admin_url
        self._connections = ExitStack()

    def close(self):
        self._connections.close()

    def write_policy(self, fields, *, systems=None, sources=None, **tables):
        """Write a policy of `fields` and `tables`, by default with no rate limit and an export for each system."""
        system_names = {field["system"] for field in fields.values() if field.get("system")}
        systems = {name: make_export_system(name) for name in sorted(system_names)} | (systems or {})
        document = {"sources": {"rate_limit": "none"} | (sources or {}), "systems": systems, "fields": fields}
        self.home.policy_file.write_text(tomlkit.dumps(_drop_none_values(document | tables)), "utf-8")

    def apply_policy(self, fields, **tables):
        """Write a policy of `fields` and `tables`, apply it as `init` does, and return the changes."""
        self.write_policy(fields, **tables)
        return set_up_store(self.home).changes

    def write_csv(self, name, rows):
        with (self.path / name).open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list({column: None for row in rows for column in row}))
            writer.writeheader()
            writer.writerows(rows)
        return self.path / name

    def write_export(self, rows, *, as_of=None, system="crm"):
        """Write the export of `system` from `rows`, a list or a dict by id. `as_of` defaults to the current time."""
        if isinstance(rows, dict):
            rows = [{"id": id, **columns} for id, columns in rows.items()]
        return self.write_csv(f"{system}.csv", [{"as_of": as_of or get_time_ago(seconds=0)} | row for row in rows])

    def write_claims(self, claims, name="claims.jsonl"):
        (self.path / name).write_text("".join(json.dumps(claim, default=str) + "\n" for claim in claims))
        return self.path / name

    def record_claims(self, claims, *, owner=None, refused=0):
        """Ingest `claims` as the writer or as `owner`, and assert the count `refused` unless it is None."""
        from secondsource.ingest.service import ingest_file

        url = self.home.get_url("owner", owner=owner) if owner else self.home.get_url("writer")
        refusals = []
        summary = ingest_file(
            url, self.write_claims(claims), owner=bool(owner), on_refused=lambda *row: refusals.append(row)
        )
        assert refused in (None, summary.refused), refusals
        return summary

    def open_pipeline(self, **options):
        from secondsource.promotion.service import PromotionService

        return PromotionService(self.home.get_url("promoter"), self.path, **options)

    def run_pipeline(self, claims=(), **options):
        """Record `claims`, run the job `promote` and seal its inputs. Return the count of each reason code."""
        if claims:
            self.record_claims(claims)
        with self.open_pipeline(**options) as service:
            reason_counts = run_promote_job(service)
        with self.home.connect("promoter") as promoter:
            seal_new_inputs(promoter)
        return reason_counts

    def reverify_facts(self, *, force=False, window=None):
        with self.open_pipeline() as service:
            return service.reverify_facts(window, force=force).reasons

    def connect(self, role, **login):
        """Return a connection as `role`, which is closed when the test ends."""
        return self._connections.enter_context(self.home.connect(role, **login))

    def execute_sql(self, statement, parameters=None, *, role="admin"):
        """Execute `statement` as `role`, and return its rows as dicts."""
        with self.home.connect(role) as connection, connection.cursor(row_factory=dict_row) as cursor:
            cursor.execute(statement, parameters)
            return cursor.fetchall() if cursor.description is not None else []

    def get_facts(self, field=None, scope=None):
        """Return each subject's value. `field` and `scope` must select at most one fact for each subject."""
        rows = self.execute_sql("select subject, field, scope, value from memory_readonly")
        rows = [row for row in rows if field in (None, row["field"]) and scope in (None, row["scope"])]
        facts = {row["subject"]: row["value"] for row in rows}
        assert len(facts) == len(rows), "a subject has several facts: pass field or scope"
        return facts

    def get_decisions(self, **filters):
        """Return the rows of `decisions --json` that match `filters`."""
        return [row for row in self.run_command("decisions", "--json").rows if filters.items() <= row.items()]

    def get_reasons(self, **filters):
        """Return the reason codes of the decisions that match `filters`, by subject and oldest first."""
        codes = defaultdict(list)
        for row in self.get_decisions(**filters):
            codes[row["subject"]].append(row["reason_code"])
        return dict(codes)

    def run_command(self, *arguments, status=0):
        """Run the CLI with `arguments` in this process, and assert the exit `status` unless it is None."""
        stdout, stderr = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
        with redirect_stdout(stdout), redirect_stderr(stderr):
            exit_status = cli.run_command(["--home", str(self.path), *map(str, arguments)])
        return CommandResult(
            exit_status, stdout.buffer.getvalue().decode(), stderr.buffer.getvalue().decode()
        ).assert_status(status)

    def spawn_command(self, *arguments, env=None, prefix=(), **options):
        """Start the CLI with `arguments` in a new process group, and return the process."""
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
        admin_variable = {"SECONDSOURCE_ADMIN_URL": ADMIN_URLS[self.path]} if self.path in ADMIN_URLS else {}
        environment = admin_variable | os.environ | {"SECONDSOURCE_HOME": str(self.path)} | (env or {})
        command = [*prefix, EXECUTABLE_PATH, *map(str, arguments)]
        return subprocess.Popen(command, env=environment, start_new_session=True, **options)

    def run_subprocess(self, *arguments, status=0, **options):
        """Like `run_command`, in a subprocess."""
        process = self.spawn_command(*arguments, **options)
        stdout, stderr = process.communicate()
        return CommandResult(process.returncode, stdout, stderr).assert_status(status)
