import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT


@pytest.mark.parametrize("script", sorted((ROOT / "scripts").glob("*.*")), ids=lambda path: path.name)
def test_help_does_nothing_else(script):
    command = ["sh" if script.suffix == ".sh" else sys.executable, script, "--help"]
    ended = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
    assert ended.stdout.lower().startswith("usage:")
    assert not any(Path().iterdir())
