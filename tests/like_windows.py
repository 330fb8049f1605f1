"""The real command, in a Python from which what Windows lacks has been removed."""

import ctypes
import importlib
import os
import signal
import socket
import sys
import warnings

MODULES = "fcntl resource pwd grp termios tty pty syslog pyseccomp"
NAMES = {
    os: """fork forkpty register_at_fork getuid geteuid getgid getegid chown fchown lchown
        killpg setsid setpgid getpgid nice sched_getaffinity mkfifo statvfs pread pwrite
        O_NOFOLLOW O_DIRECTORY O_CLOEXEC O_PATH""",
    signal: "SIGKILL SIGHUP SIGALRM SIGPIPE SIGUSR1 SIGQUIT alarm setitimer pthread_sigmask",
    socket: "send_fds recv_fds",
}
# Windows has other defaults for text, so ours must always name its encoding.
COMMAND = [sys.executable, "-X", "warn_default_encoding", __file__]


class NamedLibraryOnly(ctypes.CDLL):
    def __init__(self, name, *arguments, **options):
        if name is None:
            raise TypeError("Windows has no default C library")
        super().__init__(name, *arguments, **options)


def remove_unix():
    importlib.import_module("platformdirs")  # it goes by the system's name, not by what is there
    sys.modules.update(dict.fromkeys(MODULES.split()))
    for module, names in NAMES.items():
        for name in names.split():
            vars(module).pop(name, None)
    ctypes.CDLL = NamedLibraryOnly
    sys.stdout.reconfigure(encoding="cp1252")
    warnings.simplefilter("ignore", EncodingWarning)
    warnings.filterwarnings("error", category=EncodingWarning, module="linclass")


if __name__ == "__main__":
    remove_unix()
    from linclass.cli import main

    main()
