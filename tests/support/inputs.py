"""Builds claims and policy tables."""

from datetime import UTC, datetime, timedelta


def get_time_ago(**duration):
    return datetime.now(UTC) - timedelta(**duration)


def make_claim(subject, field, value, source="user:author", *, parents=(), scope="", **columns):
    parents = [parents] if isinstance(parents, str) else list(parents)
    row = {"subject": subject, "field": field, "value": value, "scope": scope}
    return row | {"source_id": source, "parent_source_id": parents} | columns


def make_quorum_claims(subject, field, value, by=("site:a", "site:b"), **columns):
    """Return one claim from each source in `by`. The default sources form a quorum."""
    return [make_claim(subject, field, value, source, **columns) for source in by]


def make_export_system(name="crm", **settings):
    """Return a system of kind `file` that reads what `Harness.write_export` writes for the system `name`."""
    return {
        "kind": "file",
        "path": f"{name}.csv",
        "subject_type": "user",
        "subject_column": "id",
        "read_time": {"column": "as_of"},
        "max_read_age": "24h",
        "why": "Exported every night.",
        "budget": "none",
    } | settings


def make_check_field(type="text", **settings):
    return {"type": type, "route": "check", "system": "crm"} | settings


def make_corroborate_field(type="text", **settings):
    return {"type": type, "route": "corroborate"} | settings


def make_authoritative_field(*owners, type="text", **settings):
    return {"type": type, "route": "authoritative", "owners": list(owners)} | settings
