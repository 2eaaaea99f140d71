-- Reviewers' tokens. Each change appends a ledger row in the same statement.

-- name: insert_token
with token as (
    insert into reviewer_token (reviewer, digest, read_only, scope, expires_at)
    values (%(reviewer)s, %(digest)s, %(read_only)s, %(scope)s, clock_timestamp() + %(lifetime)s::interval)
    returning token_id, reviewer, digest, read_only, scope, expires_at
), ledger_row as (
    insert into ledger (kind, actor, detail)
    select 'token_issued', 'admin:' || session_user, to_jsonb(token) from token
)
select token_id, expires_at from token;

-- name: revoke_tokens
with token as (
    update reviewer_token set revoked_at = clock_timestamp()
    where reviewer = %(reviewer)s and token_id = coalesce(%(token_id)s, token_id) and revoked_at is null
    returning token_id, reviewer
), ledger_row as (
    insert into ledger (kind, actor, detail)
    select 'token_revoked', 'admin:' || session_user, to_jsonb(token) from token
)
select count(*) from token;

-- name: find_principal
select reviewer, read_only, scope from reviewer_token
where digest = %(digest)s and revoked_at is null and (expires_at is null or expires_at > clock_timestamp());

-- name: list_tokens
select token_id, reviewer, read_only, scope, issued_at, expires_at, revoked_at from reviewer_token order by token_id;
