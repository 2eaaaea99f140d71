"""Shows what `init` would do, and writes nothing."""

from dataclasses import dataclass, field

from secondsource.admin.policy_edits import plan_policy
from secondsource.admin.renames import find_renames, revert_renames
from secondsource.admin.setup import SetupResult
from secondsource.admin.verdict_changes import VerdictChange, list_verdict_changes
from secondsource.home import Home, get_environment_url
from secondsource.policy import load_policy
from secondsource.store.connection import connect
from secondsource.store.migrate import REVISION, get_store_revision
from secondsource.store.repositories.policy import find_current_policy


@dataclass(frozen=True)
class SetupPlan(SetupResult):
    """A set-up that has not run.

    Attributes:
        is_destructive: It would demote facts or erase keys. None if that is unknown until the store is migrated.
        verdict_changes: The recent checked drafts that would get another reason code.
    """

    is_destructive: bool | None = False
    verdict_changes: list[VerdictChange] = field(default_factory=list)


def plan_setup(home: Home) -> SetupPlan:
    """Return what `set_up_store` would do for `home`."""
    policy, credentials = load_policy(home.policy_file), home.load_credentials()
    if credentials.prefix or not home.is_embedded:
        # The auditor's login does not exist until the store is set up.
        role = "admin" if home.find_admin_url(credentials) and not get_environment_url("auditor") else "auditor"
        with connect(home.resolve_url(role)) as connection:
            revision = get_store_revision(connection)
            if revision is not None and revision < REVISION:
                migration = f"Migrate the store from revision {revision} to {REVISION}, then apply the policy"
                return SetupPlan(new_store=False, changes=[migration], is_destructive=None)
            if revision is not None and (applied := find_current_policy(connection)):
                changes = plan_policy(connection, policy)
                edited = revert_renames(policy, find_renames(connection, policy))
                return SetupPlan(
                    new_store=False,
                    changes=[str(change) for change in changes],
                    is_destructive=any(change.is_destructive for change in changes),
                    verdict_changes=list_verdict_changes(connection, applied.policy, edited),
                )
    return SetupPlan(new_store=True, changes=[f"Add the field {name}" for name in policy.fields])
