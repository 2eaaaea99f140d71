-- `init --plan` needs only the auditor's login.

grant execute on function is_draft_promoted, list_field_facts, list_removed_field_facts to {auditor};
grant execute on function list_renamed_fields to {reviewer}, {auditor};
