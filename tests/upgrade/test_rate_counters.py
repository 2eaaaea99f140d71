from secondsource.store.connection import connect
from secondsource.store.migrate import migrate_store
from support.first_schema import FIRST_SCHEMA

POPULATE_FIRST_REVISION = """
    create table alembic_version (version_num varchar(32) constraint alembic_version_pkc primary key);
    insert into alembic_version values ('0001');
    insert into store (role_prefix) values ('ss_made_up');
    insert into policy (document) values ('{}');
    insert into field values ('city', 'corroborate', null, '{}', false, '{}');
    insert into root_kind values ('user');
    insert into rate_rule values ('', 4, '1 hour');
    select record_claim('user:1', 'city', 'Oslo', 'email:1', '{user:1}', scope, claim_id => index::text)
    from unnest('{acme,acme,acme,""}'::text[]) with ordinality as claim (scope, index)"""
RECORD_CLAIM = "select accepted from record_claim('user:1', 'city', %s, 'email:1', scope => %s, claim_id => %s)"


def test_rate_counters_and_claim_ids_move_to_their_scope(cluster):
    with cluster.create_database() as url, connect(url) as admin:
        admin.execute("create schema secondsource")
        admin.execute(FIRST_SCHEMA)
        admin.execute(POPULATE_FIRST_REVISION)
        migrate_store(url)

        def record_claim(scope, value="Oslo", claim_id=None):
            return admin.execute(RECORD_CLAIM, [value, scope, claim_id]).fetchone()[0]

        assert record_claim("acme", claim_id="1") and not record_claim("acme", "Rome", claim_id="1")
        assert record_claim("globex", "Rome", claim_id="1")
        assert [sum(record_claim(scope) for _ in range(5)) for scope in ("acme", "", "globex")] == [1, 3, 3]
