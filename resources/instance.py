"""The storage class in dagster.yaml. It gets its URL from the home, so no Dagster file contains a password."""

import os
from collections.abc import Mapping
from typing import Any, Self

import dagster as dg
from dagster_postgres import DagsterPostgresStorage

from secondsource.admin.setup import write_policy_template
from secondsource.errors import StoreUnavailable
from secondsource.monitoring.policy_fallback import ensure_store_with_fallback
from secondsource.resources.run_storage import SCHEMA, build_storage_url, provision_run_storage
from secondsource.resources.store import find_home
from secondsource.store.repositories.run_storage import has_schema_usage


class HomeStorage(DagsterPostgresStorage):
    """Dagster's storage in the store's database, under the promoter's login."""

    @classmethod
    def config_type(cls) -> Any:
        return {"home": dg.Field(dg.StringSource, is_required=False)}

    @classmethod
    def from_config_value(cls, inst_data: Any, config_value: Mapping[str, Any]) -> Self:
        home = find_home(config_value.get("home"))
        if home.is_embedded and os.environ.get("DAGSTER_IS_DEV_CLI"):
            write_policy_template(home)  # so that `dagster dev` works in a fresh checkout
        with ensure_store_with_fallback(home).connect("promoter") as promoter:
            if not has_schema_usage(promoter, SCHEMA):
                if home.load_credentials().prefix is None:
                    raise StoreUnavailable("The store lacks Dagster's tables. Run `secondsource init` as its admin.")
                provision_run_storage(home.get_url("admin"))
        return cls(build_storage_url(home.get_url("promoter")), should_autocreate_tables=False, inst_data=inst_data)
