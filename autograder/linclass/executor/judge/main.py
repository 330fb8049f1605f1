"""A judge's life: prepare its workers, load the tests, prove confinement, then grade."""

import functools
import os
import tempfile
import warnings
from multiprocessing.connection import Connection
from pathlib import Path

import msgspec

from linclass.common.places import PACKAGED_COURSE
from linclass.executor.confine.privileges import spare_uid
from linclass.executor.confine.workspace import Workspace
from linclass.executor.entropy import ENTROPY
from linclass.executor.judge.grading import Grading
from linclass.executor.judge.isolation import TestState, import_ahead
from linclass.executor.judge.remote import Remote
from linclass.executor.judge.run import Context
from linclass.executor.judge.scheme import Scheme
from linclass.executor.judge.session import Budget, MachineFault, Session, WorkerLost
from linclass.executor.wire.channel import Channel
from linclass.executor.wire.forks import Forks, fork
from linclass.executor.wire.jobs import Fault, Job, Ready, Refused, Task
from linclass.executor.wire.orders import Settings
from linclass.executor.wire.progress import Progress
from linclass.model.errors import UserError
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
        client.send(judge.grade(client.recv()))
        if not judge.scheme.can_be_reused or judge.state.has_changed():
            os._exit(_SPENT)


class Judge:
    def __init__(self, job: Job, forks: Forks, progress: Progress, scratch: Path) -> None:
        self.job, self.forks, self.progress = job, forks, progress
        self.hidden = [path.resolve() for path in (job.autograder.folder, *job.hidden)]
        self.hidden.append(PACKAGED_COURSE)
        uid = spare_uid() if job.confined else None
        folder = Path(tempfile.mkdtemp(dir=scratch))
        self.workspace = Workspace(folder, job.autograder.student_files, uid)
        self.workspace.reset({})
        files = job.autograder.folder / "files"
        given = {str(path.relative_to(files)): path for path in files.rglob("*") if path.is_file()}
        own = {name: path for name, path in given.items() if not name.startswith(_EXECUTOR)}
        self.files = Workspace(Path(tempfile.mkdtemp(dir=scratch)), own, None)
        self.files.reset({})
        self.hidden.append(self.files.path)
        warm_server = Channel(forks.control)
        warm_server.send(msgspec.json.encode(self._settings(uid)))
        ENTROPY.install()
        ENTROPY.restart()
        try:
            self.scheme = Scheme(job.autograder, self.files.path)
            import_ahead(job.autograder.tests)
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
            hidden=[str(path) for path in self.hidden],
            requirements=self.job.autograder.requirements,
            setup=manifest.setup if manifest else "",
            given_cells=manifest.given_cells if manifest else (),
            withheld=tuple(
                path.stem
                for path in self.files.path.glob("*.py")
                if path.name not in self.job.autograder.student_files
            ),
        )

    def _prove_confinement(self) -> None:
        secrets = [self.job.autograder.tests[0], *filter(None, map(_some_file, self.hidden))]
        outside = [tempfile.gettempdir(), "/var/tmp", "/dev/shm", str(self.job.autograder.folder)]
        session = self._start_session(Budget(self.job.limits, None), {})
        try:
            remote = Remote(session, lambda event: None, share_side_effects=False)
            gaps = remote.request(list, "probe", [str(path) for path in secrets], outside)
        except WorkerLost:
            gaps = ["stops as it is being confined"]
        finally:
            session.close()
        if gaps:
            raise UserError(
                f"Student code cannot be confined here: a worker {gaps[0]}. {_UNCONFINED_ADVICE}"
            )

    def _start_session(self, budget: Budget, files: dict[str, bytes]) -> Session:
        self.workspace.reset(files)
        return Session(self.forks, self.progress, self.workspace.path, budget)

    def grade(self, task: Task) -> Record | Fault:
        files = task.program.files
        if not self.scheme.is_course:
            # Notebooks list this folder to check every question. The files are empty.
            files = {**files, **{f"tests/{key}.py": b"" for key in self.scheme.markings}}
        ENTROPY.restart()
        try:
            budget = Budget(self.job.limits, task.deadline)
            start_session = functools.partial(self._start_session, budget, files)
            return Grading(
                Context(self.scheme, task, self.progress, budget, start_session)
            ).record()
        except (MachineFault, OSError) as error:
            self.workspace.empty()  # it may be what filled the disk
            return Fault(str(error))
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"[:500].encode(errors="replace").decode()
            return Record("grader_error", f"The grader failed, not the student. {cause}")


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
