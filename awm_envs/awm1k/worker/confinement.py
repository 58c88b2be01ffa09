"""What a worker gives up, for good, before it runs anything of a stranger's."""

import ctypes
import errno
import os
import signal
import site
import sys
import sysconfig
import threading
import time
import zoneinfo
from contextlib import suppress
from pathlib import Path
from typing import Any

from .wire import MAX_BYTES

_PR_SET_PDEATHSIG = 1

# All others fail: no sockets, processes, threads or signals, and no change of a file's mode, owner or times.
_SYSTEM_CALLS = """
    read readv pread64 write writev pwrite64 lseek close dup fsync fdatasync ftruncate
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64 getcwd
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    brk mmap munmap mremap mprotect madvise futex sched_yield sched_getaffinity
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall exit exit_group
    epoll_wait epoll_pwait epoll_ctl poll ppoll select pselect6 nanosleep clock_nanosleep
    clock_gettime clock_getres gettimeofday time getrandom getpid gettid getuid geteuid getgid getegid
"""


def die_with(parent: int) -> None:
    """End when the parent does, however it ends and whatever this process is doing then."""
    if sys.platform == "linux":
        if ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL), 0, 0, 0):
            raise OSError("The kernel refused to end this worker with its parent.")
        if os.getppid() != parent:
            os._exit(0)
    else:
        threading.Thread(target=_watch, args=(os.getppid(),), daemon=True).start()


def _watch(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(0)


def confine(memory_mib: int) -> list[str]:
    """Apply every restriction that this system has, with the working folder as scratch. Returns those it lacks."""
    if sys.platform != "linux":
        with suppress(ImportError, OSError, ValueError):
            _limit_resources(memory_mib)
        return [f"Landlock and seccomp need Linux, and this is {sys.platform}"]
    _limit_resources(memory_mib)
    lacking = []
    # Importing pyseccomp looks for its library with a subprocess, so the filter is made first and loaded last.
    try:
        calls = _call_filter()
    except Exception as error:
        calls = None
        lacking.append(f"seccomp is unavailable ({error})")
    try:
        _limit_files()
    except Exception as error:
        lacking.append(f"Landlock is unavailable ({getattr(error, 'reason', None) or error})")
    try:
        if calls:
            calls.load()
    except OSError as error:
        lacking.append(f"seccomp is unavailable ({error})")
    return lacking


def _limit_resources(memory_mib: int) -> None:
    import resource

    limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: MAX_BYTES, resource.RLIMIT_AS: memory_mib * 2**20}
    for kind, wanted in limits.items():
        ceiling = resource.getrlimit(kind)[1]
        value = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(kind, (value, value))


def _limit_files() -> None:
    from landlock import FSAccess, Ruleset

    # Not all of sys.path: an editable install puts the user's whole project there.
    own = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib")]
    own += [*site.getsitepackages(), *zoneinfo.TZPATH]
    own += [entry for entry in sys.path if Path(entry).name in ("site-packages", "dist-packages", "lib-dynload")]
    read = FSAccess.READ_FILE | FSAccess.READ_DIR
    write = FSAccess.WRITE_FILE | FSAccess.MAKE_REG | FSAccess.MAKE_DIR | FSAccess.REMOVE_FILE | FSAccess.REMOVE_DIR
    rules = Ruleset()
    rules.allow(*(folder for folder in own if Path(folder).is_dir()), rules=read)
    rules.allow(".", rules=read | write | (FSAccess.all() & FSAccess.TRUNCATE))
    rules.apply()


def _call_filter() -> Any:
    import fcntl

    import pyseccomp as seccomp

    calls = seccomp.SyscallFilter(seccomp.ERRNO(errno.EACCES))
    for name in _SYSTEM_CALLS.split():
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:  # each architecture lacks some
            calls.add_rule(seccomp.ALLOW, name)
    # Not F_SETOWN, with which a descriptor can signal another process.
    commands = ("F_GETFD", "F_SETFD", "F_GETFL", "F_DUPFD_CLOEXEC", "F_GETLK", "F_SETLK", "F_SETLKW")
    for command in commands:
        calls.add_rule(seccomp.ALLOW, "fcntl", seccomp.Arg(1, seccomp.EQ, getattr(fcntl, command)))
    # Before Linux 6.2, Landlock lets O_TRUNC empty a file that is opened only for reading.
    for mask, value in ((os.O_TRUNC, 0), (os.O_ACCMODE, os.O_WRONLY), (os.O_ACCMODE, os.O_RDWR)):
        calls.add_rule(seccomp.ALLOW, "openat", seccomp.Arg(2, seccomp.MASKED_EQ, mask, value))
        calls.add_rule(seccomp.ALLOW, "open", seccomp.Arg(1, seccomp.MASKED_EQ, mask, value))
    return calls
