-- The history of a subject's own statements, from the ledger.

-- One row for each source and value of a key. A statement was replaced if its value was later demoted for being wrong,
-- or if it lost to a later statement of the same pass, which opens no case. A retraction counts if it ended a value or
-- was superseded, and it was replaced if the subject stated that value again.
-- name: list_past_statements
select n, past.*, (select observed_at from memory_draft where draft_id = past.draft_id) as observed_at
from unnest(%(subjects)s::text[], %(fields)s::text[], %(scopes)s::text[]) with ordinality as key (subject, field, scope, n),
     lateral (
         select distinct on (source_id, asserted_value, is_retraction)
                source_id, asserted_value as value, draft_id, accepted_at, is_retraction,
                case when reason_code::text = 'DROP_SUPERSEDED' then 'superseded'
                     when is_retraction then case when restated_by > draft_id then 'replaced' else 'promoted' end
                     when reason_code in ('DROP_CONFLICTS_VERIFIED', 'DROP_RETRACTED') or demoted_by > ledger_id then 'replaced'
                     else 'promoted' end as status
         from (
             select ledger_id, kind, reason_code, opens_case, source_id, asserted_value, draft_id, accepted_at,
                    max(ledger_id) filter (
                        where kind = 'demotion'
                          and reason_code not in ('DROP_SUPPORT_LOST', 'DROP_INVALID', 'DROP_EXPIRED')
                    ) over (partition by asserted_value) as demoted_by,
                    max(draft_id) filter (where reason_code = 'PROMOTE_SELF_ATTESTED')
                        over (partition by asserted_value) as restated_by,
                    is_retraction, ends_value
             from ledger
             where subject = key.subject and field = key.field and matches_scope(ledger.scope, key.scope)
         ) as entry
         where kind = 'evaluation' and (
             reason_code::text in ('PROMOTE_SELF_ATTESTED', 'DROP_SUPERSEDED')
             or ends_value
             or reason_code in ('DROP_CONFLICTS_VERIFIED', 'DROP_RETRACTED') and not opens_case and not is_retraction
         )
         order by source_id, asserted_value, is_retraction, reason_code::text = 'DROP_SUPERSEDED', draft_id desc
     ) as past;

-- name: get_observed_times
select draft_id, observed_at from memory_draft
where draft_id = any ((select %(draft_ids)s::bigint[])::bigint[]) and observed_at is not null;

-- name: get_unattributed_ids
select draft_id from memory_draft where draft_id = any ((select %(draft_ids)s::bigint[])::bigint[]) and is_unattributed;
