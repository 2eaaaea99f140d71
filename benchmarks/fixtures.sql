-- name: insert_drafts
-- Each subject has five scopes, and is the root of the next subject's claims.
with draft as (
    select n, 'user:' || n / 5 as subject, 'user:' || n / 5 - 1 as root_id, 'tenant' || mod(n, 5) as scope
    from generate_series(%(first_id)s::bigint, %(last_id)s) as n
), edge as (
    insert into lineage (source_id, parent_id, scope) select 'email:' || n, root_id, scope from draft
)
insert into memory_draft (accepted_at, root_hash, subject, field, scope, value, source_id)
select now(), 0, subject, 'plan', scope, 'plan ' || mod(n, 7), case mod(n, 5) when 1 then root_id else 'email:' || n end
from draft order by n;

-- name: insert_verdicts
insert into ledger (
    kind, actor, reason_code, system, read_time, draft_id, accepted_at, subject, field, scope, source_id,
    asserted_value, observed_value
)
select 'evaluation', 'rule.scoped_match.v1',
       case mod(draft_id, 5) when 0 then 'DROP_STALE' else reason_code 'PROMOTE_SCOPED_MATCH' end, 'crm', now(),
       draft_id, accepted_at, subject, field, scope, source_id, value, value
from memory_draft where draft_id between %(first_id)s and %(last_id)s order by draft_id;

-- name: insert_history
insert into ledger (
    kind, actor, system, subject, field, scope, source_id, asserted_value, draft_id, reason_code,
    accepted_at, decided_at, read_time
)
select 'evaluation', 'rule.synthetic.v1', 'crm', 'user:' || n, 'plan', '', 'user:1', 'pro', n,
       case mod(n, 20) when 0 then 'DROP_STALE' when 1 then 'DROP_CONTRADICTED'
           else reason_code 'PROMOTE_INDEPENDENT_MATCH' end,
       decided_at, decided_at, decided_at - mod(n, 24) * interval '1 hour'
from generate_series(%(first_id)s::bigint, %(last_id)s) as n,
     lateral (select now() - %(step)s::interval * (n - %(start_id)s)::float8 as decided_at) as synthetic;

-- name: vacuum_store
vacuum analyze memory_draft, lineage, ledger, memory_readonly, unapplied;

-- name: disable_totals_triggers
alter table ledger disable trigger count_decisions;
alter table memory_readonly disable trigger count_new_facts, disable trigger count_changed_facts;

-- name: create_langgraph_schema
create schema langgraph;

-- name: analyze_client_tables
analyze memory_readonly, langgraph.store;

-- name: create_accounts
create schema source;
create table source.accounts (
    id bigint primary key, tenant text, country text, zone text, credit numeric, product text[], as_of timestamptz
);

-- name: copy_accounts
copy source.accounts from stdin (format csv, header);

-- name: vacuum_accounts
vacuum analyze source.accounts;

-- name: list_open_cases
select case_id from review_case
where closed_at is null and field = %(field)s and subject like %(subject_pattern)s order by case_id;

-- name: list_fact_subjects
select subject from memory_readonly where field = 'plan' order by verified_at limit %(limit)s;

-- name: vacuum_batches
vacuum batch, queue, unapplied, unsealed_input;

-- name: list_table_sizes
select relname, pg_total_relation_size(oid) from pg_class
where relnamespace = %(schema)s::regnamespace and relkind = 'r' order by 2 desc;

-- name: get_next_draft_id
select coalesce(max(draft_id), 0) + 1 from memory_draft;

-- name: insert_aliases
insert into subject_alias select 'visitor:' || n, '', 'user:' || n, 'user:' || n from generate_series(0, %(alias_count)s - 1) as n;
