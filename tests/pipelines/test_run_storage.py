from concurrent.futures import ThreadPoolExecutor

from secondsource.resources.run_storage import SCHEMA, provision_run_storage
from support import make_corroborate_field

REVISION_BEFORE_BACKFILL_TAGS = "1aca709bba64"


def test_init_migrates_dagster_tables_and_grants_new_ones(store):
    store.apply_policy({"city": make_corroborate_field()})
    store.run_command("init")
    revision_query = f"select version_num from {SCHEMA}.alembic_version"
    current_revision = store.execute_sql(revision_query)

    def downgrade_tables():
        store.execute_sql(f"drop table {SCHEMA}.backfill_tags")
        store.execute_sql(f"update {SCHEMA}.alembic_version set version_num = '{REVISION_BEFORE_BACKFILL_TAGS}'")

    downgrade_tables()
    store.run_command("init")
    assert store.execute_sql(revision_query) == current_revision
    store.execute_sql(f"insert into {SCHEMA}.backfill_tags (key) values ('a')", role="promoter")
    assert store.execute_sql(f"select key from {SCHEMA}.backfill_tags", role="auditor") == [{"key": "a"}]

    downgrade_tables()
    with ThreadPoolExecutor() as executor:
        list(executor.map(provision_run_storage, [store.home.get_url("admin")] * 2))
    assert store.execute_sql(revision_query) == current_revision
