-- Earned trust. A seal covers a row's values and not its column names, so every seal stays valid.
alter table trust_example rename asked_under to model_version;
alter table trust_example rename chance to sampling_probability;

-- The stored models still explain their decisions, but promote nothing. The next run refits them to the stored examples.
insert into trust_inbox (field) select field from trust_field;
