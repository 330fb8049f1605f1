"""Telling whose row is whose, and which answers it was scored on, whatever a spreadsheet did."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from decimal import Decimal

import msgspec

from linclass.common.fingerprint import digest
from linclass.grades.decisions.kinds import OVERRIDE, Who
from linclass.grades.sheet_reader import folded
from linclass.model.record import Attempt, Entry, ManualAnswer, Results

_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?(e[+-]?\d{1,3})?")
_DIGITS_KEPT = 14  # a spreadsheet keeps 15, and may round the last
_READ_AS_DATE = re.compile(
    r"(?=.*\d)[\d/.: -]*((jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)?[\d/.: -]*"
)


def id_of(attempt: Attempt) -> str:
    return " + ".join(student.id for student in attempt.students) or attempt.file


def name_of(attempt: Attempt) -> str:
    return " + ".join(student.name for student in attempt.students if student.name)


def label_of(attempt: Attempt) -> str:
    """With the id always, since two students may share a name."""
    return f"{name} ({id_of(attempt)})" if (name := name_of(attempt)) else id_of(attempt)


def who_of(attempt: Attempt) -> Who:
    return Who(tuple(student.id for student in attempt.students), name_of(attempt), attempt.file)


def owner_of(student_id: str) -> str:
    """The owner of what that student hands in alone, whether or not they have."""
    return "k" + _code((student_id,), 12)


def counted_by_owner(results: Results) -> dict[str, Entry]:
    entries = {id(entry.attempt): entry for entry in results.entries}
    attempts = attempts_by_owner(entry.attempt for entry in results.entries)
    return {owner: entries[id(attempt)] for owner, attempt in attempts.items()}


def attempts_by_owner(attempts: Iterable[Attempt]) -> dict[str, Attempt]:
    """By a code for who handed it in, which lasts from run to run and starts with a letter."""
    counted = [attempt for attempt in attempts if attempt.counted]
    counted.sort(key=lambda attempt: (folded(label_of(attempt)), attempt.file))
    owners = [tuple(sorted(student.id for student in attempt.students)) for attempt in counted]
    uses = Counter(owners)
    return {
        "k" + _code(ids if ids and uses[ids] == 1 else (ids, attempt.file), 12): attempt
        for ids, attempt in zip(owners, counted, strict=True)
    }


def answer_stamp(entry: Entry, question: str) -> str:
    return _code((question, _parts_given(entry.record.manual.get(question, ManualAnswer()))), 6)


def result_stamp(entry: Entry, rulings: Mapping[str, str]) -> str:
    """For an override, which staff must look at again once a question is dropped or given."""
    attempt, record = entry.attempt, entry.record
    result = attempt.file, attempt.submitted_at, record.status, round(record.score, 6)
    return _code((OVERRIDE, (*result, *sorted(rulings.items()))), 6)


def question_stamp(entry: Entry, question: str) -> str:
    """For the staff's score of an autograded question."""
    scores = [round(float(one.score), 6) for one in entry.record.questions if one.name == question]
    return _code((question, entry.attempt.file, entry.attempt.submitted_at, scores), 6)


def _parts_given(answer: ManualAnswer) -> dict[str, object]:
    """Stored keys hold these three. The other fields follow from them, or from the release."""
    parts = {"text": answer.text, "code": answer.code, "images": answer.images}
    return {part: value for part, value in parts.items() if value}


def _code(value: object, length: int) -> str:
    return digest(msgspec.json.encode(value))[:length]


def may_be(cell: str, attempt: Attempt) -> bool:
    """Whether an id cell could be this attempt's, after a trip through a spreadsheet."""
    return not cell or any(_may_become(folded(own), folded(cell)) for own in _ids(attempt))


def _may_become(own: str, cell: str) -> bool:
    if own == cell:
        return True
    if _NUMBER.fullmatch(own) and _NUMBER.fullmatch(cell):
        exact, shown = (Decimal(text.replace(",", ".")) for text in (own, cell))
        last_digit = max(int(shown.as_tuple().exponent), shown.adjusted() - _DIGITS_KEPT)
        return abs(exact - shown) < Decimal(10) ** last_digit
    return not own.isdigit() and bool(_READ_AS_DATE.fullmatch(own))


def _ids(attempt: Attempt) -> set[str]:
    own = (text for student in attempt.students for text in (student.id, *student.other_ids))
    return {id_of(attempt), attempt.file, *own}


class Directory:
    """Finds the submissions that a row typed by hand could mean."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self._entries = entries
        self._owners: dict[str, set[str]] = defaultdict(set)
        for owner, entry in entries.items():
            for text in (*_ids(entry.attempt), *(one.name for one in entry.attempt.students)):
                self._owners[self._spelling(text)].add(owner)

    def find(self, text: str) -> set[str]:
        return self._owners.get(self._spelling(text), set()) if text else set()

    def heir(self, who: Who) -> str:
        """The owner that a submission has now, as when a member of its group has left it."""
        for owner in self.find(who.file.strip()):
            attempt = self._entries[owner].attempt
            ids = {text for one in attempt.students for text in (one.id, *one.other_ids)}
            # Version 0.1 took another part of some systems' file names for the id.
            ids |= {text for text in who.ids if attempt.source != "plain" and text in attempt.file}
            if attempt.file.strip() == who.file.strip() and ids & set(who.ids):
                return owner
        return ""

    @staticmethod
    def _spelling(text: str) -> str:
        return str(text.lstrip("0") or 0) if text.isdigit() else folded(text)
