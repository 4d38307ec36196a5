"""Times whole processes, for bench.py."""

import os
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

WHATSIT = [sys.executable, "-m", "whatsit"]


class Measured(NamedTuple):
    seconds: float
    megabytes: float  # at the peak
    output: str


def measure(*command, status=0, stdin=None):
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read().decode()
        _, ended, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(ended) != status:
        raise SystemExit(f"Failed: {' '.join(map(str, command))}")
    return Measured(
        time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), output
    )


def spread(values, unit="s", digits=2):
    return f"{median(values):,.{digits}f} {unit} ({min(values):,.{digits}f} to {max(values):,.{digits}f})"
