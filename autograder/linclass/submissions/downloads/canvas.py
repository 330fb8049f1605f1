"""Canvas's download: `<name>[_LATE]_<user id>_<attachment id>_<file>`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from linclass.model.record import Attempt, Student
from linclass.submissions.downloads.draft import Draft, Recognised, main_name
from linclass.submissions.downloads.listing import Folder, Item, is_notebook_or_zip, is_work

_NAME = re.compile(
    r"(?:(?P<name>[^\sA-Z]*?)_)??(?P<late>LATE_|late_)?(?P<user>[1-9]\d*|anon_[A-Za-z0-9]+)_"
    r"(?:(?P<attachment>[1-9]\d*)_(?P<file>.+)|(?P<entry>text\.html|link\.html))"
)
# Dates look much the same, and otter puts one in the name of every export.
_DATE = re.compile(r"20\d\d_\d\d?_\d|\d\d?_\d\d?_20\d\d")
_REPEAT = re.compile(r"-\d+(?=\.\w+$)")


class _Upload(NamedTuple):
    item: Item
    student: Student
    late: bool
    attachment: int
    file: str

    @property
    def original(self) -> str:
        """Less the -1 or -2 that Canvas adds to a name that the student has used before."""
        return _REPEAT.sub("", self.file)


def recognise(items: Sequence[Item]) -> Recognised:
    by_user: dict[str, list[_Upload]] = {}
    for upload in filter(None, map(_parse, items)):
        by_user.setdefault(upload.student.id, []).append(upload)
    users = [uploads for uploads in by_user.values() if _is_one_person(uploads)]
    claimed = {upload.item for uploads in users for upload in uploads}
    rest = [item for item in items if item not in claimed]
    if _is_coincidence(users, rest):
        return [], list(items)
    return [draft for uploads in users for draft in _attempts(uploads)], rest


def _parse(item: Item) -> _Upload | None:
    found = _NAME.fullmatch(item.name)
    if not found or isinstance(item, Folder) or _DATE.match(item.name, found.start("user")):
        return None
    if found["name"] is None and not found["user"].startswith("anon"):
        return None
    student = Student(found["user"], found["name"] or "")
    file = found["file"] or found["entry"]
    return _Upload(item, student, bool(found["late"]), int(found["attachment"] or 0), file)


def _is_one_person(uploads: list[_Upload]) -> bool:
    """In Canvas, a user has one name and an attachment is one file."""
    files = {(upload.attachment, upload.file) for upload in uploads if upload.attachment}
    return len({upload.student for upload in uploads}) == 1 and len(files) == len(dict(files))


def _is_coincidence(users: list[list[_Upload]], rest: list[Item]) -> bool:
    """Plain files can fit the pattern: a few among many, or all as in hw_1_<id>_<name>.ipynb."""
    if len(users) < sum(item.name.endswith(".ipynb") for item in rest):
        return True
    return len({uploads[0].student.name for uploads in users}) == 1 and any(
        len({upload.original for upload in uploads if is_notebook_or_zip(upload.file)}) > 1
        for uploads in users
        if uploads[0].student.name
    )


def _attempts(uploads: list[_Upload]) -> Iterator[Draft]:
    """One download holds one attempt. Several, unzipped into one folder, repeat the notebook."""
    uploads.sort(key=lambda upload: upload.attachment)
    for late in sorted({upload.late for upload in uploads}):
        own = [upload for upload in uploads if upload.late == late]
        main = [upload for upload in own if is_notebook_or_zip(upload.file)]
        main = main or [upload for upload in own if is_work(upload.file)]
        beside = _beside([upload for upload in own if upload not in main])
        versions: list[dict[str, _Upload]] = [{}]
        for upload in main:
            if upload.original in versions[-1]:
                versions.append({})
            versions[-1][upload.original] = upload
        for version in versions:
            named = list(version.values()) or own
            name = main_name([upload.item.name for upload in named])
            contents = {**beside, **{upload.file: upload.item for upload in version.values()}}
            attempt = Attempt(name, (own[0].student,), "canvas", late=late)
            # A text entry has no attachment id, but a late one follows all that was on time.
            yield Draft(attempt, list(contents.items()), (late, named[-1].attachment))


def _beside(uploads: list[_Upload]) -> dict[str, Item]:
    """The notebook knows its modules and data by the names that the student gave them."""
    files = {upload.original: upload.item for upload in uploads}
    return files | {upload.file: upload.item for upload in uploads if not is_work(upload.file)}
