"""The process that workers fork from. It has never held a test, a solution or a submission."""

import codecs
import gc
import os
import re
import signal
import socket
import sys
from collections.abc import Sequence
from pathlib import Path

import matplotlib.pyplot as plt
import msgspec
import numpy as np
import pandas as pd
from datascience import Table

from linclass.checks.arguments import watched_call
from linclass.executor.confine.confinement import Confinement, address_space, limit_resources
from linclass.executor.confine.probe import find_gaps
from linclass.executor.cores import keep_to_core
from linclass.executor.entropy import ENTROPY
from linclass.executor.wire.channel import Channel
from linclass.executor.wire.codec import decode, encode
from linclass.executor.wire.events import Event
from linclass.executor.wire.forks import serve_forks
from linclass.executor.wire.orders import Orders, Settings
from linclass.executor.wire.progress import Progress
from linclass.executor.worker import drawing, endless, guards, libraries, otter_package, substitutes
from linclass.executor.worker.causes import Causes, Exhausted
from linclass.executor.worker.cells import CompiledCell, compile_cell, compile_given
from linclass.executor.worker.figures import SCREEN, choose_backend
from linclass.executor.worker.folder import Folder
from linclass.executor.worker.head_start import run_shared_cells, serve_students
from linclass.executor.worker.history import may_read_history
from linclass.executor.worker.imports import Importer
from linclass.executor.worker.notebook_run import NotebookRun
from linclass.executor.worker.otter_tests import OtterTests
from linclass.executor.worker.runner import Runner
from linclass.executor.worker.service import Service
from linclass.executor.worker.shell import give_own_builtins, make_shell, never_reload_libraries
from linclass.executor.worker.shell_commands import ShellCommands
from linclass.executor.worker.tables import read_tables_ahead
from linclass.executor.worker.versions import OtherVersions
from linclass.executor.worker.witness import Witness

_RECURSION_LIMIT = 3000  # as in a kernel, once Tab has loaded its code completion
_PANDAS_COLUMNS = 20  # in a kernel, pandas does not fit a frame to the terminal


def run_warm_server(control: socket.socket, progress: Progress) -> None:
    channel = Channel(control)
    settings = msgspec.json.decode(channel.receive(), type=Settings)
    keep_to_core(settings.core)
    try:
        server = WarmServer(settings, progress)
    except Exception as error:
        channel.send(msgspec.json.encode({"error": f"{type(error).__name__}: {error}"}))
        return
    channel.send(msgspec.json.encode({"layers": server.layers}))
    gc.freeze()
    serve_forks(control, server.become_worker)


def _rehearse() -> None:
    """Python tunes a function in its first calls, which every worker would otherwise repeat."""
    msgspec.json.Decoder(Orders)
    table = Table().with_columns("a", [1.5], "b", ["x"])
    for _ in range(30):
        message = "call", _rehearse, (np.ones(2), np.float64(1), [table]), {"a": None}
        watched_call(lambda *_: None, decode(encode(message, lambda _: ("a",)), id)[2])
        drawing.unless_drawing(plt.plot)(
            table, np.ones(2), 1, 1.5, "a", [], {}, np.int64(1), np.float64(1)
        )
        for statement in compile_cell("def f(): pass\nplt.plot(f(x))").statements:
            statement.code()
        CompiledCell("", "x = 1\nx", may_skip_the_tree=True)


class WarmServer:
    def __init__(self, settings: Settings, progress: Progress) -> None:
        self.settings = settings
        self.confinement = None
        if settings.confined:
            hidden = [Path(path) for path in settings.hidden]
            self.confinement = Confinement(
                Path(settings.folder), hidden, settings.uid, settings.has_otter_tests
            )
        self.shell = make_shell(f"{settings.folder}-profile")
        self.versions = OtherVersions(settings.requirements)
        self.witness = Witness(progress, settings.folder)
        causes = Causes(self.witness, self.versions, settings.withheld)
        self.folder = Folder(Path(settings.folder), self.witness, causes)
        self.runner = Runner(self.shell, self.folder, settings.limits, self.witness, causes)
        self.shell_commands = ShellCommands(self.witness, self.folder, settings.has_otter_tests)
        self._load_modules()
        self._imitate_a_kernel()
        self._imitate_the_students_machine(causes)
        self.otter_tests = OtterTests(self.shell.user_ns, self.witness, settings.tested_modules)
        _rehearse()
        self.loaded_bytes = address_space()

    @property
    def layers(self) -> list[str]:
        return self.confinement.layers if self.confinement else []

    def _load_modules(self) -> None:
        otter_package.install_otter()
        sys.path.append(self.settings.folder)
        if self.settings.setup:
            # Only to load its modules: each worker runs the cell again, in its own namespace.
            for statement in compile_cell(self.settings.setup).statements:
                if statement.is_import:
                    exec(statement.code(), {})
            for source in self.settings.given_cells:
                compile_given(source)
                may_read_history(source)
            # Not `scipy.stats`, whose import draws numbers. No score may depend on classmates.
            libraries.preload(["scipy.optimize"] if self.settings.needs_scipy else [])
            read_tables_ahead(self.settings.folder)
        else:
            libraries.hide_datascience_until_imported()
            libraries.preload(libraries.USUAL_MODULES.split())
        for requirement in self.settings.requirements:
            name = re.split(r"[^\w.-]", requirement.line)[0]
            libraries.preload(libraries.HEAVY_MODULES.get(name, "").split())
        libraries.preload(
            name for name in self.settings.tested_modules if "datascience" not in name
        )
        libraries.exercise_heavy_modules()
        self.versions.imitate()
        sys.path_importer_cache.pop(self.settings.folder, None)

    def _imitate_a_kernel(self) -> None:
        plt.close(plt.figure())
        plt.uninstall_repl_displayhook()  # it would redraw figures that we have closed by then
        choose_backend("inline")
        plt.show = lambda *arguments, close=None, **options: SCREEN.show_all(close)
        pd.options.display.max_columns = _PANDAS_COLUMNS
        never_reload_libraries()
        sys.setrecursionlimit(_RECURSION_LIMIT)
        sys.argv[:] = ["ipykernel_launcher.py"]
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # or it would pass for the notebook's error
        os.dup2(sys.stdout.fileno(), sys.stderr.fileno())  # the null device

    def _imitate_the_students_machine(self, causes: Causes) -> None:
        sys.modules["tempfile"].tempdir = self.settings.folder  # type: ignore[attr-defined]
        os.chdir(self.settings.folder)
        self.folder.install()
        self.shell.on_shell_command = self.shell_commands.run
        own_builtins = give_own_builtins(self.shell.user_ns)
        substitutes.install_user(self.settings.folder)
        substitutes.install_keyboard(self.witness, own_builtins)
        substitutes.install_pools(self.witness)
        google = substitutes.colab(self.witness, self.folder)
        vars(own_builtins).update(
            {
                "__import__": Importer(self.witness, causes, google, self.versions.far_off),
                drawing.HOOK: drawing.unless_drawing,
                guards.GUARD_CALL: self.runner.guard_call,
                guards.SKIP: self.runner.skip,
            }
        )
        codecs.register(lambda name: codecs.lookup("cp1252") if name in ("ansi", "mbcs") else None)
        sys.meta_path.append(self.witness)
        self.runner.builtins = own_builtins
        self.shell.on_swallowed_error = self.runner.notice_swallowed_error
        ENTROPY.install()

    def become_worker(self, connection: socket.socket) -> None:
        service = Service(Channel(connection), self.otter_tests, self.runner)
        try:
            limit_resources(self.settings.limits, self.loaded_bytes)
            if self.confinement:
                self.confinement.apply()
                self.witness.watch_the_system(self.settings.has_otter_tests)
        except OSError as error:
            return service.send("reply", [f"could not be confined ({error})"])
        ENTROPY.restart()
        match service.receive():
            case ("probe", secrets, outside):
                service.send("reply", list(find_gaps(secrets, outside, self.folder.path)))
            case ("run", orders):
                self._run(service, orders)
            case ("share", orders):
                self._share(service, connection, orders)

    def _run(
        self, service: Service, orders: str, first_step: int = 0, earlier: Sequence[Event] = ()
    ) -> None:
        self.witness.send = service.send_event
        for event in earlier:
            service.send_event(event)
        run = NotebookRun(service, self.runner, orders)
        otter_package.Notebook.on_check = run.check
        endless.listen(service.look_for_a_loop)
        try:
            run.run(first_step)
        except (Exhausted, MemoryError) as error:
            self.runner.namespace.clear()
            service.send("exhausted", str(error) if isinstance(error, Exhausted) else "memory")

    def _share(self, service: Service, control: socket.socket, orders: str) -> None:
        run = NotebookRun(service, self.runner, orders)
        otter_package.Notebook.on_check = run.check
        events = run_shared_cells(run)
        libraries.exercise_heavy_modules()
        self.otter_tests.tricks.operators.freeze()
        service.send("reply", True)

        def become_worker(connection: socket.socket) -> None:
            own = Service(Channel(connection), self.otter_tests, self.runner)
            self._run(own, own.receive()[1], len(run.orders.steps), events)

        serve_students(control, become_worker)
