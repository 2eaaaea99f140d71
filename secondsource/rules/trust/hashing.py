"""Keyed hashes. They are deterministic, and unpredictable without the store's secret."""

import hmac

# The hash of a value in an example that was stored without one.
UNKNOWN_VALUE_HASH = 0


def hash_to_unit_interval(secret: bytes, name: str) -> float:
    """Return a number in [0, 1) for `name`."""
    return int.from_bytes(hmac.digest(secret, name.encode(), "sha256")[:4]) / 2**32


def hash_value(secret: bytes, value: str) -> int:
    """Return a 64-bit integer that identifies `value` in examples and models, without revealing it."""
    return int.from_bytes(hmac.digest(secret + b"value", value.encode(), "sha256")[:8], signed=True)
