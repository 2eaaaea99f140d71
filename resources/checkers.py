"""The checkers, as a Dagster resource: a user's resources that serve as checkers, and what checkers print."""

import logging
import os
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any

import dagster as dg
from pydantic import Field

from secondsource.errors import UsageError

OUTPUT_DESCRIPTORS = (1, 2)


class CheckersResource(dg.ConfigurableResource):
    """The checkers of the policy's systems. `resources_by_system` replace the `callable` of `python` systems."""

    resources_by_system: dg.ResourceDependency[Mapping[str, Any]]
    shows_output: bool = Field(
        default=False, description="Let checkers print and log. What they print may contain subjects and values."
    )

    def build_reader_factories(self) -> dict[str, Callable[..., Any]]:
        """Return, by system, a function that sets up its resource. An error in it is an outage of that system."""
        return {system: partial(_ResourceReader, resource) for system, resource in self.resources_by_system.items()}

    def validate_systems(self, kinds_by_system: Mapping[str, str]) -> None:
        """Raise UsageError unless each system that has a resource is of the kind `python` in `kinds_by_system`."""
        python_systems = sorted(name for name, kind in kinds_by_system.items() if kind == "python")
        for system in self.resources_by_system.keys() - python_systems:
            raise UsageError(
                f'build_definitions(checkers=...) names {system!r}, which is not a system with kind = "python" in the '
                f"applied policy. Those are: {', '.join(python_systems) or 'none'}."
            )

    def discard_output(self, run_logger: logging.Logger | None) -> AbstractContextManager[None]:
        """Return a context in which nothing that a checker prints or logs reaches Dagster through `run_logger`."""
        return nullcontext() if self.shows_output else _discard_output(run_logger)


class _ResourceReader:
    """Sets up `resource` as Dagster does, and reads through its `read` method, or by calling it."""

    def __init__(self, resource: Any, /, **_options: Any) -> None:
        self._exit_stack = ExitStack()
        # Without the run's instance, so that what the resource logs is not stored.
        checker = self._exit_stack.enter_context(dg.build_resources({"checker": resource})).checker
        self.read = getattr(checker, "read", checker)

    def close(self) -> None:
        self._exit_stack.close()


class _NullOutput:
    """Points the process's standard output and error at the null device, while any thread is inside `activate`."""

    def __init__(self) -> None:
        self._lock, self._depth, self._exit_stack = threading.Lock(), 0, ExitStack()

    @contextmanager
    def activate(self) -> Iterator[None]:
        with self._lock:
            if not self._depth:
                self._redirect_output()
            self._depth += 1
        try:
            yield
        finally:
            with self._lock:
                self._depth -= 1
                if not self._depth:
                    self._exit_stack.close()

    def _redirect_output(self) -> None:
        # Dagster captures the file descriptors, which a subprocess or a C library writes directly.
        stack, streams = self._exit_stack, (sys.stdout, sys.stderr)
        null_file = stack.enter_context(Path(os.devnull).open("w", encoding="utf-8", errors="replace"))  # noqa: SIM115
        for descriptor, stream in zip(OUTPUT_DESCRIPTORS, streams, strict=True):
            stream.flush()
            saved_descriptor = os.dup(descriptor)
            os.dup2(null_file.fileno(), descriptor)
            stack.callback(os.close, saved_descriptor)
            stack.callback(os.dup2, saved_descriptor, descriptor)
            stack.callback(stream.flush)
        stack.enter_context(redirect_stdout(null_file))
        stack.enter_context(redirect_stderr(null_file))


_NULL_OUTPUT = _NullOutput()


@contextmanager
def _discard_output(run_logger: logging.Logger | None) -> Iterator[None]:
    # With `python_logs`, Dagster attaches the run's handler to other loggers, and stores their records as events.
    run_handlers = set(run_logger.handlers if run_logger else ())
    with _NULL_OUTPUT.activate(), ExitStack() as stack:
        for logger in [logging.root, *logging.root.manager.loggerDict.values()]:
            if isinstance(logger, logging.Logger) and logger.name.partition(".")[0] != "secondsource":
                for handler in run_handlers.intersection(logger.handlers):
                    logger.removeHandler(handler)
                    stack.callback(logger.addHandler, handler)
        yield
