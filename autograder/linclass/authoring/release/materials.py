"""The files that go with a master, and who gets which."""

import json
import re
from dataclasses import dataclass
from pathlib import Path, PurePath

from linclass.authoring.course import Course
from linclass.authoring.master.model import Master
from linclass.authoring.questions.sources import read_module
from linclass.authoring.release.bundle import bundle_checks
from linclass.authoring.release.hints import split_hints
from linclass.common.handout import NOTEBOOK_LIBRARY
from linclass.model.errors import UserError

Files = dict[str, bytes]

_CLUTTER = {"__pycache__", ".ipynb_checkpoints", ".DS_Store"}


@dataclass(frozen=True)
class Materials:
    public: Files
    hidden: Files  # for the hidden tests alone


def gather(course: Course, master: Master, seed: int, with_library: bool = False) -> Materials:
    public = listed_files(master, "files", course.data)
    hidden = listed_files(master, "autograder_files", course.data)
    if master.is_imported and not (master.checked or with_library):
        return Materials(public, hidden)
    folders = (course.solutions / "common", master.path.parent)
    modules = {
        path.name: read_module(path, seed).encode()
        for folder in folders
        for path in sorted(folder.glob("[!.]*.py"))
    }
    for name in modules.keys() & {"checks.py", NOTEBOOK_LIBRARY}:
        raise UserError(f"Rename the {name} of {master.name}: the check library has that name.")
    shared = [*public.keys() & modules.keys(), *_plotting_modules(master, modules)]
    public |= {name: modules.pop(name) for name in dict.fromkeys(shared)}
    public_hints, hidden_hints = split_hints(master)
    public["checks.py"] = bundle_checks(public_hints, master).encode()
    if hidden_hints:
        hidden["hidden_hints.json"] = json.dumps(hidden_hints, indent=1).encode()
    return Materials(public, hidden | modules)


def listed_files(master: Master, key: str, *other_folders: Path) -> Files:
    """What the configuration lists under `key`. A folder stands for all that it holds."""
    listed = master.config.get(key) or []
    files: Files = {}
    for name in [listed] if isinstance(listed, str) else listed:
        if PurePath(name).is_absolute() or ".." in PurePath(name).parts:
            raise UserError(f"{master.path}: `{key}` lists {name}, which is outside its folder.")
        folders = [item for item in (master.path.parent, *other_folders) if (item / name).exists()]
        if not folders:
            raise UserError(f"{master.path}: `{key}` lists {name}, which is not beside it.")
        files |= files_under(folders[0], name)
    return files


def files_under(root: Path, name: str = ".") -> Files:
    paths = sorted((root / name).rglob("*")) if (root / name).is_dir() else [root / name]
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and _CLUTTER.isdisjoint(path.relative_to(root).parts)
    }


def _plotting_modules(master: Master, modules: Files) -> list[str]:
    """Students get these two without their being listed, if the notebook uses them."""
    code = "\n".join(cell.source for _, cell in master.code())
    names: list[str] = []
    for name in ("plots.py", "drawing.py"):
        is_used = re.search(rf"\b(import|from)\b.* {name.removesuffix('.py')}\b", code)
        if is_used and name in modules and not master.is_imported:
            names.append(name)
            code += modules[name].decode()
    return names
