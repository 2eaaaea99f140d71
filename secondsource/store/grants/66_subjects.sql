-- Merges of subjects.

grant execute on function resolve_subject to {answer}, {scoped_answers}, {promoter}, {reviewer}, {auditor};
grant execute on function merge_subjects, record_merges to {owners};
grant select on subject_alias to {promoter}, {reviewer};
grant execute on function get_recorded_parents, get_draft_copy, list_merged_names to {promoter}, {reviewer}, {auditor};

grant select on pending_transfer to {promoter};
grant execute on function
    transfer_subjects, get_child_edges, choose_source_lookup_plan, build_demotion_row, is_draft_promoted
to {promoter};
