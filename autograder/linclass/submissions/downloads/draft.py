"""A submission while it is being worked out: whose it is, and which files make it up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from linclass.model.limits import MB
from linclass.model.record import Attempt
from linclass.submissions.downloads.listing import (
    File,
    Item,
    Member,
    Unusable,
    is_notebook_or_zip,
    is_work,
    walk,
)
from linclass.submissions.refusal import MAX_ENTRIES, MAX_FILE_BYTES, NeedsReview


@dataclass(eq=False)
class Draft:
    attempt: Attempt
    contents: Sequence[tuple[str, Item]]  # by name within the submission; "" for its own folder
    order: tuple[float, ...] = ()  # greater for a student's later attempt; empty if unknown
    place: tuple[str, ...] = ()  # the folders and zips that lead to it
    files: dict[str, Path] = field(default_factory=dict)


# What one system's reader makes of a folder: its submissions, and the items that are not its own.
Recognised = tuple[list[Draft], list[Item]]


def main_name(names: Sequence[str]) -> str:
    """The file that stands for an attempt of several."""
    return max(names, key=lambda name: (is_notebook_or_zip(name), is_work(name)))


def gather(draft: Draft) -> dict[str, File | Member]:
    """Its files. If there are none to be had, the attempt gets a `problem`."""
    try:
        return {} if draft.attempt.problem else _files(draft)
    except NeedsReview as refusal:
        draft.attempt.problem = refusal.reason
        return {}


def _files(draft: Draft) -> dict[str, File | Member]:
    files: dict[str, File | Member] = {}
    problem = "No file was handed in."
    for number, (path, item) in enumerate(walk(draft.contents)):
        if not isinstance(item, Unusable):
            # A zip can hold one name twice, and neither copy may hide the other.
            files[f"{number}/{path}" if path in files else path] = item
        elif is_notebook_or_zip(path):
            raise NeedsReview(item.problem)
        else:
            problem = item.problem
    if not files:
        raise NeedsReview(problem)
    if len(files) > MAX_ENTRIES:
        raise NeedsReview(f"The submission holds more than {MAX_ENTRIES} files.")
    if packed_size(files) > MAX_FILE_BYTES:
        raise NeedsReview(f"The submission is larger than {MAX_FILE_BYTES // MB} MB.")
    return files


def packed_size(files: dict[str, File | Member]) -> int:
    """What those of them that are inside a zip would unpack to."""
    return sum(file.info.file_size for file in files.values() if isinstance(file, Member))
