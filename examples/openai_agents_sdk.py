"""Gives an agent of the OpenAI Agents SDK the memory tools of `secondsource serve`."""

from agents import Agent, Model, Runner
from agents.mcp import MCPServerStreamableHttp


async def answer_message(model: str | Model, mcp_url: str, token: str, message: str) -> str:
    """Return the answer of `model` to `message`. `token` is the conversation's binding, from `sign_binding`."""
    async with MCPServerStreamableHttp(
        {"url": mcp_url, "headers": {"Authorization": f"Bearer {token}"}}, client_session_timeout_seconds=60
    ) as memory:
        agent = Agent("support", instructions="Answer from `recall`.", model=model, mcp_servers=[memory])
        return (await Runner.run(agent, message)).final_output
