"""A pytest plugin for an agent's own tests. Its fixture `create_memory` gives a real store, with the real rules."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

# pytest loads this module in every session, also where the extra `pipeline` is not installed.
if TYPE_CHECKING:
    from secondsource.store.embedded.temporary import TemporaryStores


class MemoryStore:
    """A store for one test.

    Attributes:
        writer: A `Writer` on the store.
        memory: A `Memory` on the store.
        urls: The URL of each role, such as "writer" and "answer", for other clients.
    """

    def __init__(self, urls: dict[str, str], directory: Path) -> None:
        from secondsource import Memory, Writer

        self.urls, self._directory = urls, directory
        self.writer, self.memory = Writer(urls["writer"]), Memory(urls["answer"])

    def run_pass(self) -> dict[str, int]:
        """Evaluate the pending drafts as the job `promote` does, and return the count of each reason code."""
        from secondsource.promotion.job import run_promote_job
        from secondsource.promotion.service import PromotionService

        with PromotionService(self.urls["promoter"], self._directory) as service:
            return {str(reason): count for reason, count in run_promote_job(service).items()}


@pytest.fixture(scope="session")
def secondsource_stores(tmp_path_factory: pytest.TempPathFactory) -> Iterator["TemporaryStores"]:
    """The PostgreSQL server behind `create_memory`."""
    from secondsource.store.embedded.temporary import open_temporary_stores

    with open_temporary_stores(tmp_path_factory.mktemp("secondsource")) as stores:
        yield stores


@pytest.fixture
def create_memory(secondsource_stores: "TemporaryStores", tmp_path: Path) -> Iterator[Callable[[str], MemoryStore]]:
    """A function that returns an empty store with the TOML `policy_text`. Its relative paths start at `tmp_path`."""
    from secondsource.admin.policy_edits import apply_policy
    from secondsource.policy import load_policy
    from secondsource.store.connection import connect

    def create_store(policy_text: str) -> MemoryStore:
        policy_file = tmp_path / "secondsource.toml"
        policy_file.write_text(policy_text, "utf-8")
        policy, urls = load_policy(policy_file), stack.enter_context(secondsource_stores.create_store())
        with connect(urls["admin"]) as admin:
            apply_policy(admin, policy, explicit=True)
        store = MemoryStore(urls, tmp_path)
        stack.enter_context(store.writer)
        stack.enter_context(store.memory)
        return store

    with ExitStack() as stack:
        yield create_store
