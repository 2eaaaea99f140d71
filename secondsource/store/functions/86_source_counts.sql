-- The inputs of `sources list`. PostgreSQL inlines them. A null argument selects everything.

-- Each source's drafts in each scope, from `first_draft_id` on, by their first verdict.
create function count_drafts_by_source(only_source text, only_scope text, first_draft_id bigint)
returns table (
    source_id text, scope text, drafts bigint, promoted bigint, contradicted bigint, pending bigint, last_seen timestamptz
) language sql stable begin atomic
    select draft.source_id, draft.scope, count(*), count(*) filter (where is_promotion(reason_code)),
           count(*) filter (where reason_code = 'DROP_CONTRADICTED'), count(*) filter (where reason_code is null),
           max(draft.accepted_at)
    from memory_draft as draft
    left join (
        select draft_id, reason_code from ledger
        where kind = 'evaluation' and (first_draft_id is null or draft_id >= first_draft_id)
    ) as verdict using (draft_id)
    where (only_source is null or draft.source_id = only_source) and (only_scope is null or draft.scope = only_scope)
      and (first_draft_id is null or draft_id >= first_draft_id)
    group by 1, 2;
end;

-- `is_revoked` holds for a revocation that covers `only_scope`, and `scopes` lists the scoped ones.
create function list_revocations(only_source text, only_scope text)
returns table (source_id text, is_revoked boolean, scopes text[]) language sql stable begin atomic
    select blocked.source_id, bool_or(scope in ('', only_scope)), array_agg(scope order by scope) filter (where scope <> '')
    from blocked_source as blocked
    where reason = 'revoked' and (only_source is null or blocked.source_id = only_source)
      and (only_scope is null or scope in ('', only_scope))
    group by 1;
end;

-- The facts at `as_of` that a claim of `of_source` or of a descendant promoted or confirmed. An edge in a scope makes its
-- child a descendant only there.
create function list_source_facts(of_source text, as_of timestamptz)
returns table (subject text, field text, scope text, value text) language sql stable begin atomic
    with recursive descendant (name, scope) as (
        select of_source collate "C", '' collate "C"
        union
        select edge.source_id, greatest(edge.scope, descendant.scope)
        from descendant join lineage as edge on parent_id = name
        where edge.scope in ('', descendant.scope) or descendant.scope = ''
    )
    select promotion.subject, promotion.field, promotion.scope, asserted_value
    from descendant join ledger as promotion on source_id = name and descendant.scope in ('', promotion.scope)
    where is_promotion(reason_code) and decided_at <= as_of and not exists (
        select from ledger as demotion
        where demotion.subject = promotion.subject and matches_scope(demotion.scope, promotion.scope)
          and demotion.field = promotion.field and demotion.kind = 'demotion' and demotion.previous_value = promotion.asserted_value
          and demotion.ledger_id > promotion.ledger_id and demotion.decided_at <= as_of
    );
end;
