"""The choice of torch, with stand-ins for pip and uname: nothing is installed, and no index is asked."""

import os
import runpy
import subprocess
import tomllib
from pathlib import Path

import pytest
from conftest import ROOT

CPU_INDEX = "--index-url https://download.pytorch.org/whl/cpu"
PIN = "torch==9.1.0"
DEPENDENCIES = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
RANGE = next(each for each in DEPENDENCIES if each.startswith("torch"))
LACKS = "ERROR: No matching distribution found for torch"
PYTHON = """#!/bin/sh
[ "$1" = -c ] && exit
asked=$(echo "$*" | sed 's/-m pip install --quiet //; s/--no-deps --only-binary :all: //')
echo "$asked" >> asked
case $asked in --editable* | "$HAS") exit ;; esac
echo "$SAYS" >&2
exit 1
"""
WHATSIT = "--editable .[dev]"


@pytest.fixture
def install():
    def stand_in(path, text):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text)
        Path(path).chmod(0o755)

    stand_in(".venv/bin/python", PYTHON)
    stand_in("bin/uname", '#!/bin/sh\necho "$SYSTEM"\n')
    Path("pyproject.toml").touch()

    def run(system, has, says=LACKS, torch=""):
        Path("asked").write_text("")
        variables = {"SYSTEM": system, "HAS": has, "SAYS": says, "TORCH": torch, "PINNED_TORCH": PIN}
        variables["PATH"] = f"{Path('bin').resolve()}{os.pathsep}{os.environ['PATH']}"
        ended = subprocess.run(
            ["sh", ROOT / "scripts/install.sh", "dev"], env=variables, capture_output=True, text=True
        )
        return ended.returncode, Path("asked").read_text().splitlines(), ended.stderr

    return run


@pytest.mark.parametrize(
    ("system", "asked"),
    [
        ("Linux", [f"{PIN}+cpu"]),
        ("Linux", [f"{PIN}+cpu", f"{CPU_INDEX} {PIN}+cpu"]),
        ("Linux", [f"{PIN}+cpu", f"{CPU_INDEX} {PIN}+cpu", f"{CPU_INDEX} {RANGE}"]),
        ("Darwin", [PIN]),
        ("Darwin", [PIN, RANGE]),
    ],
)
def test_it_asks_until_there_is_a_wheel(install, system, asked):
    assert install(system, has=asked[-1])[:2] == (0, [*asked, WHATSIT])
    assert install(system, has=asked[-1]) == (0, [], "")


@pytest.mark.parametrize(("system", "remedy"), [("Linux", f"TORCH={PIN}"), ("Darwin", "Apple silicon")])
def test_with_no_wheel_it_says_what_is_needed(install, system, remedy):
    status, asked, message = install(system, has="nothing")
    assert status == 2
    assert remedy in message
    assert WHATSIT not in asked  # which would bring any torch that it finds


@pytest.mark.parametrize("says", ["OSError: No space left on device", f"WARNING: Retrying after a timeout\n{LACKS}"])
def test_other_trouble_leads_to_no_other_index(install, says):
    status, asked, message = install("Linux", has="nothing", says=says)
    assert (status, asked) == (2, [f"{PIN}+cpu"])
    assert says in message


def test_a_chosen_torch_is_taken_as_typed_and_stays(install):
    chosen = "torch==2.8.0 --find-links wheels"
    assert install("Linux", has=chosen, torch=chosen)[:2] == (0, [chosen, WHATSIT])
    Path("pyproject.toml").write_text("changed")
    assert install("Linux", has=chosen)[:2] == (0, [chosen, WHATSIT])


def test_an_installed_gpu_build_is_kept(install):
    Path(".venv/lib/python3.11/site-packages/torch-9.1.0.dist-info").mkdir(parents=True)
    assert install("Linux", has="nothing")[:2] == (0, [WHATSIT])


def test_every_dependency_has_a_lower_bound_to_check():
    oldest = runpy.run_path(str(ROOT / "scripts/check_bounds.py"))["oldest_versions"]()
    assert [pin.replace("==", ">=") for pin in oldest.values()] == [each.split(",")[0] for each in DEPENDENCIES]
