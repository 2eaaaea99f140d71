"""The baseline for throughput: PgQueuer enqueues no-op jobs in batches, and drains the queue."""

import asyncio
import time

import asyncpg
from pgqueuer import AsyncpgDriver, Queries, QueueManager
from pgqueuer.types import QueueExecutionMode

MAX_JOB_COUNT, ENQUEUE_BATCH_SIZE, DEQUEUE_BATCH_SIZE = 50_000, 5_000, 1_000


def measure_pgqueuer_rate(url: str, job_count: int) -> float:
    """Return the jobs per second at `url`, over `job_count` jobs, up to MAX_JOB_COUNT."""
    return asyncio.run(_run_round(url, min(job_count, MAX_JOB_COUNT)))


async def _run_round(url: str, job_count: int) -> float:
    connection = await asyncpg.connect(url)
    queries = Queries(AsyncpgDriver(connection))
    await queries.install()
    manager, completed_count = QueueManager(queries), 0

    @manager.entrypoint("no_op")
    async def count_job(job: object) -> None:
        nonlocal completed_count
        completed_count += 1

    started_at = time.perf_counter()
    for start in range(0, job_count, ENQUEUE_BATCH_SIZE):
        batch_size = min(ENQUEUE_BATCH_SIZE, job_count - start)
        await queries.enqueue(["no_op"] * batch_size, [b"user:1 plan pro"] * batch_size, [0] * batch_size)
    await manager.run(batch_size=DEQUEUE_BATCH_SIZE, mode=QueueExecutionMode.drain)
    seconds = time.perf_counter() - started_at
    await queries.uninstall()
    await connection.close()
    return completed_count / seconds
