-- Typed columns for the keys of `detail` that affect a decision. They are in no row format, so every digest stays valid.
drop index ledger_trust_decisions;
alter table ledger
    add cited_case_id bigint generated always as ((detail ->> 'case_id')::bigint) stored,
    add lifted_ids bigint[] generated always as (string_to_array(btrim(detail ->> 'lifts', '[]'), ', ')::bigint[]) stored,
    add precise_value text collate "C" generated always as (detail ->> 'precise_value') stored,
    add is_due boolean not null generated always as (detail ? 'due' is true) stored,
    add is_retraction boolean not null generated always as (detail ? 'retraction' is true) stored,
    add ends_value boolean not null generated always as (detail ? 'ends_value' is true) stored,
    add model_version integer generated always as ((detail ->> 'model')::integer) stored,
    add is_leader boolean not null generated always as ((detail ->> 'leader' = draft_id::text) is true) stored,
    add sampling_probability float8 generated always as ((detail ->> 'chance')::float8) stored,
    add queue_rank real generated always as ((detail ->> 'rank')::real) stored,
    add withdrawn_version integer generated always as ((detail ->> 'withdrawn')::integer) stored,
    add is_unsupported boolean not null generated always as (detail ? 'unsupported' is true) stored,
    add claimed_subject text collate "C" generated always as (detail ->> 'claimed_subject') stored;
alter table ledger alter precise_value set statistics 0;
create index ledger_trust_decisions on ledger (field, decided_at, hashint8(draft_id)) where is_leader;
analyze ledger;
