-- The admin owns every object. Other roles have only the privileges that the files in this directory grant.

revoke all on schema secondsource, secondsource_secrets from public;
revoke all on all functions in schema secondsource from public;
grant usage on schema secondsource to {answer}, {scoped_answers}, {writer}, {owners}, {promoter}, {reviewer}, {auditor};

grant select on memory_readonly to {answer}, {scoped_answers};
grant execute on function get_field_types to {answer}, {scoped_answers};
grant execute on function is_expired to {answer}, {scoped_answers}, {reviewer}, {auditor};
grant execute on function compute_scope_digest to {scoped_answers};
alter table memory_readonly enable row level security;
drop policy if exists every_scope on memory_readonly;
create policy every_scope on memory_readonly for select to {promoter}, {reviewer}, {auditor} using (true);
drop policy if exists unexpired on memory_readonly;
create policy unexpired on memory_readonly for select to {answer} using (not is_expired(field, verified_at, valid_until));
-- A login that is bound to a scope has that scope's digest at the end of its name.
drop policy if exists own_scope on memory_readonly;
create policy own_scope on memory_readonly for select to {scoped_answers}
using (compute_scope_digest(scope) = decode(right(session_user::text, 30), 'hex') and not is_expired(field, verified_at, valid_until));

grant execute on function list_fields, record_client_refusals to {writer}, {owners};
grant execute on function record_claim, accept_single_claim, record_claims, record_sources, record_lineage to {writer};
grant execute on function record_retraction to {writer};
grant execute on function record_values, clear_value to {owners};

grant select on all tables in schema secondsource to {auditor};
grant select on
    store, policy, field, root_kind, ledger, memory_draft, memory_readonly, memory_quarantine, lineage, blocked_source,
    tombstone, review_case, case_row, held_fact, ruling, incident, draft_awaiting_quorum, decisions, drafts, served
to {promoter}, {reviewer};
grant execute on function
    get_policy_version, compute_long_name_digest, get_shard_id, get_source_kind, is_promotion, has_subject,
    get_decision, get_basis_rank, get_ledger_rows, matches_scope, compute_key_digest, list_set_fields, get_member,
    get_fact(text, text, text), get_fact(text, text, text, text),
    get_open_case_id(text, text, text), get_open_case_id(text, text, text, text),
    get_parents, get_ancestor_edges, compute_scope_digest, match_aliases
to {promoter}, {reviewer}, {auditor};

-- The promoter appends to the ledger. Facts change only through apply_ledger.
grant insert on ledger to {promoter};
grant select on queue to {reviewer};
grant select on pending_count, unapplied, ledger_seal, ledger_link to {promoter};
grant select, insert, update, delete on queue, batch, draft_awaiting_quorum, arrival, budget_use, incident, held_fact
to {promoter};
grant insert, update (closed_at) on review_case to {promoter};
grant execute on function
    apply_ledger, acquire_pipeline_lock, acquire_planning_lock, enqueue_drafts, release_batches,
    compute_batch_count, resume_drafts_awaiting_quorum, spend_budget, delete_expired_counters
to {promoter};
