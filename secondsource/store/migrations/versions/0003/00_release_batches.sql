-- The format of a batch's reads has changed, so its drafts return to the queue. Its rechecks and facts are still due.
insert into queue (field, shard, accepted_at, draft_ids)
select field, hashtext(subject) & 255, accepted_at, array_agg(draft_id)
from memory_draft where draft_id = any (array(select unnest(draft_ids) from batch)) group by 1, 2, 3;
delete from batch;
