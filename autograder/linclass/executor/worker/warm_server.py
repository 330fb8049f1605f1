"""The process that workers fork from. It has never held a test, a solution or a submission."""

import builtins
import contextlib
import gc
import os
import socket
import sys
import warnings
from pathlib import Path

import matplotlib.pyplot as plt
import msgspec
from packaging.requirements import InvalidRequirement, Requirement

from linclass.executor.confine.confinement import Confinement, address_space, limit_resources
from linclass.executor.confine.probe import find_gaps
from linclass.executor.wire.channel import Channel
from linclass.executor.wire.forks import serve_forks
from linclass.executor.wire.orders import Settings
from linclass.executor.wire.progress import Progress
from linclass.executor.worker import drawing, libraries, stand_ins
from linclass.executor.worker.examples import ExampleRunner
from linclass.executor.worker.notebook_run import NotebookRun
from linclass.executor.worker.runner import Exhausted, Runner
from linclass.executor.worker.service import Service
from linclass.executor.worker.shell import make_shell
from linclass.executor.worker.statements import compile_ahead, compile_cell
from linclass.executor.worker.surroundings import ENTROPY, Folder, give_own_builtins

_RECURSION_LIMIT = 3000  # as in a Jupyter kernel


def run_warm_server(control: socket.socket, progress: Progress) -> None:
    channel = Channel(control)
    settings = msgspec.json.decode(channel.receive(), type=Settings)
    try:
        server = WarmServer(settings, progress)
    except Exception as error:
        channel.send(msgspec.json.encode({"error": f"{type(error).__name__}: {error}"}))
        return
    channel.send(msgspec.json.encode({"layers": server.layers}))
    gc.freeze()
    serve_forks(control, server.become_worker)


class WarmServer:
    def __init__(self, settings: Settings, progress: Progress) -> None:
        self.settings, self.progress = settings, progress
        self.folder = Folder(Path(settings.folder))
        self.confinement = None
        if settings.confined:
            hidden = [Path(path) for path in settings.hidden]
            self.confinement = Confinement(self.folder.path, hidden, settings.uid)
        self.shell = make_shell(f"{settings.folder}-profile")
        self._load_modules()
        self._imitate_a_kernel()
        self.examples = ExampleRunner()
        self.loaded_bytes = address_space()

    @property
    def layers(self) -> list[str]:
        return self.confinement.layers if self.confinement else []

    def _load_modules(self) -> None:
        stand_ins.install_stand_ins()
        sys.path.append(self.settings.folder)
        if self.settings.setup:
            # Only to load its modules: each worker runs the cell again, in its own namespace.
            for statement in compile_cell(self.settings.setup).statements:
                if statement.is_import:
                    exec(statement.code, {})
            for source in self.settings.given_cells:
                compile_ahead(source)
        else:
            libraries.hide_datascience_until_imported()
            libraries.preload(libraries.USUAL_MODULES)
            for line in self.settings.requirements:
                with contextlib.suppress(InvalidRequirement):
                    libraries.preload(libraries.HEAVY_MODULES.get(Requirement(line).name, ""))
        sys.path_importer_cache.pop(self.settings.folder, None)

    def _imitate_a_kernel(self) -> None:
        plt.close(plt.figure())
        plt.show = lambda *arguments, **options: plt.close("all")
        warnings.simplefilter("ignore")
        sys.setrecursionlimit(_RECURSION_LIMIT)
        sys.argv[:] = ["ipykernel_launcher.py"]
        vars(builtins)[drawing.HOOK] = drawing.unless_drawing
        os.environ.update(HOME=self.settings.folder, TMPDIR=self.settings.folder)
        sys.modules["tempfile"].tempdir = self.settings.folder  # type: ignore[attr-defined]
        os.chdir(self.settings.folder)
        self.folder.install()
        give_own_builtins(self.shell.user_ns)
        ENTROPY.install()
        os.dup2(sys.stdout.fileno(), sys.stderr.fileno())  # the null device

    def become_worker(self, connection: socket.socket) -> None:
        service = Service(Channel(connection), self.examples)
        try:
            limit_resources(self.settings.limits, self.loaded_bytes)
            if self.confinement:
                self.confinement.apply()
        except OSError as error:
            return service.send("reply", [f"could not be confined ({error})"])
        request, *details = service.receive()
        if request == "probe":
            return service.send("reply", list(find_gaps(details[0], details[1], self.folder.path)))
        runner = service.runner = Runner(
            self.shell.user_ns,
            self.folder,
            self.settings.limits,
            self.progress,
            report=lambda *incident: service.send("incident", *incident),
        )
        run = NotebookRun(service, runner, details[0])
        self.shell.on_shell_command = runner.note_shell_command
        stand_ins.Notebook.on_check = run.check
        ENTROPY.restart()
        try:
            run.run()
        except (Exhausted, MemoryError) as error:
            runner.namespace.clear()
            service.send("exhausted", str(error) if isinstance(error, Exhausted) else "memory")
