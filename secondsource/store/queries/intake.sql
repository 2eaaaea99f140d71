-- Names are qualified, since a client behind PgBouncer keeps no search_path.

-- name: record_lineage
select claim_number, reason, null::bigint from secondsource.record_lineage(
    %(source_ids)s::text[], %(scopes)s::text[], %(parent_ids)s::text[], %(parent_claim_numbers)s::integer[],
    %(are_claims)s
);

-- name: record_claim
select reason, draft_id from secondsource.record_claim(
    subject => %s, field => %s, value => %s, scope => %s, source_id => %s, observed_at => %s, claim_id => %s,
    evidence => %s, valid_until => nullif(%s, '')::timestamptz, parent_source_ids => %s::text[], canonical_value => %s,
    policy_version => %s, quarantined => %s, is_retraction => %s, is_unattributed => %s
);

-- name: record_claims
select claim_number, reason, draft_id from secondsource.record_claims(
    %(subjects)s::text[], %(fields)s::text[], %(values)s::text[], %(source_ids)s::text[], %(scopes)s::text[],
    %(canonical_values)s::text[], %(observed_ats)s::text[], %(claim_ids)s::text[], %(quarantined)s, %(policy_version)s,
    %(parent_ids)s::text[], %(parent_claim_numbers)s::integer[], %(evidence_texts)s::text[],
    returns_draft_ids => %(returns_draft_ids)s, are_unattributed => %(are_unattributed)s,
    are_retractions => %(are_retractions)s, extractor_name => %(extractor)s,
    valid_untils => array_replace(%(valid_untils)s::text[], '', null)::timestamptz[]
);

-- name: record_values
select claim_number, reason, null::bigint from secondsource.record_values(
    %(subjects)s::text[], %(fields)s::text[], %(values)s::text[], %(scopes)s::text[], %(policy_version)s
);
