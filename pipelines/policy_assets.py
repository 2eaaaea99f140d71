"""Finds the `asset_key` of each system when the definitions load. No error here may fail the code location."""

from contextlib import suppress
from pathlib import Path

import dagster as dg
import psycopg

from secondsource.errors import SecondsourceError
from secondsource.home import Home
from secondsource.policy import Policy, load_policy
from secondsource.resources.store import find_home
from secondsource.store.repositories.policy import get_current_policy


def list_system_assets(home_path: Path | str | None) -> list[dg.AssetKey]:
    """Return the distinct asset keys that the systems of the home at `home_path` name."""
    policy = _find_policy(find_home(home_path))
    names = {system.asset_key for system in policy.systems.values() if system.asset_key} if policy else set()
    return [dg.AssetKey.from_user_string(name) for name in sorted(names)]


def _find_policy(home: Home) -> Policy | None:
    """Return the policy in the file of `home`, or else the last applied one, or None if neither can be read."""
    with suppress(SecondsourceError, OSError):
        return load_policy(home.policy_file)
    with suppress(SecondsourceError, OSError, psycopg.Error), home.connect("promoter") as promoter:
        return get_current_policy(promoter).policy
    return None
