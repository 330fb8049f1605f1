"""Finding the submissions among the paths on the command line, and whose they are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from linclass.common.autograder import Autograder
from linclass.model.errors import UserError
from linclass.model.record import Attempt
from linclass.submissions.choose import Chooser
from linclass.submissions.downloads.attempts import count_latest
from linclass.submissions.downloads.draft import Reader
from linclass.submissions.downloads.naming import name_apart
from linclass.submissions.downloads.search import Search


@dataclass(frozen=True)
class Handin:
    attempt: Attempt
    files: dict[str, Path]  # by their names within the submission
    order: tuple[float, ...] = ()  # greater for a student's later attempt; empty if unknown
    place: tuple[str, ...] = ()  # the folders and zips that lead to it, from the root


def find_handins(
    paths: Sequence[Path],
    readers: Sequence[Reader],
    scratch: Path,
    exclude: Path,
    autograder: Autograder | None = None,
    say: Callable[[str], object] = print,
) -> list[Handin]:
    """`scratch` is for unpacking a bulk download; `exclude` is the results folder."""
    exclude = exclude.resolve()
    if len(paths) == 1 and paths[0].is_dir() and paths[0].resolve() == exclude:
        raise UserError(f"{paths[0]} is the results folder too. Name another one with -o.")
    chooser = Chooser(autograder) if autograder else None
    drafts = count_latest(Search(readers, scratch, exclude, chooser, say).drafts(paths))
    name_apart(drafts)
    handins = [Handin(draft.attempt, draft.files, draft.order, draft.place) for draft in drafts]
    return sorted(handins, key=lambda handin: handin.attempt.file)
