"""What the build adds to otter's zip, so that its container runs our executor."""

import ast
import functools
from collections.abc import Iterator
from pathlib import Path

from linclass.common.places import PACKAGE

_SCRIPTS = ("setup.sh", "run_autograder", "run_otter.py")
_STAFF_ONLY = b"# staff only"  # a pin that grading does not need
# The engine is started by name, in a Python of its own.
_ENTRY_POINTS = ("linclass.executor.container.main", "linclass.executor.engine.server")


def container_members(requirements: bytes) -> dict[str, bytes]:
    """`otter grade` copies only these names, and the contents of files/, into its image."""
    scripts = {
        name: _with_unix_newlines(PACKAGE / "executor/container/scripts" / name)
        for name in _SCRIPTS
    }
    lines = requirements.splitlines(keepends=True)
    pins = b"".join(line for line in lines if not line.rstrip().endswith(_STAFF_ONLY))
    return {**scripts, "requirements.txt": pins, **_executor()}


@functools.cache
def _executor() -> dict[str, bytes]:
    """The modules that the entry points import, and so nothing of the course."""
    sources: dict[Path, bytes] = {}
    pending = list(_ENTRY_POINTS)
    while pending:
        for path in _files_run_by_importing(pending.pop()):
            if path not in sources:
                sources[path] = _with_unix_newlines(path)
                pending += _imported_names(sources[path])
    return {
        f"files/executor/linclass/{path.relative_to(PACKAGE).as_posix()}": source
        for path, source in sources.items()
    }


def _files_run_by_importing(name: str) -> list[Path]:
    package, *parts = name.split(".")
    stems = [PACKAGE.joinpath(*parts[:count]) for count in range(len(parts) + 1)]
    files = [stem / "__init__.py" for stem in stems] + [Path(f"{stem}.py") for stem in stems[1:]]
    return [path for path in files if package == "linclass" and path.is_file()]


def _imported_names(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _with_unix_newlines(path: Path) -> bytes:
    return path.read_text("utf-8").encode()
