-- The promoter runs the check `ledger_intact`, and may erase only what is overdue under the policy.

grant select, update on audit_checkpoint to {promoter};
grant select on input_salt, unsealed_input, erased_subject, rate_rule, owner_login, reviewer_token to {promoter};
grant execute on function seal_new_inputs to {promoter};
grant execute on function erase_overdue to {promoter};
