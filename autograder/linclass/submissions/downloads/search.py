"""Going through the paths on the command line, down to the level at which the students are."""

import contextlib
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from linclass.common.terminal import printable
from linclass.model.limits import MB
from linclass.model.record import Attempt, Student
from linclass.submissions.choose import Chooser
from linclass.submissions.downloads.draft import Draft, Reader, Recognized
from linclass.submissions.downloads.rule import holds_work, is_class, is_working_folder, stem
from linclass.submissions.files.tree import (
    GRADESCOPE_METADATA,
    OTTER_EXPORT,
    File,
    Folder,
    Item,
    on_disk,
)
from linclass.submissions.files.zips import READ_ERRORS, read_bytes, zip_folder
from linclass.submissions.refusal import NeedsReview

_MAX_LEVELS = 6  # folders and zips between a path and its students
_MAX_UNPACKED_BYTES = 32 * 1024 * MB
_MAX_RATIO = 50  # notebooks shrink about ten times

Place = tuple[str, ...]


@dataclass
class Search:
    readers: Sequence[Reader]
    scratch: Path
    exclude: Path
    chooser: Chooser | None
    say: Callable[[str], object]
    allowance: int = 512 * MB  # past the ratio, for the few that print one line forever
    written: int = 0

    def drafts(self, paths: Sequence[Path]) -> list[Draft]:
        """Paths are taken together by folder, since `download/*` must mean what `download` does."""
        by_folder: dict[str, dict[str, Item]] = {}
        for path in paths:
            folder, name = os.path.split(path.resolve() if path.name == ".." else path.absolute())
            item = on_disk(Path(folder, name), self.exclude)
            if not (isinstance(item, Folder) and path.resolve() == self.exclude):
                by_folder.setdefault(folder, {})[name] = item
        drafts = []
        for folder, named in by_folder.items():
            items = [named[name] for name in sorted(named)]
            recognized = self._recognize(items, Path(folder).name)
            drafts += self._among(recognized, Path(folder).resolve().parts[1:], level=0)
        for draft in drafts:
            draft.files = draft.files or {n: self._keep(f) for n, f in draft.gather().items()}
        return drafts

    def _recognize(self, items: Sequence[Item], folder: str) -> Recognized:
        drafts, rest = [], list(items)
        for recognize in self.readers:
            found, rest = recognize(rest, folder)
            drafts += found
        return drafts, rest

    def _among(self, recognized: Recognized, place: Place, level: int) -> list[Draft]:
        """What a system has named is a student's own, and is never searched any further."""
        drafts, rest = recognized
        with_work = filter(holds_work, rest)
        is_alone = not drafts and None in (next(with_work, None), next(with_work, None))
        for item in rest:
            try:
                inside = self._inside(item, (*place, item.name), level, is_alone)
                drafts += [_plain(item)] if inside is None else inside
            except NeedsReview as refusal:
                drafts.append(_plain(item, refusal.reason))
        for draft in drafts:
            draft.place = draft.place or place
        return drafts

    def _inside(self, item: Item, place: Place, level: int, is_alone: bool) -> list[Draft] | None:
        """The submissions within the item, or None if it is itself one."""
        if isinstance(item, File) and item.path and item.name.lower().endswith(".zip"):
            with contextlib.ExitStack() as stack:
                try:
                    folder = zip_folder(item.name, stack.enter_context(item.open()))
                except READ_ERRORS:
                    return None  # reading it as a submission says what it is
                drafts = self._inside(folder, place, level + 1, is_alone)
                return drafts and self._unzip(item, drafts)
        if not isinstance(item, Folder) or level > _MAX_LEVELS:
            return None
        if level and item.holds(OTTER_EXPORT):
            return None
        recognized = self._recognize(item.items, item.name)
        if _is_download(item, recognized) or not (level or is_working_folder(item, self.chooser)):
            return self._among(recognized, place, level + 1)
        if not level:
            return None
        if is_class(item, is_alone, self.chooser):
            self.say(printable(f"{item.name} is read as a class: each entry in it is one student."))
            return self._among(recognized, place, level + 1)
        # It may only wrap the download or the class, perhaps beside a note or a gradebook.
        work = [inner for inner in item.items if holds_work(inner)] or item.items
        if len(work) == 1 and (
            drafts := self._inside(work[0], (*place, work[0].name), level + 1, is_alone)
        ):
            strays = [inner for inner in item.items if inner is not work[0]]
            return drafts + self._among(([], strays), place, _MAX_LEVELS + 1)
        return None

    def _unzip(self, download: File, drafts: list[Draft]) -> list[Draft]:
        """Past a limit, it raises `NeedsReview` before anything is written."""
        gathered = [draft.gather() for draft in drafts]
        size = sum(file.size for files in gathered for file in files.values())
        excess = max(size - _MAX_RATIO * download.size, 0)
        if size > _MAX_UNPACKED_BYTES or excess > self.allowance:
            raise NeedsReview(
                f"The zip would unpack to {size // MB:,} MB, which is past the limit for its size. "
                "If you trust it, unzip it and grade the folder."
            )
        self.allowance -= excess
        self.scratch.mkdir(parents=True, exist_ok=True)
        for draft, files in zip(drafts, gathered, strict=True):
            # Moodle gives no time or attempt number, so the zip's dates tell two downloads apart.
            draft.order = draft.order or max((file.date for file in files.values()), default=())
            try:
                draft.files = {name: self._keep(file) for name, file in files.items()}
            except NeedsReview as refusal:
                draft.attempt.problem = refusal.reason
        return drafts

    def _keep(self, file: File) -> Path:
        if not file.path:
            self.written += 1
            (self.scratch / str(self.written)).write_bytes(read_bytes(file))
        return file.path or self.scratch / str(self.written)


def _plain(item: Item, problem: str = "") -> Draft:
    attempt = Attempt(item.name, (Student(stem(item)),), problem=problem)
    return Draft(attempt, [("" if isinstance(item, Folder) else item.name, item)])


def _is_download(folder: Folder, recognized: Recognized) -> bool:
    drafts, rest = recognized
    work = [item for item in rest if holds_work(item)]
    if folder.holds(GRADESCOPE_METADATA):
        return bool(drafts) or any(item.name.startswith("submission_") for item in work)
    if len({draft.attempt.students for draft in drafts}) != 1:
        return bool(drafts)
    # One file's name can fit Canvas's pattern by chance, so that takes Canvas's name for the zip.
    return not work and (
        drafts[0].attempt.source != "canvas" or "submissions" in folder.name.lower()
    )
