"""The policy's `[review]` table."""

from ipaddress import ip_network
from typing import Annotated, Self

from pydantic import AfterValidator, model_validator

from secondsource.policy.section import InvalidKeyError, Key, Section


def _validate_network(text: str) -> str:
    try:
        return str(ip_network(text))
    except ValueError:
        raise ValueError('write an IP address or a network, such as "10.0.0.0/24"') from None


def _validate_host(name: str) -> str:
    if not name.replace(".", "").replace("-", "").replace("_", "").isalnum() or not name.isascii():
        raise ValueError('write a host name alone, such as "review.example.org"')
    return name.lower()


def _validate_header_name(name: str) -> str:
    if not name.replace("-", "").isalnum() or not name.isascii():
        raise ValueError('write the name of a header, such as "X-Forwarded-User"')
    return name


class Review(Section):
    """How the review page is reached. `review serve` reads this when it starts."""

    hosts: tuple[Annotated[str, AfterValidator(_validate_host)], ...] = Key(
        (), description="The host names under which the page answers, besides loopback and its `--host`."
    )
    proxy_header: Annotated[str, AfterValidator(_validate_header_name)] | None = Key(
        None, description="The header in which a proxy names the reviewer that it has signed in."
    )
    trusted_proxies: tuple[Annotated[str, AfterValidator(_validate_network)], ...] = Key(
        (), description="The addresses or networks from which `proxy_header` is trusted."
    )

    @model_validator(mode="after")
    def _validate_proxy_settings(self) -> Self:
        if self.proxy_header and not self.trusted_proxies:
            raise InvalidKeyError(
                "trusted_proxies", 'proxy_header needs the addresses of its proxies, such as ["127.0.0.1"]'
            )
        if self.trusted_proxies and not self.proxy_header:
            raise InvalidKeyError(
                "proxy_header", 'trusted_proxies needs the header that they set, such as "X-Forwarded-User"'
            )
        return self
