-- The scope to which a writer's or an owner's login is bound.
create table login_scope (login name primary key, scope text collate "C" not null);

-- Refused claims, without their content. Concurrent writers add to separate rows, so a key may repeat.
create table refusal_count (
    hour timestamptz not null,
    -- Null for a field that is not in the policy.
    field text collate "C",
    cause text collate "C" not null,
    claim_count bigint not null
);
create index refusal_count_by_hour on refusal_count (hour, field, cause);
