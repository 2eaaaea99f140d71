-- Stored erasures continue to hold in every scope.
alter table erased_subject drop constraint erased_subject_pkey, add column scope_digest bytea;
alter table erased_subject alter digest drop not null;
create unique index erased_subject_one_per_scope on erased_subject (digest, scope_digest) nulls not distinct;
