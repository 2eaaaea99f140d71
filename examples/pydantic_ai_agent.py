"""Gives a Pydantic AI agent the memory tools of `secondsource serve`."""

from pydantic_ai import Agent
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.models import Model


async def answer_message(model: str | Model, mcp_url: str, token: str, message: str) -> str:
    """Return the answer of `model` to `message`. `token` is the conversation's binding, from `sign_binding`."""
    memory = MCPToolset(mcp_url, headers={"Authorization": f"Bearer {token}"}, init_timeout=60)
    agent = Agent(model, instructions="Answer from `recall`.", toolsets=[memory])
    return (await agent.run(message)).output
