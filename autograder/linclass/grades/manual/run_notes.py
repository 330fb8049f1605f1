"""What the store must be told about a run, so that its decisions keep their meaning."""

from collections.abc import Iterator, Mapping

from linclass.grades.decisions.kinds import (
    CLASS,
    ITEM,
    SCORE,
    WHO,
    WHOLE,
    ZIP_ITEMS,
    ZIP_POINTS,
    Edit,
    Key,
)
from linclass.grades.decisions.state import Decisions, zip_items
from linclass.grades.manual import identity
from linclass.model.record import Entry, ManualQuestion, Results


def run_notes(results: Results, now: Decisions) -> list[Edit]:
    entries = identity.counted_by_owner(results)
    facts = [
        Edit(Key(owner, WHOLE, WHO), identity.who_of(e.attempt)) for owner, e in entries.items()
    ]
    for question in results.assignment.manual_questions:
        facts.append(Edit(Key(CLASS, question.name, ZIP_POINTS), float(question.points)))
        key = Key(CLASS, question.name, ZIP_ITEMS)
        # A rebuilt zip must not change what an item means to those who have it.
        if not (now.value(key) and _is_in_use(question, now)):
            facts.append(Edit(key, zip_items(question)))
    return [fact for fact in facts if now.value(fact.key) != fact.value] + [*_moves(entries, now)]


def rubrics_kept(results: Results, now: Decisions) -> list[str]:
    """The questions whose items in the zip are no longer those in use."""
    return [
        question.name
        for question in results.assignment.manual_questions
        if now.value(Key(CLASS, question.name, ZIP_ITEMS)) not in (None, zip_items(question))
    ]


def _is_in_use(question: ManualQuestion, now: Decisions) -> bool:
    if any(
        key.question == question.name and key.field.startswith(ITEM) for key in now.about(CLASS)
    ):
        return True
    scores = (now.value(Key(owner, question.name, SCORE)) for owner in now.owners)
    return any(score and score.items for score in scores)


def _moves(entries: Mapping[str, Entry], now: Decisions) -> Iterator[Edit]:
    """Decisions follow a submission whose owner changes, as when a member leaves its group."""
    gone = [owner for owner in now.owners if owner != CLASS and owner not in entries]
    directory = identity.Directory(entries if gone else {})
    for owner in gone:
        who = now.value(Key(owner, WHOLE, WHO))
        if not (who and (heir := directory.heir(who))):
            continue
        for key, row in now.about(owner).items():
            if key.field == WHO or row.value is None:
                continue
            new = key._replace(owner=heir)
            theirs = now.get(new)
            # What the heir was given for other work is replaced. For this work, it is a clash.
            is_rival = bool(
                theirs and theirs.value not in (None, row.value) and theirs.stamp == row.stamp
            )
            yield Edit(new, row.value, row.stamp, is_rival)
            yield from (Edit(new, one.value, one.stamp, True) for one in now.rivals(key))
            yield Edit(key, None)
