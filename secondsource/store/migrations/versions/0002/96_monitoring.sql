-- A null `system` replaces the empty string that stood for the whole store.

alter table acknowledgement drop constraint acknowledgement_pkey;
alter table acknowledgement alter system drop not null;
update acknowledgement set system = null where system = '';
create unique index acknowledgement_one_per_system on acknowledgement (check_name, coalesce(system, ''));

alter table failing_check drop constraint failing_check_pkey;
alter table failing_check alter system drop not null;
update failing_check set system = null where system = '';
create unique index failing_check_one_per_system on failing_check (check_name, coalesce(system, ''));
