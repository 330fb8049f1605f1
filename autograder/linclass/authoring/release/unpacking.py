"""The script inside a stand-alone notebook's first cell. It needs only the standard library."""

import importlib
import importlib.metadata
import importlib.util
import os
import re
import shutil
import site
import subprocess
import sys
import tempfile
from pathlib import Path

# Written so that an old Python gets as far as the message.
_OLDEST_PYTHON = (3, 10)


class SetupError(Exception):
    def _render_traceback_(self) -> "list[str]":
        """Jupyter shows this in place of a traceback."""
        return str(self).splitlines()


def set_up(
    folder: str, files: "dict[str, bytes]", beside: "list[str]", packages: "dict[str, str]"
) -> None:
    """`files` go in `folder`, and those in `beside` also here. `packages` are by module."""
    if getattr(getattr(sys.modules.get("otter"), "Notebook", None), "_grading_mode", False):
        return  # a grader has its own files and packages
    if sys.version_info < _OLDEST_PYTHON:
        raise SetupError("This notebook needs Python 3.10 or newer. Choose a newer kernel.")
    _install([line for module, line in packages.items() if not importlib.util.find_spec(module)])
    _warn_of_old_versions(list(packages.values()))
    try:
        _unpack(Path(folder).resolve(), files, beside)
    except OSError as error:
        raise SetupError(
            f"The files could not be unpacked in {Path.cwd()} ({error.strerror}). "
            "Save the notebook in a folder of your own, and open it from there."
        ) from None
    print("The data and the checks are unpacked. Go on to the next cell.")


def _name_in(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement)[0]


def _installed() -> "dict[str, str]":
    """Each package's version. Where there are two, Python imports the first."""
    found = reversed([one.metadata for one in importlib.metadata.distributions()])
    named = (one for one in found if "Name" in one and "Version" in one)
    return {re.sub(r"[-_.]+", "-", one["Name"]).lower(): one["Version"] for one in named}


def _install(missing: "list[str]") -> None:
    if not missing:
        return
    names = ", ".join(map(_name_in, missing))
    print(f"Installing {names}. This can take a few minutes.", flush=True)
    command = [sys.executable, "-m", "pip", "install", "--prefer-binary"]
    if not importlib.util.find_spec("pip"):
        if uv := shutil.which("uv"):
            command = [uv, "pip", "install", "--python", sys.executable]
        else:
            subprocess.run([sys.executable, "-m", "ensurepip"], capture_output=True)
    # Every package that is here keeps its version: the kernel may have loaded it already.
    kept = _installed()
    pins = (f"{name}=={kept[name]}" for name in kept if re.fullmatch(r"[\d.]+", kept[name]))
    with tempfile.TemporaryDirectory() as scratch:
        (constraints := Path(scratch, "constraints.txt")).write_text("\n".join(pins))
        command += ["--constraint", str(constraints), *missing]
        plain = {name: value for name, value in os.environ.items() if "COLOR" not in name}
        done = subprocess.run(command, env=plain, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = "\n".join(done.stderr.strip().splitlines()[-6:])
        raise SetupError(
            f"We could not install {names}. Check your internet connection, and run this cell "
            f"again.\nIf it still fails, show this to the course staff:\n\n{said}"
        )
    if site.ENABLE_USER_SITE:  # pip may just have made that folder
        site.addsitedir(site.getusersitepackages())
    importlib.invalidate_caches()


def _warn_of_old_versions(requirements: "list[str]") -> None:
    def numbers(version: str) -> "list[int]":
        return [int(part) for part in re.findall(r"\d+", version)[:3]]

    installed = _installed()
    for line in requirements:
        oldest, version = re.search(r">=([\d.]+)", line), installed.get(_name_in(line))
        if oldest and version and numbers(version) < numbers(oldest[1]):
            print(
                f"Your {_name_in(line)} is version {version}, which is older than this notebook "
                f'needs. Run %pip install "{line}" in a new cell, and restart the kernel.'
            )


def _unpack(folder: Path, files: "dict[str, bytes]", beside: "list[str]") -> None:
    """The code has a folder to itself, so that several assignments can share the student's."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in beside:
        path = Path(name)
        if not (path.exists() or path.is_symlink()):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name])
        elif not path.is_file() or path.read_bytes().splitlines() != files[name].splitlines():
            print(
                f"This folder has a different {name}, which we left as it is. The grader uses "
                "ours. To get that one, rename yours and run this cell again."
            )
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
