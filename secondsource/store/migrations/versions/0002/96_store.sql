alter table blocked_source rename column why to reason;
alter table blocked_source rename constraint blocked_source_why_check to blocked_source_reason_check;

-- The default rule's applies_to becomes null.
alter table rate_rule drop constraint rate_rule_pkey;
alter table rate_rule alter column applies_to drop not null, add unique nulls not distinct (applies_to);
update rate_rule set applies_to = null where applies_to = '';

alter table refusal_count alter column field drop not null;
