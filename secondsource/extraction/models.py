"""Builds a `Model` from an endpoint, from the user's own object, or from the policy."""

import os
import pkgutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from secondsource.errors import UsageError
from secondsource.extraction.interface import Model, Proposer
from secondsource.policy.extraction import Extraction


def create_chat_model(
    model: str,
    base_url: str | None,
    api_key: str | None = None,
    confirmation_model: str | None = None,
    request_options: Mapping[str, Any] | None = None,
) -> Model:
    """Return the `model` at the OpenAI-compatible `base_url`. The parameters are those of `Extractor`."""
    import openai  # Importing it takes about a second, which a callable does not need.

    from secondsource.extraction.chat_model import PROMPT_VERSION, ChatProposer

    if urlsplit(base_url or "").scheme not in ("http", "https"):
        raise UsageError("The model needs a base URL, such as http://127.0.0.1:8080/v1. There is no default endpoint.")
    # The SDK's defaults would send $OPENAI_API_KEY to any endpoint, and follow a redirect to any host.
    http_client = openai.DefaultHttpxClient(follow_redirects=False)
    client = openai.OpenAI(base_url=base_url, api_key=api_key or "unused", http_client=http_client)
    confirmer = confirmation_model or model
    name = f"{model}, confirmed by {confirmer}, prompt {PROMPT_VERSION}"
    return Model(name, lambda: ChatProposer(client, model, confirmer, request_options or {}))


def wrap_proposer(proposer: Proposer, name: str | None = None) -> Model:
    """Return the user's `proposer` as a model. Its `name` defaults to that of its class."""
    name = name or f"{type(proposer).__module__}:{type(proposer).__qualname__}"
    if not callable(getattr(proposer, "propose", None)):
        raise UsageError(f"The extractor {name} has no method propose(messages, fields).")
    return Model(name, lambda: proposer)


def load_model(settings: Extraction, home_directory: Path) -> Model:
    """Return the model that the policy's `settings` name. A callable may be a module in `home_directory`."""
    if settings.model:
        base_url, api_key = (read_variable(settings, key) for key in ("base_url_env", "api_key_env"))
        return create_chat_model(
            settings.model, base_url, api_key, settings.confirmation_model, settings.request_options
        )
    if not settings.callable:
        raise UsageError("The policy names no extractor. In [extraction], set model and base_url_env, or callable.")
    if str(home_directory) not in sys.path:
        sys.path.append(str(home_directory))  # last, so that a file in the home cannot shadow a library
    try:
        proposer = pkgutil.resolve_name(settings.callable)()
    except Exception as error:
        raise UsageError(
            f"extraction.callable: {settings.callable} cannot be loaded: {type(error).__name__}: {error}"
        ) from None
    return wrap_proposer(proposer, settings.callable)


def read_variable(settings: Extraction, key: str) -> str | None:
    """Return the environment variable that `key` of `settings` names, or None if it names none."""
    if (name := getattr(settings, key)) and not os.environ.get(name):
        raise UsageError(f"${name} is not set. The policy names it in extraction.{key}.")
    return name and os.environ[name]
