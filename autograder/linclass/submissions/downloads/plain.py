"""Work that no system has named: is this folder or zip one student's, or a class's?"""

import re
from collections import defaultdict

from linclass.model.record import Attempt, Student
from linclass.submissions.downloads.draft import Draft
from linclass.submissions.downloads.listing import Folder, Item, is_notebook_or_zip, walk
from linclass.submissions.refusal import NeedsReview

# How many people's work makes a class. Two may well be one student's two candidates.
_CLASS_SIZE = 3
_CLASS_SIZE_IN_DOUBT = 10
_OTTER_EXPORT = "__zip_filename__"
_WORKING_FILES = ("checks.py", "tests", ".OTTER_LOG", _OTTER_EXPORT)
_ENDING = re.compile(r"(?<=.)(\.ipynb)?\.\w+$", re.I)
_COURSEWORK = re.compile(
    r"(?<![a-z])(?:hw|homework|assignment|lab|lec|lecture|proj|project|week)[ _-]?(\d\d?)?"
    r"(?![a-z\d])"
)
_VERSION = re.compile(
    r"(?<![a-z])(?:copy(?: of)?|untitled|draft|final|old|new|backup|scratch|notes?|test|practice"
    r"|version|v|try|attempt|checkpoint)[ _-]?\d{0,2}(?![a-z\d])"
    r"|\(\d\d?\)|\d{4}_\d\d_\d\dt[\d_]+"
)


def stem(item: Item) -> str:
    return item.name if isinstance(item, Folder) else _ENDING.sub("", item.name)


def plain_draft(item: Item, problem: str = "") -> Draft:
    attempt = Attempt(item.name, (Student(stem(item)),), problem=problem)
    return Draft(attempt, [("" if isinstance(item, Folder) else item.name, item)])


def is_otter_export(folder: Folder) -> bool:
    return folder.holds(_OTTER_EXPORT)


def holds_work(item: Item) -> bool:
    try:
        return any(is_notebook_or_zip(path) for path, _ in walk([(item.name, item)]))
    except NeedsReview:
        return True


def is_working_folder(folder: Folder) -> bool:
    """One notebook among the files of a student release, with at most its own exports."""
    if not folder.holds(*_WORKING_FILES):
        return False
    notebooks = [stem(item) for item in folder.items if item.name.endswith(".ipynb")]
    work = [item.name for item in folder.items if holds_work(item)]
    return len(notebooks) == 1 and all(name.startswith(notebooks[0]) for name in work)


def is_class(folder: Folder, is_alone: bool) -> bool:
    """By how many differently named pieces of work it holds for any one assignment."""
    in_doubt = not is_alone or folder.holds(*_WORKING_FILES)
    needed = _CLASS_SIZE_IN_DOUBT if in_doubt else _CLASS_SIZE
    if len(folder.items) < needed:
        return False
    names: dict[str, set[str]] = defaultdict(set)  # by the coursework that they mention, if any
    for item in filter(holds_work, folder.items):
        name = stem(item).lower()
        coursework = _COURSEWORK.search(name)
        own = re.sub(r"[\W_]", "", _COURSEWORK.sub("", _VERSION.sub("", name)))
        if own:
            kind = re.sub(r"[ _-]", "", coursework[0]) if coursework else ""
            names[kind].add(own)
            if len(names[kind] | names[""]) >= needed:
                return True
    return any(len(group | names[""]) >= needed for group in list(names.values()))
