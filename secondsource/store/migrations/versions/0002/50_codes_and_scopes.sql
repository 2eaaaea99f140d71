alter type reason_code add value 'DROP_SUPERSEDED';
alter type reason_code add value 'NEEDS_REVIEW_TOO_MANY_VALUES';
alter type reason_code add value 'DROP_RETRACTED';
alter type reason_code add value 'PROMOTE_ADOPTED';

-- Stored edges and revocations continue to hold in every scope.
alter table lineage add column scope text collate "C" not null default '';
alter table closed_source add column scope text collate "C" not null default '', drop constraint closed_source_pkey;
create unique index closed_source_one_per_scope on closed_source (source_id, left(scope, 100), digest_if_long(scope));
