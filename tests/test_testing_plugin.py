import os
import re
import subprocess
import sys
from pathlib import Path

ISOLATION_TEST = '''
CHECKED_POLICY = """
[systems.crm]
kind = "file"
path = "crm.csv"
subject_column = "id"
subject_type = "user"
read_time = "modified"
max_read_age = "1h"
why = "The test writes it."
budget = "none"

[fields.plan]
type = "text"
route = "check"
system = "crm"
"""


def test_stores_are_isolated_and_read_exports(create_memory, tmp_path):
    import sys

    (tmp_path / "crm.csv").write_text("id,plan\\n1,pro\\n2,free\\n")
    store, other_store = create_memory(CHECKED_POLICY), create_memory(POLICY)
    for subject in ("user:1", "user:2"):
        store.writer.record_claim(subject, "plan", "pro", "chat:1")
    assert store.run_pass() == {"PROMOTE_INDEPENDENT_MATCH": 1, "DROP_CONTRADICTED": 1}
    assert list(store.memory.recall("user:1")) == ["plan"]
    assert other_store.memory.recall("user:1") == {}
    assert "dagster" not in sys.modules
'''


def test_documented_example_runs_on_isolated_stores(tmp_path):
    page = (Path(__file__).parents[1] / "docs" / "testing.md").read_text()
    (example,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    (tmp_path / "test_agent.py").write_text(example + ISOLATION_TEST)
    environment = os.environ | {"SECONDSOURCE_ADMIN_URL": f"postgresql:///unused?host={tmp_path}"}
    command = [sys.executable, "-m", "pytest", "-q", f"--basetemp={tmp_path / 'temporary'}"]
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert "2 passed" in result.stdout, result.stdout
