-- A case's kind was implied by its empty subject, its field and its reason code.

alter table review_case add column kind text not null default 'key';
update review_case set kind = case
    when field <> '' then 'erased' when reason_code = 'NEEDS_REVIEW_MASS_DEMOTION' then 'hold' else 'outage'
end
where subject = '';
alter table review_case add constraint review_case_kind
check (kind in ('key', 'erased', 'outage', 'hold', 'reverted_export') and (kind = 'key') = (subject <> ''));

drop index review_case_one_per_key, review_case_one_per_system, review_case_queue;
create unique index review_case_one_per_key on review_case (subject, left(scope, 100), field, digest_if_long(scope))
where closed_at is null and kind = 'key';
create unique index review_case_one_per_system on review_case (system, kind) where closed_at is null and kind <> 'key';
create index review_case_queue on review_case ((not high_impact and kind = 'key'), case_id) where closed_at is null;

-- An outage of a whole system had an empty field.
alter table outage drop constraint outage_pkey;
alter table outage alter field drop not null;
update outage set field = null where field = '';
create unique index outage_one_per_field on outage (system, coalesce(field, ''));
