"""Extracts with llama-server and a small real model, which `.ci/install-model` provides."""

import os
import subprocess

import httpx
import pytest

from support import find_free_port, make_check_field, require_program, wait_until
from support.extraction import CITY_FIELDS, make_message, record_messages
from support.programs import is_listening, run_in_background


def test_real_endpoint_obeys_the_schema_and_no_wrong_fact_is_served(store):
    model_path, port = os.environ.get("TEST_MODEL_FILE") or pytest.skip("$TEST_MODEL_FILE is not set"), find_free_port()
    command = [require_program("llama-server"), "--model", model_path, "--port", port, "--threads", 1]
    store.apply_policy(CITY_FIELDS | {"plan": make_check_field("enum", values=["free", "pro"])})
    store.write_export({1: {"plan": "pro"}, 2: {"plan": "free"}})
    messages = [make_message(1, "I am on the pro plan."), make_message(2, "My uncle in Turin has the pro plan.")]
    with run_in_background(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        url = f"http://127.0.0.1:{port}"
        wait_until(lambda: is_listening(port) and httpx.get(f"{url}/health").is_success, "llama-server")
        options = {"temperature": 0, "max_tokens": 500}
        counts = record_messages(store, messages, "smollm", base_url=f"{url}/v1", request_options=options)
    assert counts.tokens > 0 and counts.failed < len(messages)
    assert counts.errors.keys() <= {"the reply was truncated at the token limit"}
    store.run_pipeline()
    assert store.get_facts("city") == {}
    assert store.get_facts("plan").items() <= {"user:1": "pro", "user:2": "free"}.items()
