"""The asset `track_records`."""

from typing import Any

import dagster as dg

from secondsource.assets.settings import AssetSettings
from secondsource.promotion import job
from secondsource.store.repositories.trust import VersionedModel, get_current_models

DESCRIPTION = """The estimated accuracy of each root, for each field with `max_false_rate`.

Trains on the cases that reviewers and owners have settled since the last run, and stores a new version of each
affected model. Roots can be people, so Dagster does not name them: `secondsource sources list` does."""


def build_track_records_asset(settings: AssetSettings) -> dg.AssetsDefinition:
    """Return the asset `track_records`, configured by `settings`."""

    @dg.asset(**settings.get_asset_arguments("track_records", DESCRIPTION))
    def track_records(context: dg.AssetExecutionContext) -> dg.MaterializeResult:
        with settings.get_resource(context).open_service(context.log) as service:
            counts = job.train_track_records(service)
            models = get_current_models(service.connection)
            records = [dg.TableRecord(_summarize_model(field, model)) for field, model in models.items()]
            table = {"models": dg.MetadataValue.table(records)} if records else {}
            version = max((model.version for model in models.values()), default=0)
            return dg.MaterializeResult(metadata={**counts, **table}, data_version=dg.DataVersion(str(version)))

    return track_records


def _summarize_model(field: str, versioned_model: VersionedModel) -> dict[str, Any]:
    model, threshold = versioned_model.model, versioned_model.model.threshold
    return {
        "field": field,
        "version": versioned_model.version,
        "settled cases": model.cases,
        "roots that count": len(model.roots),
        "promoting": threshold is not None,
        "held-out errors": f"{threshold.wrong} of {threshold.cases}" if threshold else "",
        "upper bound": f"{threshold.upper_bound:.2%}" if threshold else "",
        "confidence": f"{threshold.confidence:.0%}" if threshold else "",
        "limit": f"{model.max_false_rate:.2%}",
    }
