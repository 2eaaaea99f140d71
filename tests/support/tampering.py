"""Populates and clones a small store, and edits it as its owner with the triggers disabled."""

import shutil
from contextlib import closing, contextmanager
from dataclasses import replace
from hashlib import sha256

from psycopg.conninfo import conninfo_to_dict

from secondsource.admin import sources
from secondsource.audit.verify import verify_store
from secondsource.store.row_formats import SEALED_TABLES
from support.harness import Harness
from support.inputs import make_check_field, make_claim, make_corroborate_field, make_quorum_claims

APPEND_ONLY_TABLES = ("ledger", "ledger_seal", "ledger_link", *SEALED_TABLES)
FIELDS = {"plan": make_check_field(), "city": make_corroborate_field(owners=["app"])}


def populate_store(store):
    """Give `store` facts for the plans of user:0 to user:4, and for user:1's city, where Rome replaces Oslo."""
    store.apply_policy(FIELDS)
    store.write_export({n: {"plan": "pro" if n < 5 else "free"} for n in range(8)})
    store.run_pipeline(
        [make_claim(f"user:{n}", "plan", "pro") for n in range(8)] + make_quorum_claims("user:1", "city", "Oslo")
    )
    store.record_claims([make_claim("user:1", "city", "Rome")], owner="app")
    sources.link_source(store.connect("admin"), "email:1", "user:7")
    store.run_pipeline([make_claim("user:6", "plan", 'a "b", (c) \\ d\né')])


@contextmanager
def clone_store(store, cluster, directory):
    """Yield a copy of `store` under `directory`, as restored from a backup. This closes the connections of `store`."""
    store.close()
    credentials = store.home.load_credentials()
    with (
        cluster.create_database(conninfo_to_dict(credentials.database_url)["dbname"]) as admin_url,
        closing(Harness(shutil.copytree(store.path, directory / "copy"), admin_url)) as copy,
    ):
        copy.home.save_credentials(replace(credentials, database_url=copy.home.load_credentials().database_url))
        yield copy


def tamper_with(store, statements):
    """Execute `statements` with the triggers of APPEND_ONLY_TABLES disabled."""
    disable_triggers, enable_triggers = (
        "".join(f"alter table {table} {verb} trigger user;" for table in APPEND_ONLY_TABLES)
        for verb in ("disable", "enable")
    )
    store.execute_sql(f"{disable_triggers} {statements}; {enable_triggers}")


def reseal_chain(store):
    """Recompute every seal and link of `store` from its present rows."""
    tamper_with(
        store,
        """update ledger_seal set row_digests = (
            select string_agg(sha256(convert_to((
                select format_ledger_row(ledger) from ledger where ledger_id = id
            ), 'utf8')), '') from unnest(ledger_ids) as id
        );
        update ledger_seal set digest = sha256(row_digests || convert_to(written_by, 'utf8'))""",
    )
    link = b""
    for row in store.execute_sql(
        "select position, digest from ledger_link join ledger_seal using (seal_id) order by 1"
    ):
        link = sha256(link + row["digest"]).digest()
        tamper_with(store, f"update ledger_link set link = '\\x{link.hex()}' where position = {row['position']}")


def find_ledger_id(store, condition):
    """Return the lowest id of the ledger rows that meet the SQL `condition`."""
    return store.execute_sql(f"select min(ledger_id) as id from ledger where {condition}")[0]["id"]


def get_findings(store, *heads):
    """Return the findings of a full verification of `store` against `heads`."""
    return verify_store(lambda: store.home.connect("auditor"), heads).findings


def find_tables_containing(store, text):
    """Return the tables of `store` with a row that contains `text`, in any letter case."""
    tables = store.execute_sql(
        "select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname ~ '^secondsource'"
    )
    admin = store.connect("admin")
    query = "select from {} as stored_row where strpos(lower(stored_row::text), lower(%s)) > 0"
    return {
        table["name"].split(".")[1] for table in tables if admin.execute(query.format(table["name"]), [text]).rowcount
    }
