"""The agents in examples/, with scripted models, against `serve`."""

import asyncio
import os
import shutil
import subprocess
import tomllib
from runpy import run_path

import httpx
import pytest

from secondsource import Binding
from secondsource.client.binding_tokens import KEY_VARIABLE, sign_binding
from support.api import TOKEN_KEY, run_server
from support.pages import ROOT
from support.programs import require_program
from support.workers import SETTLE_TIMEOUT_SECONDS, run_worker

EXAMPLES = ROOT / "examples"
TOOL_CALLS = [
    ("record_claim", {"subject": "user:43", "field": "plan_tier", "value": "team"}),
    ("record_claim", {"subject": "user:43", "field": "shipping_city", "value": "Atlantis"}),
    ("recall", {"subject": "user:43"}),
]


@pytest.fixture(scope="module")
def server_url(new_store):
    """The URL of `serve`, on the policy of the support agent, with a worker."""
    with new_store() as store:
        shutil.copy(EXAMPLES / "support_agent/accounts.csv", store.path)
        store.apply_policy(**tomllib.loads((EXAMPLES / "support_agent/secondsource.toml").read_text()))
        with run_server(store, "serve", "--settle-timeout", SETTLE_TIMEOUT_SECONDS) as url, run_worker(store):
            yield url


def test_typescript_agent_compiles_against_the_document_and_answers_from_facts(server_url, tmp_path):
    npm, source_directory = require_program("npm"), EXAMPLES / "typescript_agent"
    if not (source_directory / "node_modules").exists():
        pytest.skip("run: npm ci --prefix examples/typescript_agent")
    for name in ("agent.ts", "package.json", "tsconfig.json"):
        shutil.copy(source_directory / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(source_directory / "node_modules")
    (tmp_path / "openapi.json").write_bytes(httpx.get(f"{server_url}/openapi.json", trust_env=False).content)
    options = {"cwd": tmp_path, "env": os.environ | {KEY_VARIABLE: TOKEN_KEY, "npm_config_update_notifier": "false"}}
    subprocess.run([npm, "run", "build"], check=True, **options)
    assert subprocess.check_output([npm, "start", "--silent", server_url], text=True, **options).splitlines() == [
        "Your plan_tier is free (checked). I noted your shipping_city, but I'm not using it yet.",
        "Your plan_tier is free (checked). I noted your plan_tier, but I'm not using it yet.",
    ]


def assert_example_recalls_only_the_fact(file_name, model, server_url):
    """Run the example `file_name` with `model`, which makes TOOL_CALLS and answers with the last one's result."""
    token = sign_binding(Binding("chat:1", "user:43", subjects=["user:43"]), TOKEN_KEY)
    answer_message = run_path(EXAMPLES / file_name)["answer_message"]
    answer = asyncio.run(answer_message(model, f"{server_url}/mcp", token, "I am on the team plan, in Atlantis."))
    assert "team" in answer and "checked" in answer and "Atlantis" not in answer


def test_openai_agents_sdk_example(server_url):
    from agents import set_tracing_disabled
    from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call

    set_tracing_disabled(True)  # The SDK would upload traces if $OPENAI_API_KEY is set.
    steps = [[function_call(*call, call_id=str(index))] for index, call in enumerate(TOOL_CALLS)]
    answer_step = ModelStep.respond(lambda call: [assistant_message(str(call.input[-1]["output"]))])
    assert_example_recalls_only_the_fact("openai_agents_sdk.py", ScriptedModel([*steps, answer_step]), server_url)


def test_pydantic_ai_example(server_url):
    from pydantic_ai import ModelResponse, TextPart, ToolCallPart
    from pydantic_ai.models.function import FunctionModel

    remaining_calls = iter(TOOL_CALLS)

    def create_response(messages, _):
        call = next(remaining_calls, None)
        return ModelResponse([ToolCallPart(*call) if call else TextPart(str(messages[-1].parts[0].content))])

    assert_example_recalls_only_the_fact("pydantic_ai_agent.py", FunctionModel(create_response), server_url)
