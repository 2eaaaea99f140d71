"""The columns that each digest covers, for the functions that seal rows and for the queries that verify them.

A format is a tuple of versions, and each version lists the columns that it adds. A row is serialized in the lowest
version that includes all of its non-null columns. To add a column, append a version and leave the column null in
existing rows: their digests, and so all heads and exports, stay valid. A released version is never edited.
The ledger's generated columns are in no version, since `detail` determines them.
"""

from itertools import accumulate
from typing import NamedTuple

RowFormat = tuple[tuple[str, ...], ...]

LEDGER_FORMAT: RowFormat = (
    (
        *("ledger_id", "draft_id", "accepted_at", "read_time", "decided_at", "tombstone_at", "reason_code"),
        *("policy_version", "salt", "quarantines", "opens_case", "keeps_fact", "kind", "actor", "system", "subject"),
        *("field", "scope", "source_id", "asserted_value", "observed_value", "previous_value", "detail"),
    ),
)


class SealedTable(NamedTuple):
    """A table that cannot be derived from the ledger, and is sealed in blocks of `block_size` consecutive ids."""

    id_column: str
    row_format: RowFormat
    block_size: int = 1024


SEALED_TABLES = {
    "memory_draft": SealedTable(
        "draft_id",
        (
            (
                "accepted_at",
                "root_hash",
                "subject",
                "field",
                "scope",
                "value",
                "source_id",
                "canonical",
                "observed_at",
                "claim_id",
            ),
            ("evidence", "is_retraction", "is_unattributed"),
            ("valid_until",),
            ("claimed_subject", "copy_of"),
            ("extractor",),
        ),
    ),
    "lineage": SealedTable("edge_id", (("source_id", "parent_id", "scope"),)),
    "trust_model": SealedTable("version", (("field", "fitted_at", "document"),), block_size=1),
    "trust_example": SealedTable("ledger_id", (("field", "model_version", "sampling_probability", "failed"),)),
    "trust_vote": SealedTable("ledger_id", (("candidate", "quorum", "is_right", "root"), ("value_hash",))),
}


def list_ledger_versions() -> list[tuple[str, ...]]:
    """Return all the columns of each version of the ledger's format, oldest first."""
    return list(accumulate(LEDGER_FORMAT))


def expand_placeholders(statement: str) -> str:
    """Replace the placeholders in `statement`.

    `{ledger_row_text}` is the text of a ledger row whose columns are in scope. `{sealed_rows}` is a query for the
    table_name, id and content of every row of SEALED_TABLES. `{sealed_tables}` is a query for their table_name,
    id_column and block_size.
    """
    sealed_rows = " union all ".join(
        f"select '{name}'::text as table_name, {table.id_column}::bigint as id, "
        f"{_build_serializer(table.row_format, f'record_send(row({table.id_column}, {{}}))')} as content "
        f"from secondsource.{name}"
        for name, table in SEALED_TABLES.items()
    )
    sealed_tables = " union all ".join(
        f"select '{name}' as table_name, '{table.id_column}' as id_column, {table.block_size} as block_size"
        for name, table in SEALED_TABLES.items()
    )
    return (
        statement.replace("{ledger_row_text}", _build_serializer(LEDGER_FORMAT, "row({})::text"))
        .replace("{sealed_rows}", sealed_rows)
        .replace("{sealed_tables}", sealed_tables)
    )


def _build_serializer(row_format: RowFormat, template: str) -> str:
    """Return SQL that applies `template` to the columns of the row's own version."""
    expression, *later_expressions = (template.format(", ".join(columns)) for columns in accumulate(row_format))
    for added_columns, later in zip(row_format[1:], later_expressions, strict=True):
        expression = f"case when num_nonnulls({', '.join(added_columns)}) > 0 then {later} else {expression} end"
    return expression
