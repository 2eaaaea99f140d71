-- Case views, resolutions and tokens. They hold no subject or value: a note is in the ledger's `detail`.

-- The queue's order: high-impact cases and cases about a system, then the others. Within each group, by rank and age.
create index review_case_queue on review_case ((not high_impact and kind = 'key'), queue_rank, case_id) where closed_at is null;

-- Each reviewer's latest view of an open case, with the version that was shown.
create table case_view (
    case_id bigint not null,
    -- Null for `review show` without --as.
    reviewer text,
    shown_at timestamptz not null default clock_timestamp(),
    size bigint not null,
    mark bigint not null,
    constraint case_view_one_per_reviewer unique nulls not distinct (case_id, reviewer)
);

create table case_resolution (
    -- Prevents a case from being resolved twice.
    case_id bigint primary key,
    resolved_at timestamptz not null,
    -- Since the case was shown to this reviewer. Zero if it never was.
    seconds double precision not null,
    bulk boolean not null,
    outcome text not null check (outcome in ('approved', 'rejected')),
    reviewer text not null
);
create index case_resolution_by_age on case_resolution (resolved_at);

create table reviewer_token (
    token_id integer generated always as identity primary key,
    reviewer text not null,
    -- SHA-256 of the token, which is random, and so needs no slow hash.
    digest bytea not null unique,
    -- For an auditor, who can open every page but cannot resolve a case.
    read_only boolean not null,
    issued_at timestamptz not null default clock_timestamp(),
    expires_at timestamptz,
    revoked_at timestamptz,
    -- Null if the token covers every scope.
    scope text collate "C"
);
