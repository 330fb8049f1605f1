"""How a question went, in the terms that the pages use."""

from linclass.model.record import CaseResult, QuestionResult

_MAX_FAILURES = 3
_UNNAMED = {
    "wrong": "Not right yet",
    "crashed": "Stopped with an error",
    "timed_out": "Ran out of time",
    "not_run": "Not tested",
}
_WORDED = {
    "raised-error": _UNNAMED["crashed"],
    "wrong-kind": "Wrong kind of value",
    "not-finite": "Not a finite number",
    "no-return": "Returns nothing",
}


def is_full(question: QuestionResult) -> bool:
    if not question.possible:
        return question.failure is None
    return question.score >= question.possible - 1e-9


def is_unanswered(question: QuestionResult) -> bool:
    outcomes = {case.outcome for case in question.cases}
    return not question.score and outcomes - {"passed"} == {"unanswered"}


def failures(question: QuestionResult, with_hidden: bool = True) -> list[CaseResult]:
    """One case for each named mistake or, if none has a name, the first that failed.

    An author who names a mistake has written its hint for students, so it is always shown.
    """
    failed = [
        case
        for case in question.cases
        if case.outcome != "passed" and (with_hidden or not case.hidden or case.mistake)
    ]
    named: dict[str, CaseResult] = {}
    for case in failed:
        if case.mistake:
            named.setdefault(case.mistake, case)
    return list(named.values())[:_MAX_FAILURES] or failed[:1]


def other_messages(
    question: QuestionResult, shown: list[CaseResult], with_hidden: bool
) -> list[str]:
    """As under otter, every stock test that failed has its say."""
    failed = (case for case in question.cases if case.detail and (with_hidden or not case.hidden))
    said = {case.message for case in shown}
    return list(dict.fromkeys(case.message for case in failed if case.message not in said))


def praise(question: QuestionResult, with_hidden: bool) -> list[str]:
    """Otter's `success_message` of each test that passed."""
    passed = (case for case in question.cases if case.outcome == "passed" and case.message)
    return list(dict.fromkeys(case.message for case in passed if with_hidden or not case.hidden))


def heading(case: CaseResult) -> str:
    if not case.mistake:
        return _UNNAMED.get(case.outcome, "Not finished")
    from_name = _WORDED.get(case.mistake) or case.mistake.replace("-", " ").capitalize()
    return case.title or from_name


def our_answers(question: QuestionResult) -> str:
    """For a question that has stand-ins."""
    *others, last = question.stand_ins
    return f"our answers to {', '.join(others)} and {last}" if others else f"our answer to {last}"


def stand_in_note(question: QuestionResult) -> str:
    if not question.stand_ins:
        return ""
    ours = our_answers(question)
    return f"We graded this with {ours} in place of yours, so that it does not cost you again."


def put_back_note(question: QuestionResult) -> str:
    if not question.put_back:
        return ""
    names = " and ".join(f"`{name}`" for name in question.put_back)
    return f"An earlier cell of yours changes {names}. We undid that to grade this question."


def followed(question: QuestionResult) -> tuple[str, ...]:
    """The earlier wrong answers on which this one earned follow-through credit."""
    names = (name for case in question.cases for name in case.follow_through)
    return tuple(dict.fromkeys(names)) if question.score else ()
