"""Noticing, at the place where it happens, that the notebook met something that we lack."""

import linecache
import os
import shutil
import stat
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import Any, NamedTuple

import msgspec

from linclass.executor import needs
from linclass.executor.wire.events import Event, Place
from linclass.executor.wire.progress import Progress
from linclass.executor.worker.cells import CompiledCell
from linclass.executor.worker.sources import lines_with_a_handler, parts_of, path_parts_in, texts_in
from linclass.model.record import Obstacle

Frames = Iterable[tuple[FrameType, int]]

TEST_FILE = "<test>"
_STARTS = ("subprocess.Popen", "os.fork", "os.forkpty", "os.posix_spawn", "os.system")
_ATTEMPTS = {
    **dict.fromkeys(("socket.getaddrinfo", "socket.gethostbyname"), needs.NETWORK),
    **dict.fromkeys(_STARTS, needs.PROCESS),
    "webbrowser.open": needs.SCREEN,
}
# A search finds other files than it did for the student, and raises nothing.
_SEARCHES = ("glob.glob", "os.listdir", "os.walk", "pathlib.Path.glob", "pathlib.Path.rglob")
_IGNORED = ("os.chmod", "os.utime")  # by the confinement, which reports success
_WATCHED = frozenset(
    {*_ATTEMPTS, *_SEARCHES, "socket.__new__", "os.scandir", "os.chdir", *_IGNORED}
)
_INTERNET_FAMILIES = (-1, 2, 10)


class OtterCase(NamedTuple):
    sources: list[str]
    folder: str  # where it began
    doubts: set[Obstacle]  # why a failure may not be the student's


class Witness:
    """Made once in the warm server. Each worker then sets `send`."""

    send: Callable[[Event], None]

    def __init__(self, progress: Progress, folder: str) -> None:
        self.progress, self._folder = progress, folder
        self.cells: dict[str, tuple[int, CompiledCell]] = {}  # by file name: a step and its code
        self.own_files: set[str] = set()  # the paths of those handed in beside the notebook
        self.step = 0
        self.is_testing = self.is_as_under_otter = self._has_processes = False
        self.otter_case: OtterCase | None = None  # the one under way
        self._has_failed_to_move = False  # to the folder where the student worked
        self.has_looked_around = False  # so it may have seen the notebook's own file
        self.not_found: set[str] = set()  # packages that some code tried to import
        self.last_denial: tuple[Place, Obstacle] | None = None
        self._told: set[Any] = set()

    def watch_the_system(self, has_processes: bool) -> None:
        """For a confined worker, where each of these calls is sure to fail, or may."""
        self._has_processes = has_processes

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in _WATCHED:
                self._saw(event, arguments)

        sys.addaudithook(hook)
        if has_processes:
            self._watch_exit_codes()
        else:
            shutil.which = self.which  # type: ignore[assignment]

    def _watch_exit_codes(self) -> None:
        popen: Any = subprocess.Popen
        real_wait, real_system = popen.wait, os.system

        def noted(exit_code: int) -> int:
            if exit_code:
                self.program_failed()
            return exit_code

        popen.wait = lambda *arguments, **options: noted(real_wait(*arguments, **options))
        os.system = lambda command: noted(real_system(command))

    def program_failed(self) -> None:
        """It may have wanted something that we lack."""
        self.denied(needs.PROGRAM)
        self.doubt(needs.PROGRAM)

    def _saw(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "socket.__new__":
            if arguments[1] in _INTERNET_FAMILIES:
                self.denied(needs.NETWORK)
        elif event in _IGNORED:
            self._saw_a_change(*arguments)
        elif event == "os.chdir":
            self._has_failed_to_move |= not os.path.isdir(arguments[0])
        elif self._has_processes and event in _STARTS:
            self.has_looked_around |= not self._is_loading() and bool(self.here())
        elif event == "os.system":
            self.skipped(needs.PROCESS)
        elif event in _ATTEMPTS:
            self.denied(_ATTEMPTS[event])
        elif event == "os.scandir" and (self.has_looked_around or not self._has_processes):
            return
        elif not self._is_loading() and ((here := self.here()) or self.otter_case):
            self.has_looked_around |= bool(here)
            # Under otter too, the folder holds just what it does here.
            is_as_in_otter = self._has_processes and not self.is_outside(arguments[0])
            if event in _SEARCHES and (self._has_failed_to_move or not is_as_in_otter):
                self._doubt_the_caller(needs.OUTSIDE)

    def _saw_a_change(self, path: Any, *settings: Any) -> None:
        *wanted, folder = settings
        # `Path.touch` makes a file only after this error.
        mode = os.stat(path, dir_fd=None if folder == -1 else folder).st_mode
        is_a_change = wanted not in ([stat.S_IMODE(mode)], [None, None])
        if is_a_change and not self._is_within("copystat"):  # most want only a copy's contents
            self._doubt_the_caller(needs.FILE_SETTINGS)

    def _doubt_the_caller(self, obstacle: Obstacle) -> None:
        if self.otter_case:
            self.otter_case.doubts.add(obstacle)
        self.doubt(obstacle)

    def find_spec(self, name: str, *arguments: Any) -> None:
        """As the last of Python's finders, this hears of each package that a library wants."""
        if "." not in name and name not in sys.stdlib_module_names:
            self.not_found.add(name.casefold())
            # Otherwise the notebook only asks whether it is there.
            if not (self._is_within("_find_and_load") or self.is_named_by_a_test(name)):
                self.doubt(needs.package(name))

    def which(self, program: str, *arguments: Any, **options: Any) -> None:
        self.denied(needs.PROCESS)

    def is_outside(self, path: Any) -> bool:
        if not isinstance(path, (str, os.PathLike)):
            return False
        text = os.fsdecode(path)
        own = (self._folder + os.sep, sys.prefix, sys.base_prefix)
        return text[1:2] == ":" or not (os.path.abspath(text) + os.sep).startswith(own)

    def places(self, frames: Frames) -> list[Place]:
        named = ((frame.f_code.co_filename, line) for frame, line in frames)
        return [(self.cells[name][0], line or 0) for name, line in named if name in self.cells]

    def places_of(self, error: BaseException) -> list[Place]:
        return self.places(walk_tb(error.__traceback__))

    def here(self) -> list[Place]:
        return self.places(walk_stack(sys._getframe()))[::-1]

    def running_lines(self) -> list[tuple[str, int]]:
        """By their sources: those of the notebook, and of the modules beside it."""
        files = ((frame.f_code.co_filename, line) for frame, line in walk_stack(sys._getframe()))
        return [
            (self._source_of(file), line)
            for file, line in files
            if file in self.cells or file.startswith(self._folder + os.sep)
        ]

    def is_caught(self) -> bool:
        """Whether that code is ready for an error at this point."""
        return any(line in lines_with_a_handler(source) for source, line in self.running_lines())

    def _source_of(self, file: str) -> str:
        cell = self.cells.get(file)
        return cell[1].python if cell else "".join(linecache.getlines(file))

    def is_named_by_a_test(self, text: str | None) -> bool:
        sources = self.otter_case.sources if self.otter_case else ()
        return any(text in texts_in(source) for source in sources)

    def is_chosen_by_a_test(self, path: Any) -> bool:
        """A test that was written for otter may mean for that file to be missing.

        It names the path, or else the student's code does not name its folders.
        """
        if not (self.otter_case and isinstance(path, (str, os.PathLike))):
            return False
        if self.is_named_by_a_test(os.fsdecode(path)):
            return True
        if self.is_outside(path):
            return False
        parts = parts_of(os.path.relpath(os.path.abspath(path), self.otter_case.folder))
        own = (*self.cells, *(file for file in self.own_files if file.endswith(".py")))
        named = set[str]().union(*(path_parts_in(self._source_of(file)) for file in own))
        return not named.issuperset(parts[:-1] or parts)

    def denied(self, obstacle: Obstacle) -> None:
        """An attempt has failed. Libraries make harmless ones, so it counts only if it shows."""
        if not (here := self.here()) or self._is_importing():
            return
        self.last_denial = here[-1], obstacle
        event = Event(self.step, "doubt", places=here[-20:], obstacle=obstacle)
        self.progress.write_note(msgspec.json.encode(event))
        if self.is_caught():
            self.doubt(obstacle, here, self._statement())

    def doubt(
        self,
        obstacle: Obstacle,
        places: list[Place] | None = None,
        during: tuple[int, int] | None = None,
    ) -> None:
        """What these lines compute may differ from what they did for the student."""
        places = self.here()[-1:] if places is None else places
        if places and self._is_new(obstacle, during, *places):
            self.send(
                Event(self.step, "doubt", places=places, obstacle=obstacle, only_during=during)
            )

    def skipped(
        self, obstacle: Obstacle, places: list[Place] | None = None, error: str = ""
    ) -> None:
        """A doubt that the student and the staff also hear of, once."""
        places = self.here()[-1:] if places is None else places
        if self._is_new(obstacle):
            detail = f" ({error})" if error and not self.is_testing else ""  # it may quote a test
            text = f"needs {obstacle.need}, so we skipped that part{detail}"
            event = Event(self.step, "forgiven", text, places=places, obstacle=obstacle)
            event.only_during, event.is_in_a_test = self._statement(), self.is_testing
            self.send(event)
        self.doubt(obstacle, places, self._statement())

    def _statement(self) -> tuple[int, int] | None:
        """The one that made this call, if we can tell."""
        step, index = self.progress.read()
        is_known = threading.current_thread() is threading.main_thread() and index >= 0
        return (step, index) if is_known and not self.is_testing else None

    def made(self, obstacle: Obstacle) -> None:
        """The notebook makes that file when it is missing, so nobody need hand it in."""
        if self._is_new("made", obstacle):
            self.send(Event(self.step, "doubt", withdrawn=obstacle))

    def may_differ_from_otter(self) -> bool:
        """If so, a lost answer gets another run, in which we may not."""
        if not self.is_as_under_otter and self._is_new("unlike otter"):
            self.send(Event(self.step, "doubt", is_unlike_otter=True))
        return not self.is_as_under_otter

    def note(self, text: str) -> None:
        if self._is_new(text):
            self.send(Event(self.step, "note", text, is_in_a_test=self.is_testing))

    def _is_new(self, *key: Any) -> bool:
        is_new = key not in self._told
        self._told.add(key)
        return is_new

    def _is_importing(self) -> bool:
        """Whether a library is being loaded, which is when it tries out what the system has."""
        return self._is_within("<module>")

    def _is_loading(self) -> bool:
        return any(map(self._is_within, ("<module>", "find_spec", "entry_points")))

    def _is_within(self, function: str) -> bool:
        for frame, _ in walk_stack(sys._getframe()):
            if frame.f_code.co_filename in self.cells or frame.f_code.co_filename == TEST_FILE:
                break
            if frame.f_code.co_name == function:
                return True
        return False
