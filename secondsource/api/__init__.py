"""The HTTP API: the bound client, MCP and extraction behind one server."""
