"""Timing whole commands, and the memory of all their processes together."""

import contextlib
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from linclass.executor.cores import available_cores

Command = Sequence[object]

BIN = Path(sys.executable).parent
_NEEDS_REVIEW = 3  # an exit code, which a random mix of mistakes can rightly earn
CORES = available_cores()
# Without bytecode, or with another environment's kernel, otter would look slower than it is.
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"},
    "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
}


def run(command: Command, cwd: Path | None = None) -> str:
    words = [str(word) for word in command]
    finished = subprocess.run(words, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True)
    if finished.returncode == _NEEDS_REVIEW:
        print(f"  note: {finished.stdout.splitlines()[0]}")
    elif finished.returncode:
        raise SystemExit(f"{' '.join(words)} failed:\n{finished.stdout}{finished.stderr}")
    return finished.stdout


def seconds(*commands: Command, at_a_time: int = 1) -> float:
    start = time.perf_counter()
    with ThreadPoolExecutor(at_a_time) as pool:
        list(pool.map(run, commands))
    return time.perf_counter() - start


def median_of(repeats: int, measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(repeats))


def seconds_and_megabytes(command: Command) -> tuple[float, float]:
    """Memory is the largest sum of proportional set sizes, which counts a shared page once."""
    start = time.perf_counter()
    words = [str(word) for word in command]
    process, peak = psutil.Popen(words, env=ENVIRONMENT, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_full_info().pss for member in family))
        time.sleep(0.5)
    if process.returncode not in (0, _NEEDS_REVIEW):
        raise SystemExit(f"{' '.join(words)} failed")
    return time.perf_counter() - start, peak / 2**20
