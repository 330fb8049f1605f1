"""A judge's life: prepare its workers, load the tests, prove confinement, then grade."""

import contextlib
import functools
import os
import sys
import tempfile
import warnings
from multiprocessing.connection import Connection
from pathlib import Path

import msgspec

from linclass.common.autograder import MANIFEST_NAME
from linclass.common.places import PACKAGED_COURSE
from linclass.executor import needs
from linclass.executor.confine.privileges import spare_uid
from linclass.executor.confine.workspace import Workspace
from linclass.executor.cores import keep_to_core
from linclass.executor.entropy import ENTROPY
from linclass.executor.judge.context import Context
from linclass.executor.judge.grading import Grading
from linclass.executor.judge.haste import Haste, TooHasty
from linclass.executor.judge.head_start import HeadStart, HeadStarts, Spoiled
from linclass.executor.judge.isolation import TestState
from linclass.executor.judge.orders import first_orders
from linclass.executor.judge.otter_sources import imported_modules
from linclass.executor.judge.remote import Remote
from linclass.executor.judge.scheme import Scheme
from linclass.executor.judge.session import Budget, MachineFault, OutOfPatience, Session, WorkerLost
from linclass.executor.wire.channel import Channel
from linclass.executor.wire.forks import Forks, fork
from linclass.executor.wire.jobs import Fault, Job, Postponed, Ready, Refused, Task
from linclass.executor.wire.orders import Orders, Settings
from linclass.executor.wire.progress import Progress
from linclass.executor.worker.libraries import preload
from linclass.model.errors import UserError
from linclass.model.program import Program
from linclass.model.record import Record

_EXECUTOR = "executor/linclass/"
_SPENT = 7  # an exit code
_UNCONFINED_ADVICE = (
    "Pass --docker, or use Linux 5.13 or later with Landlock and libseccomp. "
    "Pass --unconfined only for notebooks that you trust."
)


def run_judge(client: Connection, forks: Forks, progress: Progress, scratch: Path) -> None:
    warnings.simplefilter("ignore")
    try:
        judge = Judge(client.recv(), forks, progress, scratch)
    except (UserError, OSError, MachineFault) as error:
        client.send(Refused(str(error)))
        return
    client.send(Ready(judge.scheme.assignment, judge.layers))
    # Tests may remember things. A fork grades until they have, and a fresh one then takes over.
    while os.waitpid(fork(lambda: _serve(judge, client)), 0)[1] == _SPENT << 8:
        judge.restore_files()


def _serve(judge: "Judge", client: Connection) -> None:
    while True:
        tests_run = judge.scheme.precedents.tests_run
        client.send(reply := judge.grade(client.recv()))
        is_right = isinstance(reply, Record) and not any(one.failure for one in reply.questions)
        # With no test and no stand-in, none of the assignment's code has run here.
        has_run = judge.scheme.precedents.tests_run > tests_run or not is_right
        if has_run and judge.state.has_changed():
            os._exit(_SPENT)


class Judge:
    def __init__(self, job: Job, forks: Forks, progress: Progress, scratch: Path) -> None:
        self.job, self.forks, self.progress = job, forks, progress
        # A worker that may start processes may want every core.
        self._core = None if job.autograder.has_otter_tests else job.core
        keep_to_core(self._core)
        self.hidden = [path.resolve() for path in (job.autograder.folder, *job.hidden)]
        self.hidden.append(PACKAGED_COURSE)
        uid = spare_uid() if job.confined else None
        folder = Path(tempfile.mkdtemp(dir=scratch))
        given = dict(job.autograder.student_files)
        if job.autograder.is_stock:
            # Notebooks list this folder to check every question. The files are empty.
            given |= {f"tests/{test.name}": Path(os.devnull) for test in job.autograder.tests}
        self.workspace = Workspace(folder, given, uid)
        self.workspace.reset({})
        files = job.autograder.folder / "files"
        found = {str(path.relative_to(files)): path for path in files.rglob("*") if path.is_file()}
        own = {name: path for name, path in found.items() if not name.startswith(_EXECUTOR)}
        private = {name: own[name] for name in own.keys() - {*given, MANIFEST_NAME}}
        self.files = Workspace(Path(tempfile.mkdtemp(dir=scratch)), own, None)
        self.files.reset({})
        self.hidden.append(self.files.path)
        warm_server = Channel(forks.control)
        warm_server.send(msgspec.json.encode(self._settings(uid)))
        ENTROPY.install()
        ENTROPY.restart()
        try:
            self.scheme = Scheme(job.autograder, self.files.path, private)
            preload(imported_modules(job.autograder.tests) if job.autograder.manifest else ())
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise UserError(f"The assignment's tests do not load ({cause}).") from error
        reply = msgspec.json.decode(warm_server.receive())
        if "error" in reply:
            advice = _UNCONFINED_ADVICE if job.confined else ""
            raise UserError(f"Workers cannot start here ({reply['error']}). {advice}")
        self.layers = tuple(reply["layers"])
        if job.confined:
            self._prove_confinement()
        self.state = TestState(self.files.path, self.scheme.test_namespaces)
        self._first_files = self.state.files()
        self.head_starts = HeadStarts(self.workspace, self._start_afresh)
        # Our own first cells cost nothing, and a judge that runs tests may be replaced at any time.
        self._shares = job.confined and sys.platform == "linux" and not self.scheme.test_namespaces

    def restore_files(self) -> None:
        if self.state.files() != self._first_files:
            self.files.reset({})

    def _settings(self, uid: int | None) -> Settings:
        manifest = self.job.autograder.manifest
        return Settings(
            folder=str(self.workspace.path),
            limits=self.job.limits,
            confined=self.job.confined,
            uid=uid,
            core=self._core,
            hidden=[str(path) for path in self.hidden],
            requirements=self.job.autograder.requirements,
            setup=manifest.setup if manifest else "",
            given_cells=manifest.given_cells if manifest else (),
            withheld=tuple(
                path.stem
                for path in self.files.path.glob("*.py")
                if path.name not in self.job.autograder.student_files
            ),
            needs_scipy=self.job.needs_scipy,
            has_otter_tests=self.job.autograder.has_otter_tests,
            tested_modules=tuple(sorted(self._tested_libraries())),
        )

    def _tested_libraries(self) -> set[str]:
        try:
            imported = imported_modules(
                self.job.autograder.tests if self.job.autograder.has_otter_tests else ()
            )
            own = {Path(entry).stem for entry in os.listdir(self.files.path)} | {"otter"}
            return {name for name in imported if name.partition(".")[0] not in own}
        except (SyntaxError, ValueError):  # loading the tests will say where
            return set()

    def _prove_confinement(self) -> None:
        secrets = [self.job.autograder.tests[0], *filter(None, map(_some_file, self.hidden))]
        outside = [tempfile.gettempdir(), "/var/tmp", "/dev/shm", str(self.job.autograder.folder)]
        session = self._start_afresh(Program(()))
        try:
            remote = Remote(session, lambda event: None)
            gaps = remote.request(list, "probe", [str(path) for path in secrets], outside)
        except WorkerLost:
            gaps = ["stops as it is being confined"]
        finally:
            session.close()
        if gaps:
            raise UserError(
                f"Student code cannot be confined here: a worker {gaps[0]}. {_UNCONFINED_ADVICE}"
            )

    def _start_afresh(self, program: Program) -> Session:
        return self._start(self.forks, program, Budget(self.job.limits, None))

    def _start(self, forks: Forks, program: Program, budget: Budget) -> Session:
        self.workspace.reset({**program.notebook, **program.files})
        return Session(
            forks, self.progress, self.workspace.path, budget, self.job.autograder.has_otter_tests
        )

    def _start_run(
        self, program: Program, budget: Budget, head_start: HeadStart | None, orders: Orders
    ) -> Session:
        if head_start and head_start.fits(orders):
            budget.spent += head_start.seconds
            with contextlib.suppress(Spoiled):
                return self._start(head_start, program, budget)
            head_start.close()
        return self._start(self.forks, program, budget)

    def _record(self, task: Task, head_start: HeadStart | None) -> Record:
        budget = Budget(self.job.limits, task.deadline, task.patience)
        start = functools.partial(self._start_run, task.program, budget, head_start)
        haste = Haste(self.scheme, task.program.steps)
        while True:
            ENTROPY.restart()
            context = Context(
                self.scheme, task, self.progress, budget, start, self.workspace, haste
            )
            with contextlib.suppress(TooHasty):
                return Grading(context).record()

    def grade(self, task: Task) -> Record | Fault | Postponed:
        try:
            head_start = None
            if self._shares:
                orders = first_orders(self.scheme, task.program)
                head_start = self.head_starts.find(task.program, orders)
            record = self._record(task, head_start)
            # A fork may read less about itself in /proc than a fresh worker may.
            if head_start and _met_the_system(record):
                fresh = self._record(task, None)
                if fresh != record:
                    self.head_starts.drop(for_good=True)
                return fresh
            return record
        except OutOfPatience:
            return Postponed()
        except (MachineFault, OSError) as error:
            self.head_starts.drop()
            self.workspace.empty()  # it may be what filled the disk
            return Fault(str(error))
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"[:500].encode(errors="replace").decode()
            return Record("grader_error", f"The grader failed, not the student. {cause}")


def _met_the_system(record: Record) -> bool:
    met = {item.need for item in record.obstacles} | {item.obstacle for item in record.incidents}
    return not met.isdisjoint((needs.SYSTEM.need, needs.OUTSIDE.need))


def _some_file(path: Path) -> Path | None:
    """A real file to try, outside any virtual environment or other dot folder."""
    if path.is_file():
        return path
    for folder, subfolders, files in os.walk(path):
        if "pyvenv.cfg" in files:
            subfolders.clear()
        elif files:
            return Path(folder, files[0])
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
    return None
