"""The review page: a FastAPI application with server-rendered templates."""
