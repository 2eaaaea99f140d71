"""Finds the fields that a policy edit renames."""

from secondsource.errors import UsageError
from secondsource.policy import Policy
from secondsource.store.connection import Connection
from secondsource.store.repositories.policy_edits import get_last_policy_with_field, get_renamed_fields


def find_renames(connection: Connection, policy: Policy) -> dict[str, str]:
    """Return the stored name of each field that `policy` renames, by its new name.

    Raise UsageError if a name would hold the rows of two fields.
    """
    current_names, renames = get_renamed_fields(connection), {}
    for name, field in policy.fields.items():
        if name in current_names:
            raise UsageError(
                f"fields.{name}: the field was renamed to {current_names[name]}, and a former name cannot be "
                "used again. Choose another name."
            )
        old_name = field.renamed_from
        if not old_name or current_names.get(old_name) == name or not get_last_policy_with_field(connection, old_name):
            continue
        if old_name in current_names:
            raise UsageError(
                f"fields.{name}.renamed_from: {old_name} was already renamed to {current_names[old_name]}."
            )
        if get_last_policy_with_field(connection, name):
            raise UsageError(
                f"fields.{name}.renamed_from: the store has had a field {name}, and cannot merge {old_name} "
                "into it. Choose a name that has never been used."
            )
        renames[name] = old_name
    return renames


def revert_renames(policy: Policy, renames: dict[str, str]) -> Policy:
    """Return `policy` with each field of `renames` under its stored name, so that it compares with the applied one."""
    fields = {renames.get(name, name): field for name, field in policy.fields.items()}
    systems = {
        name: system.model_copy(update={"lookup_by": renames.get(system.lookup_by or "", system.lookup_by)})
        for name, system in policy.systems.items()
    }
    return policy.model_copy(update={"fields": fields, "systems": systems})
