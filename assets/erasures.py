"""The asset `erasures`."""

import dagster as dg

from secondsource.admin.erasure import erase_expired_keys
from secondsource.assets.settings import AssetSettings
from secondsource.resources.redaction import redact_errors

DESCRIPTION = """The keys that were erased because they are past their field's `retain_for`.

Erases each one as `secondsource forget` would, before any draft is planned."""


def build_erasures_asset(settings: AssetSettings) -> dg.AssetsDefinition:
    """Return the asset `erasures`, configured by `settings`."""

    @dg.asset(**settings.get_asset_arguments("erasures", DESCRIPTION))
    def erasures(context: dg.AssetExecutionContext) -> dg.MaterializeResult:
        with redact_errors():
            erased_count = erase_expired_keys(settings.get_resource(context).store.get_connection())
        # With a constant version, Dagster does not mark every earlier partition of `drafts` as unsynced.
        return dg.MaterializeResult(metadata={"keys_erased": erased_count}, data_version=dg.DataVersion("1"))

    return erasures
