-- The reviewer changes the store through these functions alone.

grant select on case_view, case_read, case_resolution, reviewer_token to {reviewer};
grant select on case_resolution to {promoter};
grant execute on function get_case_version, get_case_error, get_last_case_view to {reviewer}, {auditor};
grant execute on function resolve_cases, apply_approved_hold, record_case_view, record_case_reads, spend_budget to {reviewer};
grant execute on function correct_fact, get_correction_error, retract_fact, reopen_case to {reviewer};
grant execute on function get_reopen_error to {reviewer}, {auditor};
