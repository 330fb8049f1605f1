"""The term's seed. It is in course.toml or, until that file has one, in the builds."""

import zipfile
from pathlib import Path

import msgspec

from linclass.authoring.course import Course
from linclass.common.autograder import MANIFEST_NAME
from linclass.model.errors import UserError


class _Seeded(msgspec.Struct):
    seed: int


def term_seed(course: Course, name: str | None = None, output: Path = Path("build")) -> int:
    """Where builds disagree, only the named assignment's own build can settle it."""
    if course.settings.seed is not None:
        return course.settings.seed
    folders = [output, Path("build"), *[course.root / "build"] * course.is_copy]
    built = {
        archive: seed
        for folder in folders
        for assignment in course.names
        if (seed := built_seed(archive := folder / assignment / "autograder.zip")) is not None
    }
    seeds = {seed for archive, seed in built.items() if archive.parent.name == name}
    seeds = seeds or set(built.values())
    if len(seeds) > 1:
        examples = {seed: archive.parent for archive, seed in built.items() if seed in seeds}
        found = " and ".join(f"{folder} has seed {seed}" for seed, folder in examples.items())
        raise UserError(f"{found}. Name this term's seed with --seed.")
    return max(seeds, default=0)


def built_seed(archive: Path) -> int | None:
    try:
        with zipfile.ZipFile(archive) as opened:
            return msgspec.json.decode(opened.read(f"files/{MANIFEST_NAME}"), type=_Seeded).seed
    except (OSError, KeyError, zipfile.BadZipFile, msgspec.DecodeError):
        return None
