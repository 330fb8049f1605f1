"""Going through the paths on the command line, down to the level at which the students are."""

import os
from collections.abc import Sequence
from pathlib import Path

from linclass.submissions.downloads import blackboard, canvas, gradescope, moodle
from linclass.submissions.downloads.draft import Draft, Recognised, gather
from linclass.submissions.downloads.listing import File, Folder, Item, named_item
from linclass.submissions.downloads.plain import (
    holds_work,
    is_class,
    is_otter_export,
    is_working_folder,
    plain_draft,
)
from linclass.submissions.downloads.unzip import Unzipper, opened_zip
from linclass.submissions.refusal import NeedsReview

# Canvas is last: its pattern is the loosest, and a student's own file name may happen to fit it.
_SYSTEMS = (gradescope, moodle, blackboard, canvas)
_MAX_LEVELS = 6  # folders and zips between a path and its students

Place = tuple[str, ...]


class Search:
    def __init__(self, scratch: Path, exclude: Path) -> None:
        self._unzipper = Unzipper(scratch)
        self._exclude = exclude

    def drafts(self, paths: Sequence[Path]) -> list[Draft]:
        """Paths are taken together by folder, since `download/*` must mean what `download` does."""
        by_folder: dict[str, dict[str, Item]] = {}
        for path in paths:
            folder, name = os.path.split(path.resolve() if path.name == ".." else path.absolute())
            item = named_item(Path(folder, name), self._exclude)
            if not (isinstance(item, Folder) and path.resolve() == self._exclude):
                by_folder.setdefault(folder, {})[name] = item
        drafts = []
        for folder, named in by_folder.items():
            items = [named[name] for name in sorted(named)]
            place = Path(folder).resolve().parts[1:]
            drafts += self._among(_recognise(items), place, level=0)
        for draft in drafts:
            if not draft.files:
                files = gather(draft).items()
                draft.files = {name: file.path for name, file in files if isinstance(file, File)}
        return drafts

    def _among(self, recognised: Recognised, place: Place, level: int) -> list[Draft]:
        """What a system has named is a student's own, and is never searched any further."""
        drafts, rest = recognised
        with_work = filter(holds_work, rest)
        is_alone = not drafts and None in (next(with_work, None), next(with_work, None))
        for item in rest:
            try:
                inside = self._inside(item, (*place, item.name), level, is_alone)
                drafts += [plain_draft(item)] if inside is None else inside
            except NeedsReview as refusal:
                drafts.append(plain_draft(item, refusal.reason))
        for draft in drafts:
            draft.place = draft.place or place
        return drafts

    def _inside(self, item: Item, place: Place, level: int, is_alone: bool) -> list[Draft] | None:
        """The submissions within the item, or None if it is itself one."""
        if isinstance(item, Folder) and level == 0:
            if is_working_folder(item):
                return None
            return self._among(_recognise(item.items), place, level + 1)
        if isinstance(item, Folder):
            return self._if_many(item, place, level, is_alone)
        if isinstance(item, File) and item.name.lower().endswith(".zip"):
            with opened_zip(item) as folder:
                drafts = self._if_many(folder, place, level, is_alone) if folder else None
                if drafts:
                    self._unzipper.unpack(item, drafts)
                return drafts
        return None

    def _if_many(
        self, folder: Folder, place: Place, level: int, is_alone: bool
    ) -> list[Draft] | None:
        if level >= _MAX_LEVELS or is_otter_export(folder):
            return None
        recognised = _recognise(folder.items)
        if _is_download(folder, recognised) or is_class(folder, is_alone):
            return self._among(recognised, place, level + 1)
        # It may only wrap the download or the class, perhaps beside a note or a gradebook.
        work = [item for item in folder.items if holds_work(item)] or folder.items
        if len(work) == 1 and (
            drafts := self._inside(work[0], (*place, work[0].name), level + 1, is_alone)
        ):
            strays = [item for item in folder.items if item is not work[0]]
            return drafts + self._among(([], strays), place, _MAX_LEVELS)
        return None


def _recognise(items: Sequence[Item]) -> Recognised:
    drafts, rest = [], list(items)
    for system in _SYSTEMS:
        found, rest = system.recognise(rest)
        drafts += found
    return drafts, rest


def _is_download(folder: Folder, recognised: Recognised) -> bool:
    drafts, rest = recognised
    if folder.holds(gradescope.METADATA):
        return bool(drafts) or any(
            item.name.startswith("submission_") for item in rest if holds_work(item)
        )
    if len({draft.attempt.students for draft in drafts}) != 1:
        return bool(drafts)
    # One file's name can fit Canvas's pattern by chance, so that takes Canvas's name for the zip.
    is_named = drafts[0].attempt.source != "canvas" or "submissions" in folder.name.lower()
    return is_named and not any(map(holds_work, rest))
