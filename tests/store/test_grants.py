"""Tests every login against every table and function. A new grant fails here until it is listed, in sorted order."""

import psycopg
import pytest

from support import make_authoritative_field

LOOKUP_FUNCTIONS = """
    compute_long_name_digest compute_key_digest list_set_fields get_ancestor_edges get_basis_rank get_decision
    get_member get_fact get_ledger_rows
    get_open_case_id get_parents get_policy_version get_shard_id get_source_kind has_subject is_promotion
    compute_scope_digest get_pending_reads match_aliases matches_scope
    get_draft_copy get_recorded_parents list_merged_names resolve_subject"""
EVIDENCE_TABLES = """
    blocked_source case_resolution case_row decisions draft_awaiting_quorum drafts field held_fact ledger
    lineage memory_draft memory_quarantine memory_readonly incident policy queue review_case root_kind ruling
    served store subject_alias tombstone trust_example trust_field trust_model"""
PROMOTER_TABLES = """
    alert arrival batch budget_use draft_awaiting_quorum export_version failing_check held_fact last_run
    control_sample incident pending_read pending_total queue read_batch read_window reported_partition
    trust_field trust_inbox unmatched_draft"""
NAME_FUNCTIONS = """
    convert_to_lower_case describe_name_error get_name_error get_scope_error has_invisible_character
    is_plain_name match_plain_names normalize_complex_name normalize_name normalize_scope trim_whitespace
    validate_name"""
EVERY_TABLE = "*"

EXPECTED_PRIVILEGES = {
    "answer": {"select": "memory_readonly", "execute": "get_field_types is_expired resolve_subject"},
    "scoped answer": {
        "select": "memory_readonly",
        "execute": "compute_scope_digest get_field_types is_expired resolve_subject",
    },
    "writer": {
        "execute": """
            accept_single_claim is_draft_settled list_fields record_claim record_claims record_client_refusals
            record_lineage record_retraction record_sources request_reverification screen_messages
            wait_until_settled"""
    },
    "owner": {"execute": "clear_value list_fields merge_subjects record_client_refusals record_merges record_values"},
    "promoter": {
        "select": f"""
            {EVIDENCE_TABLES} {PROMOTER_TABLES}
            acknowledgement arrivals_by_hour audit_checkpoint decision_change decisions_by_hour
            decisions_over_scopes erased_subject
            facts_by_hour input_salt ledger_link ledger_seal owner_login partition_total pending_by_day
            case_view pending_count rate_rule read_total reads_by_hour refusal_count reviewer_token trust_vote unapplied
            pending_transfer unsealed_input extracted_day extracted_message""",
        "insert": f"{PROMOTER_TABLES} extracted_day extracted_message ledger review_case trust_example trust_model"
        " trust_vote",
        "update": f"{PROMOTER_TABLES} audit_checkpoint extracted_day extracted_message review_case.closed_at",
        "delete": PROMOTER_TABLES,
        "execute": f"""
            {LOOKUP_FUNCTIONS}
            acquire_pipeline_lock acquire_planning_lock acquire_training_lock apply_ledger close_cases
            build_demotion_row choose_source_lookup_plan get_child_edges is_draft_promoted transfer_subjects
            compute_batch_count count_reads_in_change delete_expired_counters is_compared_verdict
            enqueue_drafts erase_overdue get_lock_key
            get_read_age_buckets get_spot_check_secret is_human_verdict is_undone_ruling
            is_unread_since list_filtered_facts
            list_queued_fields list_ready_fields list_recent_passes
            list_selected_facts merge_totals
            end_incidents is_kept list_due_reads list_waiting_reads
            record_unchanged_facts refund_budget release_batches request_notification restart_backoff
            resume_drafts_awaiting_quorum seal_new_inputs spend_budget truncate_to_hour""",
    },
    "reviewer": {
        "select": f"""
            {EVIDENCE_TABLES}
            budget_use case_read case_view export_version pending_read reviewer_token unmatched_draft""",
        "execute": f"""
            {LOOKUP_FUNCTIONS}
            get_case_error get_case_version get_last_case_view get_reopen_error is_expired is_undone_ruling
            is_reading_case is_unproven_reading
            apply_approved_hold correct_fact get_correction_error record_case_reads record_case_view
            list_renamed_fields refund_budget reopen_case resolve_cases retract_fact spend_budget""",
    },
    "auditor": {
        "select": EVERY_TABLE,
        "execute": f"""
            {LOOKUP_FUNCTIONS}
            count_drafts_by_source count_reads_in_change get_case_error get_case_version get_last_case_view
            is_draft_promoted is_expired is_kept is_undone_ruling list_due_reads
            list_field_facts list_removed_field_facts list_renamed_fields
            is_reading_case is_unproven_reading
            get_lock_key get_read_age_buckets get_reopen_error is_compared_verdict list_revocations
            list_recent_passes list_selected_facts list_source_facts truncate_to_hour""",
    },
}
for privileges in EXPECTED_PRIVILEGES.values():
    privileges["execute"] = f"{privileges.get('execute', '')} {NAME_FUNCTIONS}"
LOGINS = {"scoped answer": ("answer", {"scope": "acme"}), "owner": ("owner", {"owner": "app"})}

SCHEMAS = "('secondsource'::regnamespace, 'secondsource_secrets'::regnamespace)"
LIST_RELATIONS = f"""
    select relname as name, relnamespace::regnamespace::text as schema, relkind as kind, array(
        select attname::text from pg_attribute where attrelid = pg_class.oid and attnum > 0 and not attisdropped
    ) as columns
    from pg_class where relnamespace in {SCHEMAS} and relkind not in ('i', 'c')"""
LIST_FUNCTIONS = f"""
    select proname as name, prosecdef as is_definer, proconfig as settings, format(
        '%s.%s(%s)', pronamespace::regnamespace, proname,
        (select string_agg('null::' || type::regtype, ', ') from unnest(proargtypes) as type)
    ) as call
    from pg_proc where pronamespace in {SCHEMAS}"""


@pytest.fixture(scope="module")
def store(new_store):
    with new_store() as store:
        store.apply_policy({"note": make_authoritative_field("app")})
        yield store


def is_permitted(connection, statement, error_prefix="permission denied"):
    """Return whether `statement` passes the privilege check on its own object, even if it fails later."""
    try:
        with connection.transaction(force_rollback=True):
            connection.execute(statement)
    except psycopg.errors.InsufficientPrivilege as error:
        return not (str(error).startswith((error_prefix, "permission denied for schema")) and not error.diag.context)
    except psycopg.Error:
        return True
    return True


@pytest.mark.parametrize("login", EXPECTED_PRIVILEGES)
def test_login_has_exactly_the_listed_privileges(store, login):
    role, binding = LOGINS.get(login, (login, {}))
    connection, relations = store.connect(role, **binding), store.execute_sql(LIST_RELATIONS)
    actual = {privilege: set() for privilege in ("select", "insert", "update", "delete", "truncate", "execute")}
    for relation in relations:
        name, table = relation["name"], f"{relation['schema']}.{relation['name']}"
        statements = {"select": f"select from {table} limit 0"}
        if relation["kind"] == "S":
            statements["update"] = f"select nextval('{table}')"
        elif relation["kind"] == "r":
            statements |= {"insert": f"explain insert into {table} default values", "truncate": f"truncate {table}"}
            statements |= {"delete": f"explain delete from {table}"}
            columns = [
                column
                for column in relation["columns"]
                if is_permitted(connection, f'explain update {table} set "{column}" = default')
            ]
            is_whole_table = columns == relation["columns"] and (
                columns or is_permitted(connection, f"lock table {table}")
            )
            actual["update"] |= {name} if is_whole_table else {f"{name}.{column}" for column in columns}
        for privilege, statement in statements.items():
            actual[privilege] |= {name} if is_permitted(connection, statement) else set()
    for function in store.execute_sql(LIST_FUNCTIONS):
        if is_permitted(connection, f"select {function['call']}", f"permission denied for function {function['name']}"):
            actual["execute"].add(function["name"])

    every_table = " ".join(row["name"] for row in relations if row["schema"] == "secondsource" and row["kind"] != "S")
    expected = {
        privilege: set(EXPECTED_PRIVILEGES[login].get(privilege, "").replace(EVERY_TABLE, every_table).split())
        for privilege in actual
    }
    assert {
        privilege: actual[privilege] ^ expected[privilege]
        for privilege in actual
        if actual[privilege] != expected[privilege]
    } == {}
    assert not is_permitted(connection, "create table secondsource.mine ()")


def test_views_are_read_only_and_no_role_can_add_triggers(store):
    assert not store.execute_sql(f"""
        select relname from pg_class, aclexplode(relacl) as acl
        where relnamespace in {SCHEMAS} and grantee <> relowner
          and (privilege_type in ('TRIGGER', 'REFERENCES') or (relkind = 'v' and privilege_type <> 'SELECT'))""")


def test_security_definer_functions_set_search_path(store):
    definers = [function for function in store.execute_sql(LIST_FUNCTIONS) if function["is_definer"]]
    assert definers
    assert all("search_path=secondsource, pg_temp" in function["settings"] for function in definers)


@pytest.mark.parametrize("table", ["ledger", "ledger_seal", "ledger_link", "memory_draft"])
def test_append_only_tables_reject_admin_deletes(store, table):
    for statement in (f"delete from {table}", f"truncate {table}"):
        with pytest.raises(psycopg.errors.InsufficientPrivilege, match="append-only"):
            store.execute_sql(statement)


@pytest.mark.parametrize("row", ["'reviewer:x', 'DROP_REVIEWED'", "'rule.x.v1', 'PROMOTE_AUTHORITATIVE'"])
def test_promoter_cannot_write_reviewer_or_owner_decisions(store, row):
    with pytest.raises(psycopg.errors.InsufficientPrivilege, match="in the name of"):
        store.execute_sql(f"insert into ledger (kind, actor, reason_code) values ('review', {row})", role="promoter")
