"""Loads the policy file, and reports each validation error with its TOML key."""

import json
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from secondsource.errors import UsageError
from secondsource.policy.model import Policy
from secondsource.policy.section import InvalidKeyError

MAX_ERRORS_SHOWN = 20

# These replace pydantic's messages, which name Python types.
_MESSAGES_BY_ERROR_TYPE = {
    "model_type": "must be a table",
    "dict_type": "must be a table",
    "tuple_type": 'must be a list, such as ["a", "b"]',
    "string_type": "must be text, in quotes",
    "string_pattern_mismatch": "must not contain a NUL",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
}


def load_policy(path: Path | str) -> Policy:
    """Return the policy in the file `path`, or raise UsageError with a line for details invalid key."""
    try:
        document = tomllib.loads(Path(path).read_text("utf-8-sig"))
    except FileNotFoundError:
        raise UsageError(f"{path}: there is no such policy. `secondsource init` writes one") from None
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UsageError(f"{path}: the file is not UTF-8. Save it again, with the encoding UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(
            f"{path}: not valid TOML: {error}. Text goes in straight quotes, and a Windows path in 'single' ones"
        ) from None
    try:
        return Policy.from_document(document)
    except ValidationError as error:
        messages = [f"{path}: {_format_error(details)}" for details in error.errors()[:MAX_ERRORS_SHOWN]]
        raise UsageError("\n".join(messages)) from None


def _format_error(error: ErrorDetails) -> str:
    """Return the key and its error. Never quote the value, which may be a misplaced secret."""
    path = [part for part in error["loc"] if isinstance(part, str) and part != "[key]"]
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, InvalidKeyError):
        path += cause.path
    if error["type"] == "missing":
        message = f"is missing. {_get_key_description(path)}"
    else:
        message = str(
            cause or _MESSAGES_BY_ERROR_TYPE.get(error["type"]) or error["msg"].replace("Input should", "must")
        )
    key = ".".join(part if re.fullmatch(r"[\w-]+", part) else json.dumps(part) for part in path)
    return f"{key}: {' '.join(message.split())}"


def _get_key_description(path: Sequence[str]) -> str:
    table: Any = Policy
    for part in path[:-1]:
        table = table.model_fields[part].annotation if hasattr(table, "model_fields") else get_args(table)[-1]
        if get_origin(table) is list:  # An array of tables has no name for each table.
            (table,) = get_args(table)
    return table.model_fields[path[-1]].description or ""
