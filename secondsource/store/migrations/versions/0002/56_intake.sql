create table login_scope (login name primary key, scope text collate "C" not null);

create table refusal_count (
    hour timestamptz not null,
    field text collate "C" not null,
    cause text collate "C" not null,
    claim_count bigint not null
);
create index refusal_count_by_hour on refusal_count (hour, field, cause);

-- A claim_id belongs to its claim's scope.
create function digest_claim_id(scope text, claim_id text) returns bytea language sql immutable parallel safe
return sha256(decode(replace(length(scope)::text || ' ' || scope || claim_id, '\', '\\'), 'escape'));
drop index memory_draft_one_claim_id;
create unique index memory_draft_one_claim_id on memory_draft (source_id, digest_claim_id(scope, claim_id))
where claim_id is not null;

-- A root had one counter for all scopes. The scoped claims of each open window move to a counter for their scope.
with recursive draft_group as (
    select source_id, scope, accepted_at, count(*) as claim_count from memory_draft
    where scope <> '' and accepted_at > now() - (select max(period) from rate_rule)
    group by source_id, scope, accepted_at
), ancestry (source_id, ancestor_id) as (
    select distinct source_id, source_id from draft_group
    union
    select ancestry.source_id, parent_id from ancestry join lineage on lineage.source_id = ancestor_id
), scoped_use as (
    select account as old_account, hashtextextended(scope || E'\n' || ancestor_id, hash_seed) as account,
           window_ends, allowed, least(sum(claim_count), used) as used
    from draft_group join ancestry using (source_id) cross join store
    join rate_use on account = hashtextextended(ancestor_id, hash_seed) and window_ends > now()
    where accepted_at >= window_ends - (
        select period from rate_rule where applies_to in (ancestor_id, split_part(ancestor_id, ':', 1), '')
        order by applies_to desc limit 1
    )
    group by 1, 2, 3, 4, rate_use.used
), reduced as (
    update rate_use set used = greatest(rate_use.used - moved.used, 0)
    from (select old_account, sum(used) as used from scoped_use group by old_account) as moved
    where account = old_account
)
insert into rate_use (account, window_ends, allowed, used) select account, window_ends, allowed, used from scoped_use;
