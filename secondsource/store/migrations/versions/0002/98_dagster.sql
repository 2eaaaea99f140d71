-- Every partitioned asset reports its totals, not only `evaluations`.
alter table partition_total drop column reported;
create table reported_partition (
    asset text,
    partition_start timestamptz,
    total bigint not null,
    primary key (asset, partition_start)
);
