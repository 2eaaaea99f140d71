-- What the route `corroborate` reads on a batch's keys. The columns after `n` are the attributes of a record in
-- rules/corroborate_records.py. `offset 0` keeps a lateral subquery an index probe for each key.

-- One row for each source and value of a key. A statement was replaced if its value was later demoted for being wrong,
-- or if it lost to a later statement of the same pass, which opens no case. A retraction counts if it ended a value, left
-- a tombstone or was superseded, and it was replaced if the subject stated that value again.
-- name: get_past_statements
select n, past.*, (select observed_at from memory_draft where draft_id = past.draft_id) as observed_at
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as key (subject, field, scope, n),
     lateral (
         select distinct on (source_id, asserted_value, is_retraction, ends_value)
                source_id, asserted_value as value, draft_id, accepted_at, is_retraction,
                case when reason_code::text = 'DROP_SUPERSEDED' then 'superseded'
                     when is_retraction then case when restated_by > draft_id then 'replaced' else 'promoted' end
                     when reason_code in ('DROP_CONFLICTS_VERIFIED', 'DROP_RETRACTED') or demoted_by > ledger_id then 'replaced'
                     else 'promoted' end as status,
                ends_value
         from (
             select ledger_id, kind, reason_code, opens_case, source_id, asserted_value, draft_id, accepted_at,
                    max(ledger_id) filter (
                        where kind = 'demotion'
                          and reason_code not in ('DROP_SUPPORT_LOST', 'DROP_INVALID', 'DROP_EXPIRED')
                    ) over (partition by asserted_value) as demoted_by,
                    max(draft_id) filter (where reason_code = 'PROMOTE_SELF_ATTESTED')
                        over (partition by asserted_value) as restated_by,
                    is_retraction, ends_value, tombstone_at, extractor, cited_case_id, decided_at
             from ledger
             where subject = key.subject and field = key.field and matches_scope(ledger.scope, key.scope)
               and not exists (select from get_draft_copy(draft_id))
         ) as entry
         -- An extracted statement may take effect only when its case closes.
         where draft_id is not null and (
             kind in ('evaluation', 'replay') or extractor is not null and not is_undone_ruling(cited_case_id, decided_at)
         ) and (
             reason_code::text in ('PROMOTE_SELF_ATTESTED', 'DROP_SUPERSEDED')
             or ends_value or is_retraction and tombstone_at is not null
             or reason_code in ('DROP_CONFLICTS_VERIFIED', 'DROP_RETRACTED') and not opens_case and not is_retraction
         )
         order by source_id, asserted_value, is_retraction, ends_value, reason_code::text = 'DROP_SUPERSEDED', draft_id desc, ledger_id desc
     ) as past;

-- name: get_earlier_drafts
select n, value, source_id, accepted_at
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
lateral (
    select max(dated) as dated from (
        select subject, field, scope, dated from tombstone
        union all
        select subject, field, scope, accepted_at from memory_draft where is_retraction
    ) as event
    where subject = keys.subject and field = keys.field and matches_scope(scope, keys.scope)
) as latest,
lateral (
    select * from memory_draft
    where accepted_at <= latest.dated and is_retraction is null
      and subject = keys.subject and field = keys.field and matches_scope(scope, keys.scope)
    offset 0
) as draft;

-- name: lock_waiting_drafts
select n, value, source_id, accepted_at, draft.draft_id, is_retraction is true, observed_at, is_unattributed is true, extractor, true
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
lateral (
    select draft_id from draft_awaiting_quorum
    where subject = keys.subject and field = keys.field and matches_scope(scope, keys.scope) for update
) as locked,
lateral (select * from memory_draft where draft_id = locked.draft_id offset 0) as draft;

-- name: get_supporting_drafts
select n, value, source_id, accepted_at, draft_id, false, observed_at, is_unattributed is true, extractor
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as keys (subject, field, scope, n),
lateral (
    select * from memory_draft
    where subject = keys.subject and field = keys.field and matches_scope(scope, keys.scope) and is_retraction is null
      and not exists (select from get_draft_copy(draft_id))
    offset 0
) as draft
where coalesce((select is_draft_promoted(ledger) from ledger where draft_id = draft.draft_id and kind = 'evaluation'), true)
   or exists (
       select from ledger
       where subject = keys.subject and matches_scope(scope, keys.scope) and draft_id = draft.draft_id and kind = 'replay'
       offset 0
   );
