"""Brings a store to this program's revision, and refuses a store at any other."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from psycopg import sql
from psycopg.errors import DependentObjectsStillExist

from secondsource.errors import StoreUnavailable
from secondsource.store import roles
from secondsource.store.connection import Connection, connect
from secondsource.store.locks import lock_all_relations
from secondsource.store.repositories import logins, migration
from secondsource.store.row_formats import expand_placeholders

STORE_DIRECTORY = Path(__file__).parent
MIGRATIONS_DIRECTORY = STORE_DIRECTORY / "migrations"
REVISION = max(int(file.name[:4]) for file in (MIGRATIONS_DIRECTORY / "versions").glob("[0-9]*.py"))
REVISION_COMMENT_PREFIX = "secondsource store, revision "
SETUP_LOCK_STATEMENT = "select pg_advisory_xact_lock(hashtextextended('secondsource set-up', 0))"


def get_store_revision(connection: Connection) -> int | None:
    """Return the store's revision, or None if there is no store. Refuse one that a later version has migrated."""
    comment = migration.get_schema_comment(connection)
    if comment is None or not comment.startswith(REVISION_COMMENT_PREFIX):
        return None
    revision = int(comment.removeprefix(REVISION_COMMENT_PREFIX))
    if revision > REVISION:
        raise _make_newer_store_error(str(revision))
    return revision


def require_current_revision(connection: Connection) -> None:
    """Raise StoreUnavailable unless the store is at this program's revision."""
    revision = get_store_revision(connection)
    if revision != REVISION:
        state = "holds no store yet" if revision is None else "holds an older store"
        raise StoreUnavailable(f"The database {connection.info.dbname} {state}. Run `secondsource init` as its admin.")


@contextmanager
def open_setup_transaction(admin: Connection) -> Iterator[None]:
    """Open a transaction on `admin` that excludes other set-ups of the same database."""
    with admin.transaction():
        admin.execute(SETUP_LOCK_STATEMENT)
        yield


def migrate_store(admin_url: str) -> None:
    """Create the store at `admin_url`, or migrate its tables and replace its functions, views and grants.

    All of it is one transaction, so a failure leaves the store as it was.
    """
    with connect(admin_url) as admin:
        if _is_up_to_date(admin):
            return
        if (encoding := admin.info.parameter_status("server_encoding")) != "UTF8":
            raise StoreUnavailable(f"The database {admin.info.dbname} is in {encoding}. Create it with ENCODING UTF8.")
        try:
            _upgrade_store(admin)
        except DependentObjectsStillExist as error:
            raise StoreUnavailable(
                f"The store was not migrated, because an object that it does not own depends on one that it replaces: "
                f"{error.diag.message_detail}. Drop that object, run `secondsource init`, and create it again."
            ) from None


def _read_sql_files(directory_name: str) -> list[str]:
    """Return the scripts in `directory_name`, with the row formats and `{field_defaults}` filled in."""
    from secondsource.policy import Field

    field_defaults = sql.quote(Field(type="text", route="corroborate").model_dump_json())
    files = sorted((STORE_DIRECTORY / directory_name).glob("*.sql"))
    return [expand_placeholders(file.read_text("utf-8")).replace("{field_defaults}", field_defaults) for file in files]


def _compute_code_digest() -> str:
    return hashlib.sha256("".join(_read_sql_files("functions") + _read_sql_files("grants")).encode()).hexdigest()


def _is_up_to_date(admin: Connection) -> bool:
    current_code = (f"{REVISION:04}", _compute_code_digest())
    return get_store_revision(admin) == REVISION and migration.get_installed_code(admin) == current_code


def _make_newer_store_error(revision: str) -> StoreUnavailable:
    return StoreUnavailable(
        f"This store (revision {revision}) is newer than this program (revision {REVISION}). Upgrade secondsource."
    )


def _upgrade_store(admin: Connection) -> None:
    import sqlalchemy
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    admin.autocommit = False
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS_DIRECTORY).replace("%", "%%"))
    known_revisions = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    engine = sqlalchemy.create_engine("postgresql+psycopg://", creator=lambda: admin, poolclass=sqlalchemy.StaticPool)
    with engine.begin() as config.attributes["connection"]:
        admin.execute(SETUP_LOCK_STATEMENT)
        stored_revision, _ = migration.get_installed_code(admin) or (None, None)
        if stored_revision is None:
            for script in ["create schema if not exists secondsource", *_read_sql_files("schema")]:
                admin.execute(script)
            command.stamp(config, "head")
        elif stored_revision in known_revisions:
            lock_all_relations(admin)
            command.upgrade(config, "head")
            migration.drop_functions(admin)
        else:
            raise _make_newer_store_error(stored_revision)
        for script in _read_sql_files("functions"):
            admin.execute(script)
        admin.execute("revoke all on all functions in schema secondsource from public")
        _restore_grants(admin)
        migration.record_revision(admin, f"{REVISION_COMMENT_PREFIX}{REVISION}", _compute_code_digest())


def _restore_grants(admin: Connection) -> None:
    """Grant on the replaced objects. A new store, or one restored into another cluster, has no logins yet."""
    prefix = logins.get_stored_prefix(admin)
    if prefix and all(logins.role_exists(admin, roles.build_login_name(prefix, role)) for role in roles.LOGINS):
        roles.create_missing_groups(admin, prefix)
        roles.apply_grants(admin, prefix)
