"""Keeps heads and erasures outside the database. No file is overwritten, so the location can be write-once.

A file's name identifies its content, so one listing reads them all. Each head is also saved under INDEX_DIRECTORY, in
nested directories of at most 1,000 entries, so that a tick finds the highest head without listing the history.
"""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from secondsource.admin.erasure import export_erasures
from secondsource.audit.findings import Finding, Head, compare_heads
from secondsource.errors import Refused, UsageError
from secondsource.home import Home
from secondsource.policy import Policy
from secondsource.store.connection import Connection
from secondsource.store.repositories.audit import get_last_link, get_links, open_snapshot
from secondsource.store.repositories.audit_ranges import count_missing_erasures
from secondsource.store.repositories.policy import get_current_policy

HEAD_SUFFIX = ".head"
ERASURE_SUFFIX = ".erasure"
INDEX_DIRECTORY = "index"
INDEX_DIVISORS = (10**9, 10**6, 10**3)
ERASURE_DIGEST_KEYS = ("subject_digest", "scope_digest")


def read_head(snapshot: Connection) -> Head | None:
    """Return the last link of the chain in `snapshot`, or None if the chain is empty."""
    return Head(*last_link) if (last_link := get_last_link(snapshot)) else None


def compare_earlier_heads(snapshot: Connection, heads: Iterable[Head | None]) -> list[Finding]:
    """Return a finding if the chain in `snapshot` does not extend each of `heads` that is not None."""
    earlier_heads = [head for head in heads if head]
    return compare_heads(
        earlier_heads, get_links(snapshot, (head.position for head in earlier_heads)), read_head(snapshot)
    )


def get_current_head(connection: Connection) -> Head:
    """Return the last link of the chain, from a new snapshot on `connection`."""
    with open_snapshot(connection) as snapshot:
        if (head := read_head(snapshot)) is None:
            raise Refused("The ledger's chain is empty. Run `secondsource audit verify` for details.")
        return head


def get_heads_location(home: Home, policy: Policy) -> str | None:
    """Return `policy`'s `heads_to`, resolved against `home`. Only an embedded home has a default."""
    if location := policy.audit.heads_to:
        return location if "://" in location else str(home.path / Path(location).expanduser())
    return str(home.state_directory / "heads") if home.is_embedded else None


def save_current_head(connection: Connection, location: str) -> Head:
    """Save the current head in `location`, and return it.

    Refuses if the chain does not extend the highest saved head, since a later head would then hide that from ticks.
    """
    highest_head = get_highest_saved_head(location)
    with open_snapshot(connection) as snapshot:
        for finding in compare_earlier_heads(snapshot, [highest_head]):
            raise Refused(f"No head was saved. {finding}. After a deliberate restore, set a new `heads_to`.")
    head = get_current_head(connection)
    index_path = "/".join([INDEX_DIRECTORY, *(f"{head.position // divisor % 1000:03}" for divisor in INDEX_DIVISORS)])
    for name in (f"{head}{HEAD_SUFFIX}", f"{index_path}/{head}{HEAD_SUFFIX}"):
        _write_once(location, name, f"{head}\n")
    return head


def list_saved_heads(location: str) -> list[Head]:
    """Return every head in `location`, which need not exist."""
    return [Head.parse(path.stem) for path in _list_directory(location) if path.suffix == HEAD_SUFFIX]


def get_highest_saved_head(location: str) -> Head | None:
    """Return the head in `location`'s index with the highest position."""
    directory = f"{location.rstrip('/')}/{INDEX_DIRECTORY}"
    for _ in INDEX_DIVISORS:
        if not (names := [path.name for path in _list_directory(directory) if path.name.isdigit()]):
            return None
        directory += f"/{max(names)}"
    return max(list_saved_heads(directory), default=None)


def save_erasures(home: Home, admin: Connection) -> None:
    """Save each erasure that `home`'s heads location lacks, if there is such a location."""
    if (location := get_heads_location(home, get_current_policy(admin).policy)) is None:
        return
    saved_names = {path.name for path in _list_directory(location)}
    for erasure in export_erasures(admin):
        name = "-".join(erasure.get(key) or "" for key in ERASURE_DIGEST_KEYS) + ERASURE_SUFFIX
        if name not in saved_names:
            _write_once(location, name, json.dumps(erasure, default=str) + "\n")


def read_saved_erasures(location: str) -> Iterator[bytes]:
    """Yield each erasure in `location`, as a line of `forget --export`."""
    filesystem, directory = _open_location(location)
    for path in _list_directory(location):
        if path.suffix == ERASURE_SUFFIX:
            yield filesystem.cat_file(f"{directory}/{path.name}")


def list_saved_erasure_names(location: str) -> list[str]:
    """Return the subject digest and the scope digest of each erasure in `location`, joined by a hyphen."""
    return [path.stem for path in _list_directory(location) if path.suffix == ERASURE_SUFFIX]


def compare_saved_erasures(connection: Connection, erasure_names: list[str]) -> list[Finding]:
    """Return a finding if the store lacks any of `erasure_names`, a result of `list_saved_erasure_names`."""
    if not (missing_count := count_missing_erasures(connection, erasure_names)):
        return []
    fix = "Run `secondsource forget --replay` with the directory of the heads"
    return [Finding(None, f"Saved erasures that are missing from the store: {missing_count:,}. {fix}")]


def _list_directory(location: str) -> list[PurePosixPath]:
    filesystem, directory = _open_location(location)
    filesystem.invalidate_cache(directory)
    try:
        return list(map(PurePosixPath, filesystem.ls(directory, detail=False)))
    except FileNotFoundError:
        return []


def _write_once(location: str, name: str, content: str) -> None:
    filesystem, directory = _open_location(location)
    path = f"{directory}/{name}"
    filesystem.makedirs(path.rpartition("/")[0], exist_ok=True)
    if not filesystem.exists(path):
        filesystem.pipe_file(path, content.encode())


def _open_location(location: str) -> tuple[Any, str]:
    from fsspec.core import url_to_fs

    try:
        return url_to_fs(location)
    except (ImportError, ValueError) as error:
        raise UsageError(f"The location of the heads (`heads_to`) cannot be opened: {error}") from None
