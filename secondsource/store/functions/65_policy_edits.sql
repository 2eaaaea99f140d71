-- The facts that a policy edit applies to.

-- The facts that were quarantined by the removal of their field, and that return with it.
create function list_removed_field_facts(field_name text) returns setof memory_quarantine
language sql stable begin atomic
    select * from memory_quarantine as fact
    where field = field_name and reason_code = 'DROP_INVALID' and basis is not null and released_at is null
      and (select actor from ledger where ledger_id = fact.ledger_id) = 'rule.field_removed.v1';
end;

-- A field's facts: those that are served or, if the field was removed, those that would return with it.
create function list_field_facts(field_name text) returns table (subject text, scope text, value text, basis reason_code)
language sql stable begin atomic
    select subject, scope, value, basis from memory_readonly where field = field_name
    union all
    select subject, scope, value, basis from list_removed_field_facts(field_name)
    where not exists (select from field where name = field_name);
end;
