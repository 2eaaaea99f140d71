-- Earned trust. These tables name roots and ledger rows, and hold no subject. They identify a value only by a keyed hash.

-- Every version is kept, since decisions cite them.
create table trust_model (
    version integer generated always as identity primary key,
    field text collate "C" not null,
    fitted_at timestamptz not null default clock_timestamp(),
    document jsonb not null
);
create index trust_model_by_field on trust_model (field, fitted_at);

-- The current model of each field that has `max_false_rate`.
create table trust_field (
    field text collate "C" primary key,
    version integer not null,
    max_false_rate float8 not null,
    -- The model version with which the field's open cases were last re-evaluated, and the time at which that started.
    reevaluated_version integer not null default 0,
    reevaluated_at timestamptz
);

-- One row for each decision of a model on a key. The hash makes a prefix of one batch's rows a random sample.
create index ledger_trust_decisions on ledger (field, decided_at, hashint8(draft_id)) where is_leader;

-- Ledger rows of reviewers and owners that have no example yet. A null ledger_id requests only a refit.
create table trust_inbox (field text collate "C" not null, ledger_id bigint);

-- A settled case, identified by the ledger row that settled it.
create table trust_example (
    ledger_id bigint primary key,
    field text collate "C" not null,
    -- The version of the current model when the case opened, or 0.
    model_version integer not null,
    -- Below 1 for a spot check, and null if the key had a fact, which biases the sample.
    sampling_probability float8,
    -- A spot check whose leading value was wrong.
    failed boolean not null
);
create index trust_example_by_field on trust_example (field, model_version);
create index trust_spot_checks on trust_example (field, model_version) where sampling_probability < 1;

create table trust_vote (
    ledger_id bigint not null,
    -- Equal within a case for equal values.
    candidate integer not null,
    quorum boolean not null,
    is_right boolean not null,
    root text collate "C" not null,
    -- An HMAC of the value. Null in examples of format 0001.
    value_hash bigint
);
create index trust_vote_by_example on trust_vote (ledger_id);

create table trust_lock ();

create table secondsource_secrets.spot_check_key as
select sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())) as secret;
