-- The last second read that refused an approval of each case. It is only displayed.
create table case_read (
    case_id bigint primary key,
    recorded_at timestamptz not null default clock_timestamp(),
    read_time timestamptz,
    reason_code reason_code not null,
    system text not null,
    subject text collate "C" not null,
    field text collate "C" not null,
    scope text collate "C" not null,
    value text collate "C",
    error text
);
create index case_read_by_subject on case_read (subject, left(scope, 100));
