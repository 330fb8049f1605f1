"""An allow-list of system calls: no sockets, and no reach into other processes."""

import ctypes
import errno
import socket
import struct
import tempfile

from linclass.executor.confine import libc

_ALLOWED = """
    read write readv writev pread64 pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2
    open openat creat stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2
    getdents getdents64 getcwd chdir fchdir readlink readlinkat mkdir mkdirat rmdir unlink unlinkat
    rename renameat renameat2 ftruncate fsync fdatasync sendfile copy_file_range umask
    fadvise64 preadv pwritev preadv2 pwritev2 mincore
    sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max
    mmap munmap mremap mprotect madvise msync brk membarrier
    futex set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu exit exit_group
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigtimedwait rt_sigsuspend sigaltstack
    restart_syscall alarm setitimer getitimer pause nanosleep clock_nanosleep
    clock_gettime clock_getres gettimeofday time times getrusage getrlimit sysinfo uname getrandom
    getpid getppid gettid getpgrp getuid geteuid getgid getegid getgroups getresuid getresgid
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
    sendto recvfrom getsockname getpeername getsockopt
"""
# These report success and do nothing, so that `shutil.copy` works and no file's mode can change.
_IGNORED = """
    chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat flock
    sched_setaffinity setpriority
"""
# Libraries do without these if the system seems not to have them.
_UNSUPPORTED = """
    getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr
    fallocate mbind get_mempolicy set_mempolicy
"""

# A new process inherits every layer, and cannot leave its worker's process group.
_FOR_PROCESSES = "fork vfork execve wait4 waitid arch_prctl getpgid recvmsg"

_CLONE_THREAD = 0x10000
_CLONE_PARENT_OR_NAMESPACE = 0x7E028080
_SOCKET_TYPE_MASK = 0xF
_PR_SET_SECCOMP, _FILTER_MODE = 22, 2
_INSTRUCTION_BYTES = 8


def _compile(with_processes: bool) -> bytes:
    import fcntl
    import os
    import termios

    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    rules.set_attr(seccomp.Attr.CTL_OPTIMIZE, 2)

    def allow(name: str, index: int, value: int, mask: int = 2**64 - 1) -> None:
        rules.add_rule(seccomp.ALLOW, name, seccomp.Arg(index, seccomp.MASKED_EQ, mask, value))

    for name in _ALLOWED.split():
        if name not in ("open", "openat"):
            rules.add_rule(seccomp.ALLOW, name)
    # Landlock before Linux 6.2 lets a read-only open truncate a file.
    for name, index in (("open", 1), ("openat", 2)):
        allow(name, index, 0, os.O_TRUNC)
        allow(name, index, os.O_WRONLY, os.O_ACCMODE)
        allow(name, index, os.O_RDWR, os.O_ACCMODE)
    for name in _IGNORED.split():
        rules.add_rule(seccomp.ERRNO(0), name)
    for name in _UNSUPPORTED.split():
        rules.add_rule(seccomp.ERRNO(errno.EOPNOTSUPP), name)
    # SQLite locks its file. A worker is alone in its folder, and must lock nothing outside it.
    for command in ("F_SETLK", "F_SETLKW", "F_OFD_SETLK", "F_OFD_SETLKW"):
        rules.add_rule(
            seccomp.ERRNO(0), "fcntl", seccomp.Arg(1, seccomp.EQ, getattr(fcntl, command))
        )
    # The flags of clone3 cannot be inspected. Told that it is absent, libc falls back to clone.
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")
    allow("clone", 0, _CLONE_THREAD, _CLONE_THREAD)
    if with_processes:
        allow("clone", 0, 0, _CLONE_PARENT_OR_NAMESPACE)
        for name in _FOR_PROCESSES.split():
            rules.add_rule(seccomp.ALLOW, name)
    allow("socketpair", 1, socket.SOCK_STREAM, _SOCKET_TYPE_MASK)  # for asyncio
    allow("prlimit64", 2, 0)  # reading a limit, not setting one
    for command in (
        "F_GETFD",
        "F_SETFD",
        "F_GETFL",
        "F_SETFL",
        "F_DUPFD",
        "F_DUPFD_CLOEXEC",
        "F_GETLK",
    ):
        allow("fcntl", 1, getattr(fcntl, command))
    for request in ("TCGETS", "TIOCGWINSZ", "FIONBIO", "FIONREAD", "FIOCLEX", "FIONCLEX"):
        allow("ioctl", 1, getattr(termios, request))
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()


class SyscallFilter:
    """Compiled once, and enforced in each worker."""

    def __init__(self, with_processes: bool) -> None:
        program = _compile(with_processes)
        self._instructions = ctypes.create_string_buffer(program)
        address = ctypes.addressof(self._instructions)
        self._header = struct.pack("HP", len(program) // _INSTRUCTION_BYTES, address)

    def enforce(self) -> None:
        libc.prctl(_PR_SET_SECCOMP, _FILTER_MODE, self._header)
