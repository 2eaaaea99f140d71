"""Tokens that carry a `Binding` from the application to the HTTP server: JSON Web Tokens, signed with HS256."""

import time
from dataclasses import fields
from datetime import timedelta
from functools import lru_cache

import jwt

from secondsource.client.binding import Binding
from secondsource.client.settling import parse_timeout
from secondsource.errors import Refused, UsageError
from secondsource.rules.source_names import SCOPE_KEYWORDS

KEY_VARIABLE = "SECONDSOURCE_MCP_TOKEN_KEY"
ALGORITHM = "HS256"
AUDIENCE = "secondsource-mcp"
MIN_KEY_BYTES = 32
# HTTP servers and proxies limit the size of a request's headers.
MAX_TOKEN_LENGTH = 8_000
# How far the signer's clock may be ahead, for the claims iat and nbf.
CLOCK_SKEW_SECONDS = 60

_CLAIM_NAMES = [field.name for field in fields(Binding)]


def validate_key(key: str) -> None:
    """Raise UsageError unless `key` is text of at least MIN_KEY_BYTES bytes."""
    if not isinstance(key, str) or len(key.encode(errors="replace")) < MIN_KEY_BYTES:
        raise UsageError(
            f"The token key (${KEY_VARIABLE}) must be a secret of at least {MIN_KEY_BYTES} bytes. "
            "Generate one with `openssl rand -hex 32`."
        )


def sign_binding(binding: Binding, key: str, *, expires_in: float | timedelta = 3600) -> str:
    """Return a token for `binding`, signed with `key`, that is valid for `expires_in` seconds. It is not encrypted."""
    validate_key(key)
    if not isinstance(binding, Binding):
        raise UsageError(f"binding must be a Binding, not {type(binding).__name__}.")
    claims = {"aud": AUDIENCE, "exp": int(time.time() + parse_timeout("expires_in", expires_in))}
    for name in _CLAIM_NAMES:
        if (value := getattr(binding, name)) is not None:
            claims[name] = value if isinstance(value, str | bool) else list(value)
    token = jwt.encode(claims, jwt.Key.from_secret(key, ALGORITHM), ALGORITHM)
    if len(token) > MAX_TOKEN_LENGTH:
        raise UsageError(
            f"The token has {len(token):,} characters, over the limit of {MAX_TOKEN_LENGTH:,}. "
            "List fewer subjects or parents, or use subject_types."
        )
    return token


def verify_binding(token: str, key: str) -> Binding:
    """Return the binding in `token`. Raise Refused if it has expired, was not signed with `key`, or is invalid."""
    binding, expires_at = _decode_token(token, key)
    if not (isinstance(expires_at, int | float) and time.time() < expires_at):
        raise Refused("The token has expired, or its claim exp is not a number.")
    return binding


@lru_cache(maxsize=1024)
def _decode_token(token: str, key: str) -> tuple[Binding, object]:
    """Return the binding and the claim exp, which the caller checks, since the result is cached."""
    try:
        claims = jwt.decode(
            token,
            jwt.Key.from_secret(key, ALGORITHM),
            [ALGORITHM],
            audience=AUDIENCE,
            leeway=CLOCK_SKEW_SECONDS,
            options={"require": ["exp", "source_id"], "verify_exp": False},
        )
        if "scope" not in claims and any(keyword in name.lower() for name in claims for keyword in SCOPE_KEYWORDS):
            raise Refused(
                "The token lacks the claim scope, and has another whose name holds scope or tenant. Rename it."
            )
        return Binding(**{name: claims[name] for name in _CLAIM_NAMES if name in claims}), claims["exp"]
    except jwt.MissingRequiredClaimError as error:
        raise Refused(f"The token lacks the claim {error.claim}.") from None
    except jwt.InvalidTokenError as error:  # The message can quote the token.
        raise Refused(f"The token is not valid ({type(error).__name__}).") from None
    except UsageError as error:
        raise Refused(f"The token's binding is not valid. {error}") from None
