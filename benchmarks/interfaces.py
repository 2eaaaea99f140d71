"""Times every command, client call, page and MCP tool on a store that `workloads.write_check_workload` filled."""

import asyncio
import statistics
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime

from mcp import Client

from benchmarks import fixtures
from benchmarks.harness import promote_drafts, run_command, time_call
from benchmarks.review import list_case_ids, open_review_client, time_page
from secondsource import Binding, Claim, Memory, Owner, Writer
from secondsource.client.langgraph import FactStore
from secondsource.client.mcp import build_server
from secondsource.home import Home
from secondsource.review.corrections import retract_fact

CALL_ROUND_COUNT = 15
CONFLICTING_VOTES = (("Oslo", "site:a"), ("Oslo", "site:b"), ("Rome", "site:c"), ("Rome", "site:d"))
# Each is run once, in this order. {subject} has a fact, from the source {source}.
COMMANDS = (
    *("init", "doctor", "facts", "facts {subject}", "facts {subject} --as-of {now}", "facts --as-of {now}"),
    *("facts --scope acme", "drafts", "drafts --pending", "drafts {subject}", "decisions", "decisions {subject}"),
    *("decisions --newest-first", "decisions --reason DROP_RETRACTED", "quarantine", "explain {subject}"),
    *("report", "report --scope acme", "health", "metrics", "url writer", "review list", "review show {case}"),
    *("review approve {case} --value Oslo --as benchmark", "review reopen {case} --as benchmark"),
    *("review reject {case} --as benchmark", "sources list", "sources list --group-by root", "sources list {source}"),
    *("sources link {source} site:z", "sources unlink {source} site:z", "sources revoke {source}"),
    *("sources restore {source}", "reverify", "reverify --force --subject {subject}", "requeue --since {now}"),
    *("retract {subject} plan --as benchmark", "forget {subject} --plan", "forget {subject}", "audit head"),
    "audit verify",
)

Timings = Iterator[tuple[str, float]]


def time_interfaces(home: Home) -> dict[str, float]:
    """Return the seconds of each interface on `home`, by label. It changes a few of the store's facts."""
    with home.connect("admin") as admin:
        rows = fixtures.run_statement(admin, "list_fact_subjects", limit=2 + CALL_ROUND_COUNT)
    command_subject, subject, *retracted_subjects = (name for (name,) in rows)
    with Writer(home.get_url("writer")) as writer, Memory(home.get_url("answer")) as memory:
        assert all(writer.record_claims(Claim("team:1", "city", *vote) for vote in CONFLICTING_VOTES))
        promote_drafts(home)
        (case_id,) = list_case_ids(home, "city", "team:1")
        return {
            **dict(_time_pages(home, subject, case_id)),
            **dict(_time_commands(home, command_subject, case_id)),
            **dict(_time_client_calls(home, writer, memory, subject, retracted_subjects)),
            **asyncio.run(_time_mcp_tools(writer, memory, subject)),
        }


def _time_commands(home: Home, subject: str, case_id: int) -> Timings:
    names = {"subject": subject, "source": subject.replace("user", "message"), "case": case_id}
    for command in COMMANDS:
        arguments = command.format(**names, now=datetime.now(UTC).isoformat()).split()
        label = command.format(**{name: name.upper() for name in names}, now="TIME").removesuffix(" --as benchmark")
        yield f"`{label}`", run_command(home, *arguments).seconds


def _time_pages(home: Home, subject: str, case_id: int) -> Timings:
    paths = {
        "queue": "/",
        "case": f"/cases/{case_id}",
        "console": f"/console?subject={subject}",
        "console, suggestions": "/console?subject=user:",
    }
    with open_review_client(home) as client:
        for label, path in paths.items():
            yield f"page: {label}", time_page(client, path, CALL_ROUND_COUNT)


def _time_client_calls(home: Home, writer: Writer, memory: Memory, subject: str, retracted: list[str]) -> Timings:
    store = FactStore(writer, memory, Binding("chat:1", subject, subject_types=["user"]))
    namespace = tuple(subject.split(":"))
    with Owner(home.get_url("owner", owner="app")) as owner, home.connect("reviewer") as reviewer:
        calls: dict[str, Callable[[], object]] = {
            "recall": lambda: memory.recall(subject),
            "recall_many": lambda: memory.recall_many(retracted),
            "record_claim": lambda: writer.record_claim(subject, "plan", "pro", "chat:1", parent_source_id=subject),
            "record_retraction": lambda: writer.record_retraction(subject, "plan", "pro", subject),
            "record_source": lambda: writer.record_source("chat:2", subject),
            "request_reverification": lambda: writer.request_reverification(subject),
            "record_value and clear_value": lambda: (
                owner.record_value(subject, "city", "Oslo") and owner.clear_value(subject, "city")
            ),
            "FactStore.get": lambda: store.get(namespace, "plan"),
            "FactStore.search": lambda: store.search(("user",)),
            "FactStore.list_namespaces": lambda: store.list_namespaces(max_depth=1),
            "a reviewer's retraction": lambda: retract_fact(reviewer, retracted.pop(), "plan", "benchmark"),
        }
        for label, call in calls.items():
            yield label, time_call(lambda call=call: _require_truthy(call()), CALL_ROUND_COUNT)


def _require_truthy(result: object) -> None:
    assert result, result


async def _time_mcp_tools(writer: Writer, memory: Memory, subject: str) -> dict[str, float]:
    claim = {"subject": subject, "field": "plan", "value": "pro"}
    tools = {"list_fields": {}, "recall": {"subject": subject}, "record_claim": claim, "record_retraction": claim}
    timings = {}
    async with Client(build_server(writer, memory, Binding("chat:1", subject, subjects=[subject]))) as client:
        for tool, arguments in tools.items():
            durations = []
            for _ in range(CALL_ROUND_COUNT):
                started_at = time.perf_counter()
                assert not (await client.call_tool(tool, arguments)).is_error
                durations.append(time.perf_counter() - started_at)
            timings[f"MCP: {tool}"] = statistics.median(durations)
    return timings
