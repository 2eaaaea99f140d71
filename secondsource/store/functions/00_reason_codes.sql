-- Classifies reason codes by name, so that the order of the enum has no effect.

create function is_promotion(code reason_code) returns boolean language sql stable parallel safe
return starts_with(code::text, 'PROMOTE_');

create function get_decision(code reason_code) returns text language sql stable parallel safe
return case when is_promotion(code) then 'promote' when starts_with(code::text, 'NEEDS_REVIEW_') then 'needs_review'
            when starts_with(code::text, 'DROP_') then 'drop' end;

-- The strength of a fact's basis, from 1 for the weakest. Null for a code that is no promotion.
create function get_basis_rank(code reason_code) returns integer language sql stable parallel safe
return array_position(array[
    'PROMOTE_CORROBORATED', 'PROMOTE_TRACK_RECORD', 'PROMOTE_SELF_ATTESTED', 'PROMOTE_ADOPTED',
    'PROMOTE_INDEPENDENT_MATCH', 'PROMOTE_SCOPED_MATCH', 'PROMOTE_REVIEWED', 'PROMOTE_AUTHORITATIVE'
], code::text);
