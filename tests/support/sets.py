"""Builds claims and exports for sets, and reads their members."""

from support.inputs import get_time_ago, make_claim, make_quorum_claims


def get_members(store, subject="user:1"):
    rows = store.execute_sql("select value from memory_readonly where subject = %s order by value", [subject])
    return [row["value"] for row in rows]


def get_last_reasons(store, subject="user:1"):
    """Return the latest reason code of each value of `subject`."""
    return {row["asserted_value"]: row["reason_code"] for row in store.get_decisions(subject=subject)}


def get_case_ids(store):
    """Return the id of each open case by its values, joined with commas."""
    return {",".join(case["values"]): case["case_id"] for case in store.run_command("review", "list", "--json").rows}


def make_member_claims(*values, subject="user:1", source="user:author"):
    return [make_claim(subject, "product", value, source) for value in values]


def make_member_quorums(*values, subject="user:1", **options):
    return [claim for value in values for claim in make_quorum_claims(subject, "product", value, **options)]


def write_products(store, *values, **age):
    """Write an export in which user:1 has a row for each of `values`, and which is `age` old."""
    rows = [{"id": 1, "product": value} for value in values] + [{"id": 0, "product": "other"}]
    store.write_export(rows, as_of=get_time_ago(**age))
