"""A submission while it is being worked out: whose it is, and which files make it up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from linclass.model.record import Attempt
from linclass.submissions.files.tree import File, Item, is_notebook_or_zip, is_work
from linclass.submissions.files.unpack import Unpacker
from linclass.submissions.refusal import NeedsReview


@dataclass(eq=False)
class Draft:
    attempt: Attempt
    contents: Sequence[tuple[str, Item]]  # by name within the submission; "" for its own folder
    order: tuple[float, ...] = ()  # greater for a student's later attempt; empty if unknown
    place: tuple[str, ...] = ()  # the folders and zips that lead to it
    files: dict[str, Path] = field(default_factory=dict)

    def gather(self) -> dict[str, File]:
        """Its files. If there are none to be had, the attempt gets a `problem`."""
        try:
            if files := not self.attempt.problem and Unpacker().list(self.contents):
                return files
            self.attempt.problem = self.attempt.problem or "No file was handed in."
        except NeedsReview as refusal:
            self.attempt.problem = refusal.reason
        return {}


# What one system's reader makes of a folder: its submissions, and the items that are not its own.
Recognized = tuple[list[Draft], list[Item]]
Reader = Callable[[Sequence[Item], str], Recognized]  # takes the items and their folder's name


def main_name(names: Sequence[str]) -> str:
    """The file that stands for an attempt of several."""
    return max(names, key=lambda name: (is_notebook_or_zip(name), is_work(name)))
