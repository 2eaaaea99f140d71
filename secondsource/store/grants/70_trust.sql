-- Earned trust. Only the promoter can tell which keys will be spot-checked.

grant select on trust_model, trust_field, trust_example to {promoter}, {reviewer};
grant insert on trust_model, trust_example to {promoter};
grant select, insert on trust_vote to {promoter};
grant select, insert, update, delete on trust_field, trust_inbox to {promoter};
grant select on served, case_view to {promoter};
grant execute on function is_undone_ruling to {promoter}, {reviewer}, {auditor};
grant execute on function is_human_verdict, acquire_training_lock, get_spot_check_secret to {promoter};
