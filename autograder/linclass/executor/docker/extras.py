"""The packages that an image needs besides our pins."""

import importlib.metadata
import os

from packaging.requirements import InvalidRequirement
from packaging.requirements import Requirement as Parsed
from packaging.utils import canonicalize_name

from linclass.common.autograder import Autograder
from linclass.model.errors import UserError

PACKAGES_VARIABLE = "LINCLASS_PACKAGES"


def extra_packages(autograder: Autograder, pins: str) -> list[tuple[str, str, bool]]:
    """Each one's name, its line for pip, and whether the assignment asked conda for it."""
    pinned = {_name(parsed) for parsed in map(_parse, pins.splitlines()) if parsed}
    wanted = [(item.line, item.is_conda) for item in autograder.requirements]
    listed = autograder.folder / "requirements.txt"
    if not autograder.is_stock and listed.is_file():
        # What a course copy added to the pins. For the rest ours hold, as they do without Docker.
        parsed_lines = filter(None, map(_parse, listed.read_text("utf-8-sig").splitlines()))
        wanted += [(str(parsed), False) for parsed in parsed_lines if _name(parsed) not in pinned]
    for word in os.environ.get(PACKAGES_VARIABLE, "").split():
        if not _parse(word):
            raise UserError(f"{PACKAGES_VARIABLE} holds {word!r}. Name packages, between spaces.")
        wanted.append((word, False))
    return sorted(
        {
            (parsed.name, str(parsed), is_conda)
            for line, is_conda in wanted
            if (parsed := _parse(line))
            and (parsed.specifier or parsed.extras or parsed.url or _name(parsed) not in pinned)
        }
    )


def own_needs() -> list[str]:
    """The versions that the executor can work with, which no assignment may override."""
    lines = importlib.metadata.requires("linclass") or []
    return [line for line in lines if "extra ==" not in line]


def _parse(line: str) -> Parsed | None:
    try:
        return Parsed(line.partition(" #")[0])
    except InvalidRequirement:
        return None


def _name(parsed: Parsed) -> str:
    return canonicalize_name(parsed.name)
