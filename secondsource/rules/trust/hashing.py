"""Keyed hashes. They are deterministic, and unpredictable without the store's secret."""

import hmac
from collections.abc import Iterable

import numpy as np
import pandas as pd

# The hash of a value in an example that was stored without one.
UNKNOWN_VALUE_HASH = 0


def hash_to_unit_interval(secret: bytes, names: Iterable[str]) -> np.ndarray:
    """Return a number in [0, 1) for each of `names`."""
    return _hash_texts(secret, names, np.dtype(">u4")) / 2**32


def hash_values(secret: bytes, values: pd.Series) -> np.ndarray:
    """Return a 64-bit integer for each of `values`, which identifies it in examples and models without revealing it."""
    codes, distinct_values = pd.factorize(values)
    return _hash_texts(secret + b"value", distinct_values.tolist(), np.dtype(">i8")).astype(np.int64)[codes]


def _hash_texts(secret: bytes, texts: Iterable[str], dtype: np.dtype) -> np.ndarray:
    digests = b"".join(hmac.digest(secret, text.encode(), "sha256")[: dtype.itemsize] for text in texts)
    return np.frombuffer(digests, dtype)
