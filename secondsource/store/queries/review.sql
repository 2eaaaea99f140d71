-- Resolving cases.

-- The expected version is the caller's, or else that of the reviewer's last view, or else the current one.
-- The exception is a bulk approval of an unviewed case, which must not overwrite a fact that is newer than the case.
-- name: list_cases_to_resolve
select requested.case_id, kind, subject, field, scope, reason_code::text, high_impact, candidates,
       is_reading_case(review_case) as is_reading, expected.size,
       expected.mark, get_case_error(review_case, expected.size, expected.mark, %(is_bulk)s) as error_code
from unnest(%(case_ids)s::bigint[]) as requested (case_id)
left join review_case using (case_id)
left join get_last_case_view(requested.case_id, %(reviewer)s) as last_view on true
left join lateral get_case_version(review_case) as latest on true,
lateral (
    select coalesce(%(size)s, last_view.size, latest.size) as size, coalesce(
        %(mark)s, last_view.mark,
        (select 0 from get_fact(subject, field, scope, candidates[1]) where %(is_bulk)s and served_from > opened_at), latest.mark
    ) as mark
) as expected;

-- name: find_open_case
select case_id, size, mark from get_open_case_id(%s, %s, %s, %s) as open_case_id
join review_case on case_id = open_case_id, get_case_version(review_case);

-- name: resolve_cases
select * from resolve_cases(%(decisions)s, %(reviewer)s, %(note)s, %(is_bulk)s, %(policy_version)s);

-- name: list_closed_cases
select case_id, kind, closed_at, reviewer, outcome from review_case left join case_resolution using (case_id)
where case_id = any (%(case_ids)s::bigint[]);

-- name: record_case_view
select record_case_view(%(case_id)s, %(reviewer)s, %(size)s, %(mark)s);
