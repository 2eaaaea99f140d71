"""Health checks on the pipeline itself, and their alerts. To add a check, start at `health_checks.py`."""
