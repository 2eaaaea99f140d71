"""Reads what the policy adds to the definitions when they load. No error here may fail the code location."""

from contextlib import suppress
from pathlib import Path

import dagster as dg
import psycopg

from secondsource.errors import SecondsourceError
from secondsource.policy import Policy, load_policy
from secondsource.resources.store import find_home
from secondsource.store.repositories.policy import get_current_policy


def list_system_assets(policy: Policy | None) -> list[dg.AssetKey]:
    """Return the distinct asset keys that the systems of `policy` name."""
    names = {system.asset_key for system in policy.systems.values() if system.asset_key} if policy else set()
    return [dg.AssetKey.from_user_string(name) for name in sorted(names)]


def find_policy(home_path: Path | str | None) -> Policy | None:
    """Return the policy in the file of the home at `home_path`, or else the last applied one, or else None."""
    home = find_home(home_path)
    with suppress(SecondsourceError, OSError):
        return load_policy(home.policy_file)
    with suppress(SecondsourceError, OSError, psycopg.Error), home.connect("promoter") as promoter:
        return get_current_policy(promoter).policy
    return None
