-- Views of the ledger, the drafts and the history of facts.

create or replace view decisions as
select ledger_id, kind, draft_id, subject, coalesce(field, '') as field,
       coalesce(scope, '') as scope, source_id, asserted_value, observed_value, previous_value, system, read_time,
       date_part('epoch', decided_at - read_time) as read_age_seconds, decided_at,
       get_decision(reason_code) as decision, reason_code::text, actor, policy_version, detail
from ledger where kind <> 'seal';

create or replace view drafts as
select draft_id, subject, field, scope, value, source_id, accepted_at, observed_at, claim_id,
       nullif(min(draft_id) over (partition by subject, field, scope, coalesce(canonical, value), is_retraction), draft_id)
           as duplicate_of,
       -- A probe for each draft. `not exists` would let the planner hash the whole ledger for one subject.
       (select true from ledger where ledger.draft_id = draft.draft_id and kind = 'evaluation') is null as pending,
       evidence, is_retraction is true as is_retraction, valid_until
from memory_draft as draft;

-- Each interval in which a value was served. `served_until` is null for a current fact.
create or replace view served as
select subject, field, scope, value, source_id, basis::text, accepted_at, verified_at, served_from,
       null::timestamptz as served_until
from memory_readonly
union all
select subject, field, scope, value, source_id, basis::text, accepted_at, verified_at, served_from, quarantined_at
from memory_quarantine where served_from is not null;
