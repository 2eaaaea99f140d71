"""Shared test helpers. The fixtures are in conftest.py."""

from support.harness import CommandResult, Harness
from support.inputs import (
    get_time_ago,
    make_authoritative_field,
    make_check_field,
    make_claim,
    make_corroborate_field,
    make_export_system,
    make_quorum_claims,
)
from support.programs import find_free_port, require_program, wait_until

__all__ = [
    "CommandResult",
    "Harness",
    "find_free_port",
    "get_time_ago",
    "make_authoritative_field",
    "make_check_field",
    "make_claim",
    "make_corroborate_field",
    "make_export_system",
    "make_quorum_claims",
    "require_program",
    "wait_until",
]
