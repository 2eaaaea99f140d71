"""How a long operation reports its progress."""

from collections.abc import Callable
from typing import TypeAlias

# Called with a label, the number of items done, and their total if it is known.
OnProgress: TypeAlias = Callable[[str, int, int | None], None]
