"""course.toml: what is true for one term. A course without the file has the defaults."""

import difflib
import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from linclass.common.files import write_atomically
from linclass.model.errors import UserError

FILE_NAME = "course.toml"
MAX_SEED = 999_999


@dataclass(frozen=True)
class Changes:
    """How this term departs from one assignment's master."""

    skip: tuple[str, ...] = ()
    points: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Settings:
    seed: int | None = None
    assignments: Mapping[str, Changes] = field(default_factory=dict)


def read_settings(path: Path, assignments: Collection[str]) -> Settings:
    table = _document(path).unwrap()
    try:
        refuse_unknown(table, ("seed", "assignments"), "a setting")
        seed = table.get("seed")
        is_seed = seed is None or (type(seed) is int and 0 <= seed <= MAX_SEED)
        _require(is_seed, "seed", f"a whole number from 0 to {MAX_SEED}, without quotes")
        listed = table.get("assignments", {})
        _require(isinstance(listed, dict), "assignments", "tables, such as [assignments.NAME]")
        refuse_unknown(listed, assignments, "an assignment")
        return Settings(seed, {name: _changes(name, listed[name]) for name in listed})
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def remember_seed(path: Path, seed: int) -> None:
    document = _document(path)
    if not document.body:
        document.add(tomlkit.comment("This term's settings. Every linclass command reads them."))
    document["seed"] = seed
    write_atomically(path, tomlkit.dumps(document))


def refuse_unknown(names: Collection[Any], known: Collection[str], what: str) -> None:
    for name in names:
        if name not in known:
            close = difflib.get_close_matches(str(name).lower(), known, 1, cutoff=0.7)
            advice = f"Did you mean `{close[0]}`?" if close else f"Use {', '.join(known)}."
            raise UserError(f"`{name}` is not {what}. {advice}")


def is_points(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < math.inf


def _document(path: Path) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(path.read_bytes().decode("utf-8-sig") if path.exists() else "")
    except UnicodeError as error:
        raise UserError(f"{path} is not saved as UTF-8.") from error
    except TOMLKitError as error:
        raise UserError(f"{path} is not valid TOML: {error}") from error


def _changes(name: str, table: Any) -> Changes:
    place = f"assignments.{name}"
    _require(isinstance(table, dict), place, f"a table, such as [{place}]")
    refuse_unknown(table, ("skip", "points"), f"a setting of [{place}]")
    skip, points = table.get("skip", []), table.get("points", {})
    are_names = isinstance(skip, list) and all(isinstance(item, str) for item in skip)
    _require(are_names, f"{place}.skip", 'a list of questions, such as ["q07", "w02"]')
    _require(isinstance(points, dict), f"{place}.points", "a table, such as { q01 = 2 }")
    for question, value in points.items():
        _require(is_points(value), f"{place}.points.{question}", "a number, 0 or more")
    return Changes(tuple(skip), points)


def _require(holds: bool, key: str, wanted: str) -> None:
    if not holds:
        raise UserError(f"`{key}` must be {wanted}.")
