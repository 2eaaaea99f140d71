alter table memory_draft add column evidence text;
alter table memory_draft alter evidence set statistics 0;
