"""Digests that say when something made earlier still holds."""

import functools
import hashlib
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from linclass.common.places import PACKAGE, PACKAGED_COURSE


def digest(*parts: bytes) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(len(part).to_bytes(8, "big"))
        total.update(part)
    return total.hexdigest()[:32]


def digest_files(paths: Iterable[Path], root: Path) -> str:
    """The same on every system, whatever its separator and its order of names."""
    named = sorted((path.relative_to(root).parts, path) for path in paths)
    pairs = ((os.fsencode("/".join(parts)), path.read_bytes()) for parts, path in named)
    return digest(*(digest(*pair).encode() for pair in pairs))


def package_files() -> list[Path]:
    return [
        path
        for path in sorted(PACKAGE.rglob("*"))
        if path.is_file()
        and "__pycache__" not in path.parts
        and PACKAGED_COURSE not in path.parents
    ]


@functools.cache
def software_digest(image: str = "") -> str:
    """Python, our own code, every installed library's version, and any image that grades."""
    # Folder names carry the versions, and listing them is far quicker than importlib.metadata.
    libraries = sorted(info.name for folder in sys.path for info in Path(folder).glob("*-info"))
    ours = digest_files(package_files(), PACKAGE)
    return digest(" ".join([sys.version, ours, image, *libraries]).encode())
