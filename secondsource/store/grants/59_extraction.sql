grant execute on function screen_messages to {writer};
grant select, insert, update on extracted_message, extracted_day to {promoter};
grant execute on function is_reading_case, is_unproven_reading to {reviewer}, {auditor};
