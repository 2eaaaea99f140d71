"""The client credentials grant, against a loopback token server."""

import base64
import logging
import time
from urllib.parse import parse_qsl

import pytest

from secondsource.checkers import Outage
from support.systems import get_read_outcomes, make_keys, open_test_checker, serve_http


class Provider:
    """A token endpoint and an API that accepts only the newest token."""

    def __init__(self):
        self.token_requests, self.valid_token, self.token_reply, self.rejection_count = [], None, None, 0

    def answer(self, request):
        if request.command == "POST":
            form = dict(parse_qsl(request.rfile.read(int(request.headers["Content-Length"])).decode()))
            self.token_requests.append((request.headers["Authorization"], form))
            self.valid_token = f"token-{len(self.token_requests)}"
            return self.token_reply or (200, {"access_token": self.valid_token, "expires_in": 3600})
        if request.headers["Authorization"] == f"Bearer {self.valid_token}":
            return 200, {"plan": "pro"}
        self.rejection_count += 1
        return 401, {}


@pytest.fixture
def provider():
    return Provider()


@pytest.fixture
def open_checker(tmp_path, monkeypatch, provider):
    monkeypatch.setenv("CRM_CLIENT_ID", "checker")
    monkeypatch.setenv("CRM_CLIENT_SECRET", "hunter2")
    with serve_http(provider.answer) as url:
        oauth = {
            "token_url": url + "/token",
            "client_id_env": "CRM_CLIENT_ID",
            "client_secret_env": "CRM_CLIENT_SECRET",
        }
        yield lambda **settings: open_test_checker(
            tmp_path, "http", url=url + "/{id}", read_time="live", oauth=oauth | settings
        )


def test_all_requests_share_one_token(open_checker, provider):
    with open_checker(scope="accounts.read", audience="crm") as checker:
        assert get_read_outcomes(checker.read(make_keys(*range(20)))) == ["pro"] * 20
    expected_form = {"grant_type": "client_credentials", "scope": "accounts.read", "audience": "crm"}
    assert provider.token_requests == [("Basic " + base64.b64encode(b"checker:hunter2").decode(), expected_form)]


def test_credentials_in_the_body(open_checker, provider):
    with open_checker(auth_method="client_secret_post") as checker:
        checker.read(make_keys(1))
    expected_form = {"grant_type": "client_credentials", "client_id": "checker", "client_secret": "hunter2"}
    assert provider.token_requests == [(None, expected_form)]


def test_token_is_replaced_before_it_expires(open_checker, provider, monkeypatch):
    with open_checker() as checker:
        checker.read(make_keys(1))
        get_real_time = time.monotonic
        monkeypatch.setattr(time, "monotonic", lambda: get_real_time() + 3570)
        assert get_read_outcomes(checker.read(make_keys(1, 2))) == ["pro", "pro"]
    assert (len(provider.token_requests), provider.rejection_count) == (2, 0)


def test_revoked_token_is_replaced_once(open_checker, provider):
    with open_checker() as checker:
        checker.read(make_keys(1))
        provider.valid_token = None
        assert get_read_outcomes(checker.read(make_keys(*range(20)))) == ["pro"] * 20
    assert len(provider.token_requests) == 2


@pytest.mark.parametrize(
    ("token_reply", "message"),
    [
        ((401, {"error": "invalid_client", "error_description": "hunter2"}), "invalid_client: check CRM_CLIENT_ID"),
        ((400, {"error": "hunter2"}), "returned no token"),
        ((503, b"hunter2"), "returned no token"),
        ((200, {"access_token": "hunter2\n"}), "no valid access_token"),
        ((200, {"access_token": "not-accepted"}), "401: check the credentials in oauth"),
    ],
)
def test_token_failure_is_an_outage_without_secrets(open_checker, provider, caplog, token_reply, message):
    caplog.set_level(logging.DEBUG)
    provider.token_reply = token_reply
    with open_checker() as checker, pytest.raises(Outage, match=message) as raised:
        checker.read(make_keys(*range(100)))
    assert "hunter2" not in f"{raised.value}{caplog.text}"
    assert len(provider.token_requests) <= 9


def test_missing_secret_names_its_variable(open_checker, monkeypatch):
    monkeypatch.delenv("CRM_CLIENT_SECRET")
    with open_checker() as checker, pytest.raises(Outage, match="CRM_CLIENT_SECRET is not set"):
        checker.read(make_keys(1))
