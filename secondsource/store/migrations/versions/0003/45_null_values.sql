-- Clients refuse a claim of one of a field's null_values, so its definition now includes them.
update field
set definition = definition || jsonb_build_object('null_values', latest.fields -> name -> 'null_values')
from (select document -> 'fields' as fields from policy order by version desc limit 1) as latest
where latest.fields -> name ? 'null_values';
