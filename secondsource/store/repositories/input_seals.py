"""The seals over the pipeline's inputs."""

from secondsource.store.connection import Connection, fetch_value


def seal_new_inputs(promoter: Connection) -> int:
    """Seal the drafts, lineage and trust rows committed since the last call, and return the number of blocks sealed."""
    return fetch_value(promoter, "select seal_new_inputs()")
