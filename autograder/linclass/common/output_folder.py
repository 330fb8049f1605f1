"""Writing into a folder that the user names, without ever touching a file that is not ours.

A file is ours while it holds exactly what we wrote. A receipt in `.linclass/` has the digests.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

import msgspec

from linclass.common.files import as_bytes, make_folder_like_parent, write_atomically
from linclass.common.fingerprint import digest
from linclass.model.errors import UserError

PRIVATE = ".linclass"


class OutputFolder:
    """Files go by their names within the folder, such as "feedback/ann.html".

    Each `purpose`, such as "build", has its own receipt, so no command replaces another's files.
    """

    def __init__(self, path: Path, purpose: str) -> None:
        self.path = path
        self._receipt = path / PRIVATE / f"written-by-{purpose}.json"
        try:
            self._written = msgspec.json.decode(
                self._receipt.read_bytes(), type=dict[str, list[str]]
            )
        except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError, UnicodeError):
            self._written = {}
        self.has_receipt = bool(self._written)

    def adopt(self, names: Iterable[str]) -> None:
        """Take these files as ours as they now stand. The caller knows them by their content."""
        for name in names:
            if held := self._digest(name):
                self._written[name] = [held]
        if self._written:
            self._save()

    def check(self, names: Iterable[str]) -> None:
        """Raise `UserError` if writing these would replace something that is not ours."""
        self._refuse([name for name in names if self._is_in_the_way(name, self._digest(name))])

    def write(self, files: Mapping[str, bytes | str]) -> None:
        """Write all of them or, if anything is in the way of one, none."""
        contents = {name: as_bytes(content) for name, content in files.items()}
        states = {name: (self._digest(name), digest(data)) for name, data in contents.items()}
        changed = [name for name, (held, new) in states.items() if held != new]
        self._refuse([name for name in changed if self._is_in_the_way(name, states[name][0])])
        # The receipt comes first and has both states, so an interruption disowns nothing.
        for name, state in states.items():
            self._written[name] = sorted(set(filter(None, state)))
        self._save()
        for name in changed:
            write_atomically(self.path / name, contents[name])

    def keep_only(self, names: Iterable[str]) -> None:
        self.remove(self._written.keys() - set(names))

    def remove(self, names: Iterable[str]) -> None:
        """Those of them that we wrote. One that was edited or linked since then stays."""
        going = self._written.keys() & set(names)
        staying = {name.casefold(): self.path / name for name in self._written.keys() - going}
        for name in going:
            path = self.path / name
            if self._digest(name) in self._written.pop(name) and not path.is_symlink():
                # On macOS and Windows, Data.csv is the very file that we just wrote as data.csv.
                twin = staying.get(name.casefold())
                if not (twin and twin.exists() and twin.samefile(path)):
                    path.unlink()
        self._save()

    def _digest(self, name: str) -> str:
        """Empty if there is no such file."""
        path = self.path / name
        return digest(path.read_bytes()) if path.is_file() else ""

    def _is_in_the_way(self, name: str, held: str) -> bool:
        if held:
            # An empty file, as `mktemp` makes, has nothing to lose.
            return held not in (digest(b""), *self._written.get(name, ()))
        return self._obstruction(name) is not None

    def _obstruction(self, name: str) -> Path | None:
        """What is at that name, or a file where one of its folders should be."""
        path = self.path / name
        if path.exists():
            return path
        nearest = next(folder for folder in path.parents if folder.exists())
        return None if nearest.is_dir() else nearest

    def _refuse(self, names: list[str]) -> None:
        paths = {self._obstruction(name): name for name in reversed(names)}
        if paths:
            is_edited = names[0] in self._written
            cause = "was changed after linclass wrote it" if is_edited else "is not from linclass"
            others = f" The same goes for {len(paths) - 1} more there." if len(paths) > 1 else ""
            raise UserError(
                f"{self._obstruction(names[0])} {cause}, so it will not be replaced. "
                f"Move or delete it and run the command again, or write somewhere else.{others}"
            )

    def _save(self) -> None:
        make_folder_like_parent(self._receipt.parent)
        write_atomically(self._receipt, msgspec.json.encode(self._written, order="sorted"))
