"""A student or a class? docs/lms.md states the rule, for work that no system has named."""

import contextlib
import re
from collections.abc import Iterator

from linclass.submissions.choose import Chooser
from linclass.submissions.files.tree import OTTER_EXPORT, Folder, Item, is_notebook_or_zip, walk
from linclass.submissions.files.unpack import Unpacker
from linclass.submissions.refusal import NeedsReview

_RELEASE_FILES = ("checks.py", "tests", ".OTTER_LOG", OTTER_EXPORT)
_ENDING = re.compile(r"(?<=.)(\.ipynb)?\.\w+$", re.I)
_EXPORT_TIME = re.compile(r"\d{4}_\d\d_\d\dT[\d_]+")
_COPY_NUMBER = re.compile(r"(?<!\d)\d(?!\d)")


def stem(item: Item) -> str:
    return item.name if isinstance(item, Folder) else _ENDING.sub("", item.name)


def holds_work(item: Item) -> bool:
    try:
        return any(is_notebook_or_zip(path) for path, _ in walk([(item.name, item)]))
    except NeedsReview:
        return True


def is_working_folder(folder: Folder, chooser: Chooser | None) -> bool:
    """The files of a student release, and the assignment under one name."""
    return folder.holds(*_RELEASE_FILES) and len(_names(folder, chooser, enough=2)) == 1


def is_class(folder: Folder, is_all_there_is: bool, chooser: Chooser | None) -> bool:
    """Raises `NeedsReview` if it could be either. With two names, choosing a file does that."""
    names = _names(folder, chooser, enough=3)
    if len(names) < 3:
        return False
    is_handout = chooser and folder.holds(f"{chooser.name}.ipynb")
    is_numbered = len({_COPY_NUMBER.sub("", name) for name in names}) < 3
    if is_all_there_is and not (is_handout or is_numbered or folder.holds(*_RELEASE_FILES)):
        return True
    raise NeedsReview(
        f"This could be a class or one student's copies: it holds {', '.join(names[:3])}. "
        "For a class, put them in a folder of their own and name that folder on the command line. "
        "For one student, keep only the copy to grade."
    )


def _names(folder: Folder, chooser: Chooser | None, enough: int) -> list[str]:
    """The unrelated names under which it holds the assignment. It reads only as much as it must."""
    items = list(_unrelated(folder))
    if len(items) < enough or not chooser:
        return [item.name for item in items]
    unpacker, names, unnumbered = Unpacker(), [], set()
    for item in items:
        with contextlib.suppress(NeedsReview):  # what cannot be read may be the assignment
            if not chooser.recognizes(unpacker.read([(item.name, item)])):
                continue
        names.append(item.name)
        unnumbered.add(_COPY_NUMBER.sub("", item.name))
        if len(unnumbered) == enough:
            break
    return names or [item.name for item in items]


def _unrelated(folder: Folder) -> Iterator[Item]:
    """Without those whose name starts or ends with another's, as hw-Copy1 does with hw."""
    by_words = {
        tuple(re.findall(r"[^\W_]+", _EXPORT_TIME.sub("", stem(item))[:255].lower())): item
        for item in reversed(folder.items)
        if holds_work(item)
    }
    for words, item in reversed(by_words.items()):
        if not any(words[:n] in by_words or words[n:] in by_words for n in range(1, len(words))):
            yield item
