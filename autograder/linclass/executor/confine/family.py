"""The processes that a worker has started. They cannot leave its process group."""

import contextlib
import os
import signal

import psutil

MAX_PROCESSES = 64


def relatives(pid: int) -> list[psutil.Process]:
    """The living members of its group, but for itself and the one that it was forked from."""
    found = []
    with contextlib.suppress(OSError):
        group = os.getpgid(pid)
        for other in set(psutil.pids()) - {pid, group}:
            with contextlib.suppress(OSError, psutil.Error):
                if os.getpgid(other) == group:
                    process = psutil.Process(other)
                    found += [process] if process.status() != psutil.STATUS_ZOMBIE else []
    return found


def usage(pid: int, others: list[psutil.Process]) -> tuple[float, bool]:
    """The processor seconds of all that it has started, and whether any of them is running."""
    seconds, is_running = 0.0, False
    with contextlib.suppress(psutil.Error):
        seconds += sum(psutil.Process(pid).cpu_times()[2:4])
    for process in others:
        with contextlib.suppress(psutil.Error), process.oneshot():
            seconds += sum(process.cpu_times()[:4])
            is_running |= process.status() != psutil.STATUS_SLEEPING
    return seconds, is_running


def own_bytes(others: list[psutil.Process]) -> int:
    total = 0
    for process in others:
        with contextlib.suppress(psutil.Error):
            total += process.memory_full_info().uss
    return total


def kill_groups_below(pid: int) -> None:
    """A worker dies with its parent, but what it has started does not."""
    with contextlib.suppress(psutil.Error):
        for process in psutil.Process(pid).children(recursive=True):
            with contextlib.suppress(OSError):
                if (group := os.getpgid(process.pid)) != os.getpgid(0):
                    os.killpg(group, signal.SIGKILL)
