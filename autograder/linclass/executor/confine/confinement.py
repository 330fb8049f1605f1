"""The layers, prepared once in the warm server and applied in a fixed order in each worker."""

import contextlib
import io
import os
import resource
import sys
from pathlib import Path

import psutil

from linclass.executor.confine import landlock, libc, privileges
from linclass.executor.confine.syscalls import SyscallFilter
from linclass.model.limits import MB, Limits

_PR_SET_NO_NEW_PRIVS = 38
_MAX_OPEN_FILES = 64
_MAX_THREADS = 64
_USERS_HEADROOM = 2048
_PROGRAMS = "/bin /usr/bin /usr/local/bin /usr/libexec"
_SYSTEM_PATHS = """
    /usr/lib /usr/lib64 /usr/local/lib /usr/share /lib /lib64 /etc/ld.so.cache /etc/localtime
    /etc/mime.types /etc/fonts /dev/urandom /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu
    /sys/fs/cgroup /proc/stat /etc/os-release /etc/timezone /dev/random /dev/zero
"""


def limit_resources(limits: Limits, loaded_bytes: int) -> None:
    caps = {
        resource.RLIMIT_FSIZE: limits.disk_mb * MB,
        resource.RLIMIT_NOFILE: _MAX_OPEN_FILES,
        resource.RLIMIT_CORE: 0,
    }
    if sys.platform == "linux":
        caps[resource.RLIMIT_AS] = loaded_bytes + limits.memory_mb * MB
    for kind, cap in caps.items():
        resource.setrlimit(kind, (cap, cap))


def address_space() -> int:
    return psutil.Process().memory_info().vms


def _threads_of_user() -> int:
    found = (process.info for process in psutil.process_iter(["uids", "num_threads"]))
    return sum(
        one["num_threads"] or 0 for one in found if one["uids"] and one["uids"].real == os.getuid()
    )


class Confinement:
    def __init__(
        self, folder: Path, hidden: list[Path], uid: int | None, with_processes: bool
    ) -> None:
        """`with_processes`, a worker may also read its own figures in /proc, as DuckDB must."""
        self._with_processes = with_processes
        self._uid = uid
        self._max_threads = _MAX_THREADS
        if with_processes:
            # The limit is for all that a user has, and the judge counts a worker's own.
            self._max_threads = 4 * _MAX_THREADS if uid else _threads_of_user() + _USERS_HEADROOM
        self._filter = SyscallFilter(with_processes)
        self._ruleset = None
        python = [Path(entry).resolve() for entry in sys.path if os.path.isdir(entry)]
        if landlock.version():
            installed = [Path(sys.base_prefix, "lib"), Path(sys.prefix, "lib")]
            installed.append(Path(sys.prefix, "share"))  # some packages keep their data here
            readable = [*python, *installed, *map(Path, _SYSTEM_PATHS.split())]
            if with_processes:
                readable += [Path(sys.base_prefix, "bin"), Path(sys.prefix, "pyvenv.cfg")]
                readable += [Path(sys.prefix, "bin"), *map(Path, _PROGRAMS.split())]
            self._rules = landlock.readable_parts(readable, hidden), [folder, Path(os.devnull)]
            self._ruleset = landlock.Ruleset(*self._rules)
        self._keep_reading = bool(self._ruleset) and not all(
            map(privileges.open_to_all, [*python, folder.parent])
        )

    @property
    def layers(self) -> list[str]:
        used = {"dropped privileges": self._uid, "Landlock": self._ruleset, "seccomp": self._filter}
        return [name for name, layer in used.items() if layer]

    def apply(self) -> None:
        parent = os.getppid()
        # If the machine runs out of memory, a worker goes before its judge.
        with contextlib.suppress(OSError), io.FileIO("/proc/self/oom_score_adj", "w") as score:
            score.write(b"1000")
        # These rules name one process, so each makes its own.
        if self._ruleset and self._with_processes:
            os.close(self._ruleset.descriptor)
            readable, writable = self._rules
            own = [Path("/proc/self", name) for name in ("cgroup", "stat", "statm", "status")]
            self._ruleset = landlock.Ruleset(
                [*readable, *landlock.readable_parts(own, ())], writable
            )
        if self._uid or self._with_processes:
            with contextlib.suppress(ValueError):  # the user's own limit is lower
                resource.setrlimit(resource.RLIMIT_NPROC, (self._max_threads, self._max_threads))
        if self._uid:
            privileges.become(self._uid, self._keep_reading)
            libc.die_with_parent(parent)
        libc.prctl(_PR_SET_NO_NEW_PRIVS, 1)
        if self._ruleset:
            self._ruleset.enforce()
        self._filter.enforce()  # last, since it forbids the steps above
