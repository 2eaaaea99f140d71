"""The stages of the pipeline, as the assets call them.

All that passes between the stages is in the store, so each can be run alone, again after a crash, or by several
workers at once.
"""

import os
import threading
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Self, TypeVar, get_args

from psycopg.errors import DeadlockDetected
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from secondsource.admin.subjects import transfer_pending_subjects
from secondsource.checkers.pool import CheckerPool
from secondsource.checkers.python import ReaderFactory
from secondsource.policy import Policy
from secondsource.progress import OnProgress
from secondsource.promotion.evaluation import evaluate_batch, read_batch
from secondsource.promotion.expiry import expire_facts
from secondsource.promotion.maintenance import maintain_systems
from secondsource.promotion.planning import PlannedCounts, Planner, has_due_facts
from secondsource.promotion.probing import probe_system
from secondsource.promotion.reading import ReadCounts
from secondsource.promotion.reverification import ReverificationResult, build_fact_filter, build_result
from secondsource.promotion.system_reader import SystemReader
from secondsource.rules.check_statistics import EvaluatedCounts
from secondsource.rules.incidents import list_unavailable_fields
from secondsource.store.connection import Connection, connect
from secondsource.store.locks import apply_ledger
from secondsource.store.repositories import batches, incidents, planning
from secondsource.store.repositories.batches import BatchSelection, Job, Stage
from secondsource.store.repositories.expiry import list_fields_with_expired_facts
from secondsource.store.repositories.input_seals import seal_new_inputs
from secondsource.store.repositories.planning import Window
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.repositories.reverification import FactFilter
from secondsource.store.repositories.session_locks import hold_session_lock

__all__ = ["PromotionService", "Window"]

Item = TypeVar("Item")
Result = TypeVar("Result")

# A batch locks its shards while it is evaluated, and a live claim on one of them waits that long.
CHUNK_SIZE = 4_000
# About how many drafts, rechecks or facts a worker's pass takes at most. Claims that arrive meanwhile go next.
SMALL_PASS_SIZE = 1_000
# A pass of more drafts than this seals its inputs in a thread of its own.
LARGE_PASS_SIZE = 100_000
# Each thread holds a batch in memory, and keeps a core busy, in Python or in PostgreSQL.
THREAD_COUNT = min(4, (os.cpu_count() or 1) + 1)
# A probe waits for its system, and needs a connection but little CPU.
MAX_PROBE_THREADS = 16
STAGE_LABELS = {"read": "Reading", "evaluate": "Evaluating", None: "Re-verifying"}

# An owner's long file locks its shards a chunk at a time, and so can deadlock with a worker.
_retry_on_deadlock = retry(retry=retry_if_exception_type(DeadlockDetected), stop=stop_after_attempt(5), reraise=True)

_finish_batch = _retry_on_deadlock(partial(evaluate_batch, applies_rows=True))


@_retry_on_deadlock
def _apply_shards(connection: Connection, shards: list[int]) -> int:
    with batches.open_pipeline_transaction(connection):
        return apply_ledger(connection, shards)


def _group_shards(row_counts: Mapping[int, int], max_row_count: int) -> list[list[int]]:
    """Return the shards of `row_counts` in groups of up to `max_row_count` rows, or of one shard."""
    groups: list[list[int]] = []
    for shard, row_count in row_counts.items():
        if not groups or sum(row_counts[other] for other in groups[-1]) + row_count > max_row_count:
            groups.append([])
        groups[-1].append(shard)
    return groups


class PromotionService:
    """Runs the stages on one store.

    Args:
        url: The promoter's URL.
        home: Where the policy's relative paths start.
        on_progress: Called with a stage's label, the items done, and the total.
        chunk_size: About how many drafts or facts a batch holds.
        reader_factories: Replace the `callable` of `python` systems, by system name.
        systems: Restricts every pass to these systems, where None stands for the drafts that need no read.
    """

    def __init__(
        self,
        url: str,
        home: Path,
        *,
        on_progress: OnProgress | None = None,
        chunk_size: int = CHUNK_SIZE,
        reader_factories: Mapping[str, ReaderFactory] | None = None,
        systems: Collection[str | None] | None = None,
    ) -> None:
        self._url, self._chunk_size = url, chunk_size
        self._systems = systems
        self._on_progress = on_progress or (lambda label, done, total: None)
        self._connection = connect(url)
        self._checkers = CheckerPool(home, reader_factories)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._checkers.close()
        self._connection.close()

    @property
    def connection(self) -> Connection:
        """The promoter's connection."""
        return self._connection

    def reconnect(self) -> None:
        """Replace the connection. The checkers, and the exports that they have loaded, are kept."""
        self._connection.close()
        self._connection = connect(self._url)

    def probe_systems(self, job: Job = "promote", *, is_scheduled: bool = True) -> None:
        """Call `probe_system` for each system, with `is_scheduled`."""
        applied = get_current_policy(self._connection)

        def probe(connection: Connection, system: str) -> None:
            probe_system(SystemReader(connection, self._checkers, applied, system, job), is_scheduled=is_scheduled)

        self._map_in_threads(probe, self._list_systems(applied.policy), MAX_PROBE_THREADS)

    def plan_drafts(self, window: Window | None = None) -> PlannedCounts:
        """Probe the systems, and plan a pass over the pending drafts and due rechecks accepted within `window`."""
        self.probe_systems()
        return self._plan_drafts(window or Window())[0]

    def read_batches(self, job: Job = "promote", window: Window | None = None) -> ReadCounts:
        """Read the systems for every planned batch of `job`, or for those whose drafts were accepted in `window`."""
        counts = self._process_batches(job, "read", read_batch, window)
        return ReadCounts(sum(count.keys for count in counts), sum(count.failed for count in counts))

    def evaluate_batches(self, job: Job = "promote", window: Window | None = None) -> Counter[str]:
        """Evaluate the batches of `job` and `window` that have their reads, and count each reason code."""
        counts = sum(self._process_batches(job, "evaluate", evaluate_batch, window), EvaluatedCounts())
        self.maintain_systems()
        return counts.reasons

    def apply_ledger_rows(self, window: Window | None = None) -> int:
        """Apply every committed ledger row that has yet to take effect, and return their number.

        A shard's rows apply together, so `window` selects the shards with a verdict on a draft accepted within it.
        """
        row_counts = batches.count_unapplied_rows(self._connection, window)
        advance = self._start_progress("Promoting", sum(row_counts.values()))

        def apply_shards(connection: Connection, shards: list[int]) -> int:
            advance(applied_count := _apply_shards(connection, shards))
            return applied_count

        return sum(self._map_in_threads(apply_shards, _group_shards(row_counts, self._chunk_size), THREAD_COUNT))

    def run_small_pass(self) -> tuple[PlannedCounts, Counter[str]]:
        """Plan, read, evaluate and apply the latest drafts in one go. Return the plan's and the verdicts' counts."""
        planned, batch_ids = self._plan_drafts(Window(), SMALL_PASS_SIZE)
        return planned, self._finish_batches(batch_ids).reasons

    def reverify_requested_facts(self) -> Counter[str]:
        """Like `run_small_pass`, for the facts that writers have asked for. Return the count of each reason code."""
        connection = self._connection
        batch_ids = list(batches.get_batch_sizes(connection, BatchSelection("reverify", None, self._systems)))
        self._plan_facts(build_fact_filter(connection, "requested"), SMALL_PASS_SIZE)
        planned_ids = batches.get_batch_sizes(connection, BatchSelection("reverify", None, self._systems))
        return self._finish_batches([batch_id for batch_id in planned_ids if batch_id not in batch_ids]).reasons

    def continue_unfinished_pass(self) -> bool:
        """Finish one batch, or apply one group of rows, that another process has left. Return whether there was any."""
        connection = self._connection
        for job in get_args(Job):
            for batch_id in batches.get_batch_sizes(connection, BatchSelection(job, None, self._systems)):
                if self._finish_batches([batch_id]).reasons:
                    return True
        shard_groups = _group_shards(batches.count_unapplied_rows(connection), SMALL_PASS_SIZE)
        return bool(shard_groups and _apply_shards(connection, shard_groups[0]))

    def maintain_systems(self) -> None:
        """Call `maintain_systems` for the service's systems."""
        maintain_systems(self._connection, self._list_systems(get_current_policy(self._connection).policy))

    def reverify_facts(
        self,
        window: Window | None = None,
        *,
        force: bool = False,
        fields: Sequence[str] = (),
        scopes: Sequence[str] = (),
        subject_ledger_id: int | None = None,
    ) -> ReverificationResult:
        """Re-verify the due facts that pass every filter, and then demote any fact that has expired.

        Args:
            window: Selects facts by when they were verified.
            force: Also select facts that are not due. Those that get no fresh read become due.
            fields: Only these fields, which must be on the route `check`.
            scopes: Only these scopes. "" is unscoped.
            subject_ledger_id: Only the subject of this ledger row. An id keeps the subject out of run configs.
        """
        connection, counts, is_planned = self._connection, EvaluatedCounts(), False
        fact_filter = build_fact_filter(
            connection, "all" if force else "due", window, fields, scopes, subject_ledger_id
        )
        self.probe_systems("reverify")
        while not is_planned:
            self.apply_ledger_rows()
            # What another run planned is finished first, or both would select the same facts.
            is_planned = self._plan_facts(fact_filter)
            counts += sum(self._process_batches("reverify", None, _finish_batch, None), EvaluatedCounts())
        result = build_result(connection, fact_filter, counts)
        expire_facts(connection)
        return result

    def count_pending_drafts(self) -> int:
        """Return the number of drafts that have no verdict."""
        return batches.count_pending_drafts(self._connection)

    def has_due_facts(self) -> bool:
        """Return whether any fact is due for re-verification, or has expired."""
        policy = get_current_policy(self._connection).policy
        return has_due_facts(self._connection, policy) or bool(list_fields_with_expired_facts(self._connection, policy))

    def _plan_drafts(self, window: Window, max_size: int | None = None) -> tuple[PlannedCounts, list[int]]:
        """Expired facts are demoted first, so that they block no draft."""
        transfer_pending_subjects(self._connection)
        expire_facts(self._connection)
        with self._connection.transaction():
            planning.acquire_planning_lock(self._connection)
            return self._create_planner(max_size).plan_drafts(window)

    def _plan_facts(self, fact_filter: FactFilter, max_size: int | None = None) -> bool:
        """Return False, with nothing planned, while a run has batches. A worker's small pass ignores those."""
        connection, lock_name = self._connection, "plan requests" if max_size else "plan facts"
        with hold_session_lock(connection, lock_name), batches.open_pipeline_transaction(connection):
            if not max_size and batches.get_batch_sizes(connection, BatchSelection("reverify", None, self._systems)):
                return False
            self._create_planner(max_size).plan_facts(fact_filter)
            return True

    def _finish_batches(self, batch_ids: Iterable[int]) -> EvaluatedCounts:
        """Finish those of `batch_ids` that no other process holds."""
        counts = EvaluatedCounts()
        for batch_id in batch_ids:
            with batches.lock_batch(self._connection, batch_id, wait=False) as is_locked:
                if is_locked:
                    counts += _finish_batch(self._connection, self._checkers, batch_id)
        return counts

    def _list_systems(self, policy: Policy) -> list[str]:
        return [system for system in policy.systems if self._systems is None or system in self._systems]

    def _create_planner(self, max_size: int | None) -> Planner:
        applied = get_current_policy(self._connection)
        batch_sizes: dict[str | None, int] = {}
        if self._systems is None or None in self._systems:
            batch_sizes[None] = self._chunk_size
        for system in self._list_systems(applied.policy):
            batch_sizes[system] = min(self._chunk_size, self._checkers.get_checker(applied, system).chunk_size)
        unavailable_fields = list_unavailable_fields(applied.policy, incidents.list_incidents(self._connection))
        return Planner(self._connection, applied.policy, batch_sizes, unavailable_fields, max_size)

    def _process_batches(
        self,
        job: Job,
        stage: Stage | None,
        process: Callable[[Connection, CheckerPool, int], Result],
        window: Window | None,
    ) -> list[Result]:
        batch_ids = batches.list_batches_in_window(self._connection, window) if window else None
        selection = BatchSelection(job, stage, self._systems, batch_ids)
        sizes = batches.get_batch_sizes(self._connection, selection)
        advance, should_stop = self._start_progress(STAGE_LABELS[stage], sum(sizes.values())), threading.Event()
        results: list[Result] = []

        @_retry_on_deadlock
        def process_until_empty(connection: Connection, thread_index: int) -> None:
            # The run seals its inputs when it ends. A large pass seals them here, while a core is still idle.
            if thread_index == 1 and job == "promote" and sum(sizes.values()) > LARGE_PASS_SIZE:
                seal_new_inputs(connection)
            with closing(batches.dequeue_batches(connection, selection)) as dequeued:
                for batch_id, size in dequeued:
                    if should_stop.is_set():
                        break
                    results.append(process(connection, self._checkers, batch_id))
                    advance(size)

        thread_indexes = range(min(THREAD_COUNT, len(sizes)))
        self._map_in_threads(process_until_empty, thread_indexes, THREAD_COUNT, on_exit=should_stop.set)
        return results

    def _map_in_threads(
        self,
        function: Callable[[Connection, Item], Result],
        items: Sequence[Item],
        thread_count: int,
        on_exit: Callable[[], object] | None = None,
    ) -> list[Result]:
        """Call `function` on each of `items` with a connection of its own, in up to `thread_count` threads.

        `on_exit` is called before the threads are joined. A single item needs no thread, and uses
        the service's connection: a new one costs more than a small pass, and has no cached plans.
        """
        if len(items) <= 1:
            return [function(self._connection, item) for item in items]

        def call_with_connection(item: Item) -> Result:
            with connect(self._url) as connection:
                return function(connection, item)

        with ThreadPoolExecutor(thread_count) as executor:
            try:
                return list(executor.map(call_with_connection, items))
            finally:
                if on_exit:
                    on_exit()

    def _start_progress(self, label: str, total: int) -> Callable[[int], None]:
        steps: list[int] = []

        def advance(step: int) -> None:
            steps.append(step)
            self._on_progress(label, sum(steps), total)

        if total:
            advance(0)
        return advance
