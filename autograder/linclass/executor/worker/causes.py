"""Whether an error is the student's own doing, or comes from something that the grader lacks."""

import ctypes
import dis
import errno
import io
import linecache
import os
import re
import sys
from collections.abc import Iterator
from traceback import walk_tb

from IPython.core.error import UsageError
from pandas.errors import DatabaseError

from linclass.checks.blanks import values_involved
from linclass.executor import needs
from linclass.executor.wire.events import Place
from linclass.executor.worker.absent import Absent, Lacking
from linclass.executor.worker.newer_syntax import is_valid_in_newer_python
from linclass.executor.worker.versions import OtherVersions
from linclass.executor.worker.witness import TEST_FILE, Witness
from linclass.model.record import Obstacle

_DENIALS = (errno.EPERM, errno.EACCES, errno.EROFS, errno.EMFILE, errno.ENOSYS)
_RAISE_ON_PURPOSE = ("__main__", "unittest.mock", TEST_FILE)
_ABSOLUTE_PATH = re.compile(r"""["'](/\w+/|~/|[A-Za-z]:[\\/])""")

_errno_address = ctypes.CDLL(None)["__errno_location" if sys.platform == "linux" else "__error"]
_errno_address.restype = ctypes.c_void_p
# A library written in C leaves a denial here, whatever it then calls its own error.
C_ERRNO = ctypes.c_int.from_address(_errno_address())


class Exhausted(BaseException):
    """This worker must be replaced, for "memory", "disk", the "machine" or an "endless" loop."""


def chain_of(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(20):
        if error is not None:
            yield error
            error = error.__cause__ or error.__context__


class Causes:
    def __init__(
        self, witness: Witness, versions: OtherVersions, withheld: tuple[str, ...]
    ) -> None:
        self._withheld = withheld
        self._witness, self._versions = witness, versions
        self.star_import: Obstacle | None = None  # any unknown name may have come from it

    def forget(self) -> None:
        C_ERRNO.value, self._witness.last_denial = 0, None

    def obstacle(self, error: BaseException) -> Obstacle | None:
        """Call it at once, before C's errno changes. Raises `Exhausted` if the worker is spent."""
        number, denial = C_ERRNO.value, self._witness.last_denial
        self.forget()
        _raise_if_exhausted(error, number)
        found = self._obstacle(error, number, denial)
        self.forget()  # our own search may meet a denial, and the error may be looked at again
        return found

    def _obstacle(
        self, error: BaseException, number: int, denial: tuple[Place, Obstacle] | None
    ) -> Obstacle | None:
        if isinstance(error, ModuleNotFoundError):
            return self._stated_by(error)
        found = self.passed_on(error)
        if not found and denial:
            here = self._witness.here()  # for a guard, which is below the notebook's line
            places = ([*here, *self._witness.places_of(link)][-1:] for link in chain_of(error))
            found = denial[1] if [denial[0]] in places else None
        found = found or next(filter(None, map(self._stated_by, chain_of(error))), None)
        found = found or self._left_in_errno(error, number) or self._versions.behind(error)
        found = found or self._optional_package(error)
        if found and _raiser(error) == "__main__":  # its handler has chosen to stop the cell
            self._witness.doubt(found, self._witness.places_of(error))
            return None
        return found

    def _optional_package(self, error: BaseException) -> Obstacle | None:
        """A library may find a package missing as it loads, and say so only when it is needed."""
        if self._witness.not_found and isinstance(error, (RuntimeError, ValueError, ImportError)):
            words = re.findall(r"\w+", " ".join(a for a in error.args if type(a) is str).casefold())
            names = [word for word in words if word in self._witness.not_found]
            if "install" in words and names:
                return needs.package(names[0])
        return None

    def passed_on(self, error: BaseException) -> Obstacle | None:
        """The obstacle behind an absent value on which the code failed."""
        if isinstance(error, Lacking):
            return error.obstacle
        values = () if isinstance(error, NameError) else values_involved(error)
        return next((value._obstacle for value in values if type(value) is Absent), None)

    def _stated_by(self, error: BaseException) -> Obstacle | None:
        match error:
            case ModuleNotFoundError(name=name) if name in self._withheld:
                return None
            case ModuleNotFoundError(name=name) if self._witness.is_named_by_a_test(name):
                return None
            case ImportError(name=name):
                found = _for_import(error, name or "")
                return (found == needs.SYSTEM and self._optional_package(error)) or found
            case _ if type(error).__module__ in ("_tkinter", "webbrowser"):
                return needs.SCREEN
            case UsageError():
                return needs.MAGIC
            case EOFError() if "input" in _last_line(error):
                return needs.KEYBOARD
            case OSError() if not isinstance(error, (io.UnsupportedOperation, DatabaseError)):
                return self._for_system_error(error)
            case SyntaxError(filename=str(path)) if os.path.isfile(path):
                is_newer = is_valid_in_newer_python("".join(linecache.getlines(path)))
                return needs.NEWER_PYTHON if is_newer else None
            case NameError():
                return self.star_import
            case KeyError() if any(
                frame.f_locals.get("self") is os.environ
                for frame, _ in walk_tb(error.__traceback__)
            ):
                return needs.VARIABLE
        return None

    def _for_system_error(self, error: OSError) -> Obstacle | None:
        if error.errno == errno.ENOENT and self._witness.is_chosen_by_a_test(error.filename):
            return None
        if error.errno == errno.ENOENT and not self._witness.is_outside(error.filename):
            return self.missing_file(error.filename)
        is_no_file = isinstance(error, (TimeoutError, ConnectionError))
        if error.errno is None and (is_no_file or _raiser(error) in _RAISE_ON_PURPOSE):
            return None
        if error.errno in (None, errno.ENOENT, *_DENIALS):
            return needs.SYSTEM if error.errno and not error.filename else needs.OUTSIDE
        return None

    def missing_file(self, path: object) -> Obstacle | None:
        name = re.split(r"[/\\]", str(path))[-1][:80] if path else ""
        if self._witness.is_chosen_by_a_test(path):
            return None
        if self._witness.is_testing:  # a test may pass the name of a missing file on purpose
            lines = (line for cell in self._witness.cells for line in linecache.getlines(cell))
            if not any(name in line for line in lines):
                return None
        return needs.file(name) if name else needs.OUTSIDE

    def _left_in_errno(self, error: BaseException, number: int) -> Obstacle | None:
        if number in _DENIALS or (number == errno.EAGAIN and type(error) is RuntimeError):
            return needs.SYSTEM
        is_a_librarys = type(error).__module__ not in ("builtins", "__main__")
        if number == errno.ENOENT and is_a_librarys and _ABSOLUTE_PATH.search(_last_line(error)):
            return needs.OUTSIDE
        return None


def _raise_if_exhausted(error: BaseException, number: int) -> None:
    for link in chain_of(error):
        if isinstance(link, Exhausted):
            raise link
        if isinstance(link, MemoryError):
            raise Exhausted("memory")
        if (found := link.errno if isinstance(link, OSError) else number) == errno.EFBIG:
            raise Exhausted("disk")
        if found in (errno.ENOSPC, errno.EDQUOT):
            raise Exhausted("machine")


def _raiser(error: BaseException) -> str | None:
    """The module, or the test, whose own `raise` it came from."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if last is None or last.tb_frame.f_code.co_code[last.tb_lasti] != dis.opmap["RAISE_VARARGS"]:
        return None
    is_a_test = last.tb_frame.f_code.co_filename == TEST_FILE
    return TEST_FILE if is_a_test else last.tb_frame.f_globals.get("__name__")


def _for_import(error: ImportError, module: str) -> Obstacle:
    if isinstance(error, ModuleNotFoundError) and module.partition(".")[0] not in sys.modules:
        return needs.COLAB if module == "google" else needs.package(module)
    # A library that lacks an optional package raises this from the error that names it.
    for link in chain_of(error.__cause__ or error.__context__):
        if isinstance(link, ModuleNotFoundError) and link.name:
            return needs.package(link.name)
    return needs.other_version(module) if module else needs.SYSTEM


def _last_line(error: BaseException) -> str:
    """The innermost line that is neither a library's nor ours."""
    lines = [
        linecache.getline(frame.f_code.co_filename, line)
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == "__main__"
        or frame.f_code.co_filename.startswith(os.environ["HOME"])
    ]
    return lines[-1] if lines else ""
