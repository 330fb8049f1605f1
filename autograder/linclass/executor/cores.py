"""The processor cores that we may use."""

import contextlib
import os


def own_cores() -> set[int]:
    if hasattr(os, "sched_getaffinity"):
        return os.sched_getaffinity(0)
    return set(range(os.cpu_count() or 1))


def available_cores() -> int:
    return len(own_cores())


def keep_to_core(core: int | None) -> None:
    """A judge and its worker take turns. Free to move, they crowd one core while another idles."""
    if core is not None and hasattr(os, "sched_setaffinity"):
        with contextlib.suppress(OSError):  # some sandboxes forbid it
            os.sched_setaffinity(0, {core})
