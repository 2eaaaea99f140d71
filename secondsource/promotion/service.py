"""The stages of the pipeline, as the assets call them.

All that passes between the stages is in the store, so each can be run alone, again after a crash, or by several
workers at once.
"""

import os
import threading
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self, TypeVar

from psycopg.errors import DeadlockDetected
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from secondsource.checkers.pool import CheckerPool
from secondsource.checkers.python import ReaderFactory
from secondsource.policy import Policy
from secondsource.progress import OnProgress
from secondsource.promotion import holds
from secondsource.promotion.evaluation import EvaluatedCounts, evaluate_batch
from secondsource.promotion.expiry import expire_facts
from secondsource.promotion.planning import PlannedCounts, Planner, has_due_facts
from secondsource.promotion.probing import list_unavailable_fields, probe_system
from secondsource.promotion.reading import ReadCounts, read_batch
from secondsource.promotion.reverification import ReverificationResult, build_fact_filter, settle_remaining_facts
from secondsource.promotion.system_reader import SystemReader
from secondsource.store.connection import Connection, connect
from secondsource.store.locks import SHARDS, apply_ledger
from secondsource.store.repositories import batches, planning, reverification
from secondsource.store.repositories.batches import BatchSelection, Job, Stage
from secondsource.store.repositories.expiry import list_fields_with_expired_facts
from secondsource.store.repositories.input_seals import seal_new_inputs
from secondsource.store.repositories.planning import Window
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.repositories.reverification import Selection

__all__ = ["PromotionService", "Window"]

Item = TypeVar("Item")
Result = TypeVar("Result")

CHUNK_SIZE = 100_000
# Each thread holds a batch in memory, and keeps a core busy, in Python or in PostgreSQL.
THREAD_COUNT = min(4, (os.cpu_count() or 1) + 1)
# A probe waits for its system, and needs a connection but little CPU.
MAX_PROBE_THREADS = 16
STAGE_LABELS = {"read": "Reading", "evaluate": "Evaluating"}

# An owner's long file locks its shards a chunk at a time, and so can deadlock with a worker.
_retry_on_deadlock = retry(retry=retry_if_exception_type(DeadlockDetected), stop=stop_after_attempt(5), reraise=True)


class PromotionService:
    """Runs the stages on one store.

    Args:
        url: The promoter's URL.
        home: Where the policy's relative paths start.
        on_progress: Called with a stage's label, the items done, and the total.
        chunk_size: About how many drafts or facts a batch holds.
        reader_factories: Replace the `callable` of `python` systems, by system name.
        systems: Restricts every pass to these systems, where None stands for the drafts that need no read.
        waits_for_other_runs: Whether a stage waits for the batches that another process holds.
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
        waits_for_other_runs: bool = True,
    ) -> None:
        self._url, self._chunk_size = url, chunk_size
        self._systems, self._waits_for_other_runs = systems, waits_for_other_runs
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

    def probe_systems(self, job: Job = "promote") -> set[str]:
        """Probe each system that has an outage or work waiting for newer data, and return the unavailable fields."""
        applied = get_current_policy(self._connection)

        def probe(connection: Connection, system: str) -> set[str]:
            return probe_system(SystemReader(connection, self._checkers, applied, system, job))

        return set().union(*self._map_in_threads(probe, self._list_systems(applied.policy), MAX_PROBE_THREADS))

    def list_unavailable_fields(self) -> set[str]:
        """Return the fields that were unavailable at their system's last read, without probing it."""
        policy = get_current_policy(self._connection).policy
        return set().union(*(list_unavailable_fields(self._connection, policy, s) for s in self._list_systems(policy)))

    def plan_drafts(self, window: Window | None = None, *, unavailable_fields: set[str] | None = None) -> PlannedCounts:
        """Plan a pass over the pending drafts and due rechecks that were accepted within `window`.

        It leaves out `unavailable_fields`, which by default come from `probe_systems`. Expired facts are demoted first,
        so that they block no draft.
        """
        expire_facts(self._connection)
        with self._open_planner("promote", window, unavailable_fields) as planner:
            return planner.plan_drafts()

    def read_batches(self, job: Job = "promote", window: Window | None = None) -> ReadCounts:
        """Read the systems for every planned batch of `job`, or for those whose drafts were accepted in `window`."""
        counts = self._process_batches(job, "read", read_batch, window)
        return ReadCounts(sum(count.keys for count in counts), sum(count.failed for count in counts))

    def evaluate_batches(self, job: Job = "promote", window: Window | None = None) -> Counter[str]:
        """Evaluate the batches of `job` and `window` that have their reads, and count each reason code."""
        return self._evaluate_batches(job, window).reasons

    def apply_ledger_rows(self, window: Window | None = None) -> int:
        """Apply every committed ledger row that has yet to take effect, and return their number.

        A shard's rows apply together, so `window` selects the shards with a verdict on a draft accepted within it.
        """
        row_counts = batches.count_unapplied_rows(self._connection)
        if window:
            selected_shards = batches.list_unapplied_shards_in_window(self._connection, window)
            row_counts = {shard: row_count for shard, row_count in row_counts.items() if shard in selected_shards}
        shard_groups: list[list[int]] = []
        for shard, row_count in row_counts.items():
            if not shard_groups or sum(map(row_counts.__getitem__, shard_groups[-1])) + row_count > self._chunk_size:
                shard_groups.append([])
            shard_groups[-1].append(shard)
        advance = self._start_progress("Promoting", sum(row_counts.values()))

        @_retry_on_deadlock
        def apply_shards(connection: Connection, shards: list[int]) -> int:
            with batches.open_pipeline_transaction(connection):
                applied_count = apply_ledger(connection, shards)
            advance(applied_count)
            return applied_count

        return sum(self._map_in_threads(apply_shards, shard_groups, THREAD_COUNT))

    def reverify_facts(
        self,
        window: Window | None = None,
        *,
        force: bool = False,
        only_requested: bool = False,
        fields: Sequence[str] = (),
        scopes: Sequence[str] = (),
        subject_ledger_id: int | None = None,
        unavailable_fields: set[str] | None = None,
    ) -> ReverificationResult:
        """Re-verify the due facts that pass every filter, and then demote any fact that has expired.

        Args:
            window: Selects facts by when they were verified.
            force: Also select facts that are not due. Those that get no fresh read become due.
            only_requested: Select only the facts that a writer has asked for.
            fields: Only these fields, which must be on the route `check`.
            scopes: Only these scopes. "" is unscoped.
            subject_ledger_id: Only the subject of this ledger row. An id keeps the subject out of run configs.
            unavailable_fields: As for `plan_drafts`.
        """
        connection, counts, is_planned = self._connection, EvaluatedCounts(), False
        selection: Selection = "all" if force else "requested" if only_requested else "due"
        fact_filter = build_fact_filter(connection, selection, window or Window(), fields, scopes, subject_ledger_id)
        while not is_planned:
            with self._open_planner("reverify", None, unavailable_fields) as planner:
                # What another run planned is finished first, or both would select the same facts.
                if is_planned := not reverification.has_reverification_batches(connection, list(planner.batch_sizes)):
                    apply_ledger(connection, list(SHARDS))
                    planner.plan_facts(fact_filter)
            self.read_batches("reverify")
            counts += self._evaluate_batches("reverify")
            self.apply_ledger_rows()
            if not self._waits_for_other_runs:
                break
        remaining_count = settle_remaining_facts(connection, fact_filter)
        expire_facts(connection)
        return ReverificationResult(counts.reasons, remaining=remaining_count, **counts.facts)

    def count_pending_drafts(self) -> int:
        """Return the number of drafts that have no verdict."""
        return batches.count_pending_drafts(self._connection)

    def has_due_facts(self) -> bool:
        """Return whether any fact is due for re-verification, or has expired."""
        policy = get_current_policy(self._connection).policy
        return has_due_facts(self._connection, policy) or bool(list_fields_with_expired_facts(self._connection, policy))

    def _evaluate_batches(self, job: Job, window: Window | None = None) -> EvaluatedCounts:
        systems = self._list_systems(get_current_policy(self._connection).policy)
        if systems:
            holds.decide_holds(self._connection)
        counts = sum(self._process_batches(job, "evaluate", evaluate_batch, window), EvaluatedCounts())
        if systems:
            holds.update_recoveries(self._connection, systems)
        return counts

    def _list_systems(self, policy: Policy) -> list[str]:
        return [system for system in policy.systems if self._systems is None or system in self._systems]

    @contextmanager
    def _open_planner(
        self, job: Job, window: Window | None, unavailable_fields: set[str] | None = None
    ) -> Iterator[Planner]:
        if unavailable_fields is None:
            unavailable_fields = self.probe_systems(job)
        connection = self._connection
        with connection.transaction():
            planning.acquire_planning_lock(connection)
            applied = get_current_policy(connection)
            batch_sizes: dict[str | None, int] = {}
            if self._systems is None or None in self._systems:
                batch_sizes[None] = self._chunk_size
            for system in self._list_systems(applied.policy):
                batch_sizes[system] = min(self._chunk_size, self._checkers.get_checker(applied, system).chunk_size)
            yield Planner(connection, applied.policy, window or Window(), batch_sizes, unavailable_fields)

    def _process_batches(
        self, job: Job, stage: Stage, process: Callable[[Connection, CheckerPool, int], Result], window: Window | None
    ) -> list[Result]:
        batch_ids = batches.list_batches_in_window(self._connection, window) if window else None
        selection = BatchSelection(job, stage, self._systems, batch_ids)
        sizes = batches.get_batch_sizes(self._connection, selection)
        advance, should_stop = self._start_progress(STAGE_LABELS[stage], sum(sizes.values())), threading.Event()
        results: list[Result] = []

        @_retry_on_deadlock
        def process_until_empty(connection: Connection, thread_index: int) -> None:
            # The run seals its inputs when it ends. A large pass seals them here, while a core is still idle.
            if thread_index == 1 and sum(sizes.values()) > CHUNK_SIZE:
                seal_new_inputs(connection)
            with closing(batches.dequeue_batches(connection, selection, wait=self._waits_for_other_runs)) as dequeued:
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
