"""The packages that an otter zip's image would have, beside those that are installed here."""

import importlib.metadata
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from linclass.model.errors import UserError

# Otter puts these in every environment, for its own use.
_OTTERS_OWN = ("python", "pip", "jupyter_server", "nb_conda_kernels", "otter-grader")
_CONDA_SPEC = re.compile(r"(?:.*::)?([\w.-]+) *([<>=!~]*) *([^= ]*(?:,[<>=!]+[^= ]*)*)")
_PIP_NAMES = {"pytorch": "torch", "matplotlib-base": "matplotlib", "python-duckdb": "duckdb"}


class Requirement(Struct, frozen=True):
    line: str  # as pip would read it
    is_conda: bool = False  # it may then be no Python package, or have another name under pip


class Mismatch(Struct, frozen=True):
    name: str
    line: str
    installed: str  # empty if it is not
    is_major: bool = False  # no version of the installed major release would do
    is_conda: bool = False


def read_requirements(environment: Path) -> tuple[Requirement, ...]:
    import yaml

    try:
        listed = yaml.safe_load(environment.read_bytes()) if environment.exists() else None
        return tuple(_requirements((listed or {}).get("dependencies") or []))
    except (yaml.YAMLError, AttributeError, TypeError) as error:
        raise UserError("The zip's environment.yml is not a readable conda file.") from error


def _requirements(dependencies: list[str | dict[str, list[str]]]) -> Iterator[Requirement]:
    for item in dependencies:
        if isinstance(item, dict):
            lines = (line.split(" #")[0].strip() for line in item.get("pip") or [])
            yield from (Requirement(line) for line in lines if not line.startswith(("otter-", "-")))
        elif (found := _CONDA_SPEC.match(item)) and found[1] not in _OTTERS_OWN:
            name, relation, version = found.groups()
            if version and relation in ("", "="):  # conda's "any release that starts thus"
                relation, version = "==", version.rstrip(".*") + ".*"
            yield Requirement(f"{_PIP_NAMES.get(name, name)}{relation}{version}", is_conda=True)


def mismatches(requirements: Iterable[Requirement]) -> Iterator[Mismatch]:
    from packaging.requirements import InvalidRequirement
    from packaging.requirements import Requirement as Parsed

    for requirement in requirements:
        try:
            wanted = Parsed(requirement.line)
        except InvalidRequirement:
            yield Mismatch("", requirement.line, "")
            continue
        if wanted.marker and not wanted.marker.evaluate():
            continue
        try:
            installed = importlib.metadata.version(wanted.name)
        except importlib.metadata.PackageNotFoundError:
            yield Mismatch(wanted.name, requirement.line, "", is_conda=requirement.is_conda)
            continue
        if not wanted.specifier.contains(installed, prereleases=True):
            major = installed.partition(".")[0]
            named = (item.version.removesuffix(".*") for item in wanted.specifier)
            nearby = [major, *(text for text in named if text.partition(".")[0] == major)]
            is_major = not any(wanted.specifier.filter(nearby, prereleases=True))
            yield Mismatch(wanted.name, requirement.line, installed, is_major)


def check_requirements(requirements: Iterable[Requirement]) -> list[str]:
    """Refuse if a package for pip is missing, and describe every other difference."""
    missing, notes = [], []
    for item in mismatches(requirements):
        if item.name and not (item.installed or item.is_conda):
            missing.append(item.line)
        else:
            found = (
                f"this is version {item.installed}" if item.installed else "pip does not list it"
            )
            notes.append(
                f"The assignment asks for {item.line}, but {found}. "
                "A submission that may have lost points to this will need review."
            )
    if missing:
        names = ", ".join(missing)
        raise UserError(f"The assignment needs {names}. Install that beside linclass, with pip.")
    return notes
