"""Keeps false things out of AI agents' memory: a write is a draft until a second source agrees."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from secondsource.errors import Refused, SecondsourceError, StoreUnavailable, UsageError

if TYPE_CHECKING:
    from secondsource.client.binding import Binding
    from secondsource.client.memory import AsyncMemory, Memory
    from secondsource.client.messages import Message
    from secondsource.client.owner import AsyncOwner, Owner
    from secondsource.client.prompt import render_facts
    from secondsource.client.records import Claim, Fact, FieldInfo, OwnedValue, Receipt
    from secondsource.client.writer import AsyncWriter, Writer

__all__ = [
    "AsyncMemory",
    "AsyncOwner",
    "AsyncWriter",
    "Binding",
    "Claim",
    "Fact",
    "FieldInfo",
    "Memory",
    "Message",
    "OwnedValue",
    "Owner",
    "Receipt",
    "Refused",
    "SecondsourceError",
    "StoreUnavailable",
    "UsageError",
    "Writer",
    "render_facts",
]


def __getattr__(name: str) -> Any:
    # On first use, so that importing any other part of the package does not load the database driver.
    if name in __all__:
        for module in ("records", "messages", "memory", "prompt", "binding", "writer", "owner"):
            if found := vars(import_module(f"secondsource.client.{module}")).get(name):
                globals()[name] = found
                return found
    raise AttributeError(f"module 'secondsource' has no attribute {name!r}")
