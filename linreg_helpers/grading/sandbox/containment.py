"""Linux's own walls: Landlock decides which files open, and seccomp which system calls exist."""

import ctypes
import errno
import os
import resource
import signal
import socket
import sys
import sysconfig
from collections.abc import Iterator
from fcntl import F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_GETFL, F_SETFD, F_SETFL
from pathlib import Path
from termios import FIOCLEX, FIONBIO, FIONCLEX, TCGETS
from typing import Any

import psutil
import py_landlock as landlock
from py_landlock import AccessFs
from py_landlock.abi import get_supported_fs
from py_landlock.prctl import set_no_new_privs

from linreg_helpers.grading import limits
from linreg_helpers.locations import DATA, PACKAGE

Rule = tuple[str, int]

_READ = AccessFs.READ_FILE | AccessFs.READ_DIR
_SCRATCH = (
    _READ
    | AccessFs.WRITE_FILE
    | AccessFs.TRUNCATE
    | AccessFs.MAKE_REG
    | AccessFs.MAKE_DIR
    | AccessFs.REMOVE_FILE
    | AccessFs.REMOVE_DIR
    | AccessFs.REFER
)
_SYSTEM = """
    /lib /lib64 /usr/lib /usr/lib64 /usr/share/fonts /usr/share/zoneinfo /etc/ld.so.cache
    /dev/urandom /proc/cpuinfo /sys/devices/system/cpu
"""
# All else fails. Absent on purpose: sockets, new processes, signals, tracing, owners and mounts.
_CALLS = """
    read readv pread64 write writev pwrite64 lseek close dup dup2 dup3 pipe pipe2 fsync ftruncate
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64
    getcwd chdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 umask sendfile
    brk mmap munmap mremap mprotect mbind futex rseq set_robust_list set_tid_address
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack alarm setitimer restart_syscall
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait pause
    sendto recvfrom getsockname getrandom getpid getppid gettid getuid geteuid getgid getegid
    uname sysinfo getrusage getrlimit times time gettimeofday clock_gettime clock_getres
    nanosleep clock_nanosleep sched_yield sched_getaffinity exit exit_group
"""
_CLONE_THREAD = 0x10000
_MADV_HWPOISON = 100
_PR_SET_PDEATHSIG = 1


class Containment:
    """Prepared once by the server, and entered by each child. Fails where Linux cannot do it."""

    def __init__(self, private: list[Path]) -> None:
        self._handled = get_supported_fs(landlock.get_abi_version())
        self._rules = list(_library_rules(private))
        self._filter = _system_call_filter()

    def enter(self, scratch: str) -> None:
        """From here on this process reads only libraries, and writes only in `scratch`."""
        rules = [
            *self._rules,
            (scratch, _SCRATCH),
            (os.devnull, AccessFs.READ_FILE | AccessFs.WRITE_FILE),
            ("/proc/self/maps", AccessFs.READ_FILE),
        ]
        # The library's fluent interface resolves each path anew, for every child.
        ruleset = landlock.create_ruleset(landlock.RulesetAttr(handled_access_fs=self._handled))
        for path, access in rules:
            place = os.open(path, os.O_PATH)
            allowed = int(access) & int(self._handled)
            landlock.add_rule(ruleset, landlock.PathBeneathAttr(allowed, place))
            os.close(place)
        set_no_new_privs()
        landlock.restrict_self(ruleset, None)
        os.close(ruleset)
        self._filter.load()


def die_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)


def limit_resources(megabytes: int) -> None:
    for kind, most in [
        (resource.RLIMIT_AS, psutil.Process().memory_info().vms + megabytes * limits.MB),
        (resource.RLIMIT_FSIZE, limits.SCRATCH_BYTES),
        (resource.RLIMIT_NOFILE, 64),
        (resource.RLIMIT_CORE, 0),
    ]:
        ceiling = resource.getrlimit(kind)[1]
        allowed = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
        resource.setrlimit(kind, (allowed, allowed))


def _library_rules(private: list[Path]) -> Iterator[Rule]:
    # Not all of sys.path, which in an editable install has the whole checkout.
    sites = [
        Path(place) for place in sys.path if place.endswith(("site-packages", "dist-packages"))
    ]
    roots = [
        *map(Path, _SYSTEM.split()),
        Path(sys.base_prefix, "lib"),
        Path(sysconfig.get_path("stdlib")),
        *sites,
    ]
    copies = [
        *(place / PACKAGE.name for place in sites),
        *(copy for root in roots for copy in root.glob(f"python*/*-packages/{PACKAGE.name}")),
    ]
    hidden = {path.resolve() for path in (PACKAGE, *copies, *private) if path.exists()}
    for root in {root.resolve() for root in roots}:
        yield from _all_but(root, hidden)
    yield str(PACKAGE), AccessFs.READ_DIR
    for part in (DATA, PACKAGE / "datasets", PACKAGE / "display", *PACKAGE.glob("*.py")):
        yield from _all_but(part, set())


def _all_but(path: Path, hidden: set[Path]) -> Iterator[Rule]:
    """Landlock can only grant, so a folder with something hidden is granted piece by piece."""
    if path in hidden or not os.access(path, os.R_OK):
        return
    if not path.is_dir():
        yield str(path), AccessFs.READ_FILE
    elif not any(place.is_relative_to(path) for place in hidden):
        yield str(path), _READ
    else:
        yield str(path), AccessFs.READ_DIR
        for child in path.iterdir():
            if not child.is_symlink():
                yield from _all_but(child, hidden)


def _system_call_filter() -> Any:
    import pyseccomp as seccomp
    from pyseccomp import ALLOW, EQ, ERRNO, LT, MASKED_EQ, Arg

    calls = seccomp.SyscallFilter(ERRNO(errno.EPERM))

    def rule(action: int, name: str, *conditions: Any) -> None:
        # A negative number means that this processor, or this libseccomp, has no such call.
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:
            calls.add_rule(action, name, *conditions)

    for name in _CALLS.split():
        rule(ALLOW, name)
    # Before Linux 6.2, Landlock lets a file that is opened for reading be emptied by O_TRUNC.
    for name, flags in [("open", 1), ("openat", 2)]:
        rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_ACCMODE, mode))
    for command in (F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL):
        rule(ALLOW, "fcntl", Arg(1, EQ, command))
    for request in (FIOCLEX, FIONCLEX, FIONBIO, TCGETS):
        rule(ALLOW, "ioctl", Arg(1, EQ, request))
    rule(ALLOW, "madvise", Arg(2, LT, _MADV_HWPOISON))
    rule(ALLOW, "prlimit64", Arg(2, EQ, 0))
    # asyncio wakes itself through a joined pair, which leads nowhere else.
    stream = Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM)
    rule(ALLOW, "socketpair", Arg(0, EQ, socket.AF_UNIX), stream)
    # Threads, but no processes. clone3 hides its flags, and ENOSYS sends libc back to clone.
    rule(ALLOW, "clone", Arg(0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    rule(ERRNO(errno.ENOSYS), "clone3")
    return calls
