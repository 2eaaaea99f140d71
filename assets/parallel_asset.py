"""Builds an asset whose step can run on several workers. They divide its batches through the store."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import dagster as dg

from secondsource.assets.partitions import get_past_window
from secondsource.assets.settings import AssetSettings
from secondsource.assets.trends import AssetReport, publish_report
from secondsource.store.repositories.planning import Window

if TYPE_CHECKING:
    from secondsource.promotion.service import PromotionService

WindowedStep = Callable[["PromotionService", Window | None], Mapping[str, int]]
ReportBuilder = Callable[["PromotionService", Counter[str]], AssetReport]


def build_parallel_asset(
    settings: AssetSettings,
    name: str,
    *,
    dependencies: Sequence[dg.AssetDep],
    description: str,
    step: WindowedStep,
    build_report: ReportBuilder,
) -> dg.AssetsDefinition:
    """Return the hourly asset `name`: a graph with an op for each of several workers, and a final op.

    Args:
        settings: Gives the key prefix, the partitions and the worker count.
        name: The asset's name, without the prefix.
        dependencies: The assets that it depends on.
        description: Shown in the Dagster UI.
        step: The step of the job that each worker runs, on the window of the run's partitions.
        build_report: Converts the sum of all workers' counts to the asset's metadata.
    """
    arguments = settings.get_asset_arguments(name, description, settings.hourly_partitions)
    op_prefix = settings.get_key(name).to_python_identifier()
    # The ops have no outputs, so the workers need no shared disk. Their counts pass through the event log.
    op_arguments: dict[str, Any] = {
        "ins": {"ready": dg.In(dg.Nothing)},
        "out": dg.Out(dg.Nothing),
        "required_resource_keys": arguments.pop("required_resource_keys"),
    }
    inputs = {
        f"upstream_{index}": dg.AssetIn(dep.asset_key, dagster_type=dg.Nothing, partition_mapping=dep.partition_mapping)
        for index, dep in enumerate(dependencies)
    }

    @dg.op(name=f"{op_prefix}_share", **op_arguments)
    def run_worker(context: dg.OpExecutionContext) -> None:
        with settings.get_resource(context).open_service(context.log) as service:
            counts = step(service, get_past_window(context, settings.hourly_partitions))
        context.add_output_metadata({op_prefix: dict(counts)})

    @dg.op(name=f"{op_prefix}_total", **op_arguments)
    def finish_step(context: dg.OpExecutionContext) -> None:
        with settings.get_resource(context).open_service(context.log) as service:
            # This takes every batch that no worker has processed.
            counts = Counter(step(service, get_past_window(context, settings.hourly_partitions)))
            for worker_counts in _get_worker_counts(context, op_prefix) if settings.worker_count > 1 else ():
                counts.update(worker_counts)
            publish_report(context, settings, name, build_report(service, counts))

    # A graph even for one worker: in a run with no partition, Dagster fails a plain asset with a partitioned parent.
    @dg.graph_asset(**arguments, ins=inputs)
    def run_workers(**upstream: Any) -> Any:
        ready = list(upstream.values())
        if settings.worker_count > 1:
            ready = [run_worker.alias(f"share_{index + 1}")(ready) for index in range(settings.worker_count)]
        return finish_step.alias("total")(ready)

    return run_workers


def _get_worker_counts(context: dg.OpExecutionContext, metadata_key: str) -> list[Counter[str]]:
    entries = context.instance.all_logs(context.run_id, of_type=dg.DagsterEventType.STEP_OUTPUT)
    values: list[Any] = [entry.get_dagster_event().step_output_data.metadata.get(metadata_key) for entry in entries]
    return [Counter(counts.value) for counts in values if counts]
