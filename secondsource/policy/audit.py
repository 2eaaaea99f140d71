"""The policy's `[audit]` table."""

from secondsource.policy.section import Key, Section, Text


class Audit(Section):
    """Where the ledger's heads are stored, outside the database."""

    heads_to: Text | None = Key(
        None,
        description="A directory or an fsspec URL that receives the ledger's head every hour, and each erasure. "
        "An embedded home uses `.secondsource/heads` if it is not set.",
    )
