-- These functions read no table.
grant execute on function
    convert_to_lower_case, trim_whitespace, has_invisible_character, match_plain_names, is_plain_name,
    normalize_complex_name, normalize_name, normalize_scope, get_name_error, get_scope_error, describe_name_error,
    validate_name
to {answer}, {scoped_answers}, {writer}, {owners}, {promoter}, {reviewer}, {auditor};
