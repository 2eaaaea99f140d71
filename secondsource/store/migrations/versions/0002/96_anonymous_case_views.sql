-- An anonymous view of a case has a null reviewer.

alter table case_view drop constraint case_view_pkey;
alter table case_view alter reviewer drop not null;
update case_view set reviewer = null where reviewer = '';
alter table case_view add constraint case_view_one_per_reviewer unique nulls not distinct (case_id, reviewer);
