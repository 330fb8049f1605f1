"""Things that a notebook uses but that cannot, or must not, do their real work here."""

import concurrent.futures
import contextlib
import getpass
import importlib
import itertools
import multiprocessing.context
import multiprocessing.pool
import os
import pwd
import threading
from pathlib import Path
from types import ModuleType
from typing import Any

from linclass.executor import needs
from linclass.executor.worker.absent import Absent
from linclass.executor.worker.causes import Exhausted
from linclass.executor.worker.folder import Folder
from linclass.executor.worker.witness import Witness

_MAX_PROMPTS = 2000
_USER = "student"


def _module(name: str, **members: Any) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(members)
    return module


def install_user(home: str) -> None:
    os.environ.update(HOME=home, TMPDIR=home, USER=_USER, LOGNAME=_USER, USERNAME=_USER)
    os.getlogin = lambda: _USER
    pwd.getpwuid = lambda uid: pwd.struct_passwd((_USER, "x", uid, uid, "", home, "/bin/sh"))


def install_keyboard(witness: Witness, own_builtins: ModuleType) -> None:
    asked = itertools.count()

    def ask(*arguments: Any, **options: Any) -> Any:
        witness.skipped(needs.KEYBOARD)
        if next(asked) > _MAX_PROMPTS:  # it asks until it gets an answer
            witness.denied(needs.KEYBOARD)
            raise Exhausted("endless")
        return Absent(needs.KEYBOARD, witness.denied)

    vars(own_builtins)["input"] = getpass.getpass = ask


def install_pools(witness: Witness) -> None:
    """One thread does a pool's work, in order. It shares what processes would each have copied."""

    def pool(context: Any = None, processes: Any = None, *arguments: Any, **options: Any) -> Any:
        witness.doubt(needs.PROCESS)
        options.pop("maxtasksperchild", None)
        return multiprocessing.pool.ThreadPool(1, *arguments[:2], **options)

    class Executor(concurrent.futures.ThreadPoolExecutor):
        def __init__(self, max_workers: Any = None, mp_context: Any = None, **options: Any) -> None:
            witness.doubt(needs.PROCESS)
            options.pop("max_tasks_per_child", None)
            super().__init__(1, **options)

    context: Any = multiprocessing.context.BaseContext
    context.Pool = pool
    context.Lock, context.RLock = (lambda _: threading.Lock()), (lambda _: threading.RLock())
    default = multiprocessing.context._default_context
    vars(multiprocessing).update(Pool=default.Pool, Lock=default.Lock, RLock=default.RLock)
    vars(concurrent.futures)["ProcessPoolExecutor"] = Executor
    # Much of scikit-learn lists its libraries through this, and a worker cannot read /proc.
    with contextlib.suppress(ImportError):
        vars(importlib.import_module("threadpoolctl"))["_HAS_PROCFS"] = False


def colab(witness: Witness, folder: Folder) -> ModuleType:
    """`google`, whose `colab.files.upload` hands over the data files in the working folder."""

    class Uploads(dict[str, bytes]):
        def __missing__(self, name: str) -> bytes:
            return Path(name).read_bytes()

    def upload(*arguments: Any, **options: Any) -> Uploads:
        data = folder.data_files
        witness.note("asked for an upload, so it got the assignment's data")
        if len(data) != 1:  # we cannot tell which file the student chose
            witness.doubt(needs.COLAB)
        return Uploads({path.name: path.read_bytes() for path in data})

    def anything_else(name: str) -> Absent:
        if name.startswith("_"):
            raise AttributeError(name)
        witness.skipped(needs.COLAB)
        return Absent(needs.COLAB, witness.denied)

    files = _module("google.colab.files", upload=upload, __getattr__=anything_else)
    return _module("google", colab=_module("google.colab", files=files, __getattr__=anything_else))
