"""The `oauth` table of an `http` system."""

import re
from typing import Literal

from pydantic import field_validator

from secondsource.policy.section import EnvironmentVariable, Key, Section, Text


class OAuth(Section):
    """The OAuth 2 client credentials grant."""

    token_url: Text = Key(description="The URL of the token endpoint.")
    client_id_env: EnvironmentVariable = Key(description="The variable that holds the client id.")
    client_secret_env: EnvironmentVariable = Key(description="The variable that holds the client secret.")
    scope: Text | None = Key(default=None, description="The OAuth scopes to request, separated by spaces.")
    audience: Text | None = Key(default=None, description="The token request's `audience` parameter.")
    resource: Text | None = Key(default=None, description="The token request's `resource` parameter.")
    auth_method: Literal["client_secret_basic", "client_secret_post"] = Key(
        default="client_secret_basic", description="Whether the credentials are sent in a header or in the body."
    )

    @field_validator("token_url")
    @classmethod
    def _validate_token_url(cls, token_url: str) -> str:
        if not re.fullmatch(r"(?i)https?://[^\s/?#@{}]+([/?][^\s{}]*)?", token_url):
            raise ValueError(
                'must be a URL with no credentials or placeholders, such as "https://id.example.org/token"'
            )
        return token_url
