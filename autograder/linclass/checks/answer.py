"""What a test holds: one answer of the student's, and the claims that can be made about it."""

import builtins
import contextlib
import copy
import functools
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NoReturn

import numpy as np
from datascience import Table

from linclass.checks.arguments import watched_call
from linclass.checks.blanks import used_a_blank
from linclass.checks.compare import (
    Comparison,
    read_like,
    same_direction,
    same_value,
    stated_tolerance,
)
from linclass.checks.differences import difference, distance, general_mistakes
from linclass.checks.failure import Failure, Label, column_of, fault, hint_for, part_of, plain_label
from linclass.checks.frames import column_label, plain_expected
from linclass.checks.ladder import (
    Shape,
    as_table,
    attempted,
    holds_a_blank,
    read_array,
    read_sequence,
    read_table,
    read_text,
    wrong_kind,
)
from linclass.checks.showing import as_argument, show

# Each value may be a function of no arguments, which is run only if it is needed.
Candidates = Mapping[str, Any]

# The earlier answers that earned follow-through credit. The judge reads and clears this.
FOLLOWED: list[str] = []
# The answers that were read as a choice and not judged. The notebook's grader reads and clears it.
UNJUDGED_CHOICES: set[str] = set()

# A value worked out from a student's own wrong answer may not exist, as with a singular matrix.
_NO_SUCH_VALUE = (Failure, ArithmeticError, LookupError, ValueError)


def usable(value: Any, like: Any) -> Any:
    """A student's earlier answer, read in the form of `like`, if later work can rest on it.

    An array that is constant where the right one is not, such as all zeros, is degenerate.
    """
    value = value.value if isinstance(value, Answer) else value
    like = plain_expected(like, value)
    label = Label("An earlier answer")
    plain = read_like(label, value, like)
    pairs = zip(plain, like, strict=True) if isinstance(like, tuple) else [(plain, like)]
    for part, right in pairs:
        if isinstance(part, np.ndarray) and part.size > 1:
            varies = np.ptp(np.asarray(right, dtype=float)) > 0
            if (varies and not np.ptp(part)) or (np.any(right) and not part.any()):
                raise fault("value", label, "has the same value everywhere.")
    return plain


def _is_repeat(other: Any, expected: Any) -> bool:
    return np.shape(other) == np.shape(expected) and np.allclose(other, expected)


def _mistake_behind(error: BaseException, raises: Mapping[str, str]) -> str:
    """An entry that quotes the error's words comes before one that only names it."""
    for entry in sorted(raises, key=lambda entry: ":" not in entry):
        name, _, words = entry.partition(":")
        if name == type(error).__name__ and words.strip().casefold() in str(error).casefold():
            return raises[entry]
    return ""


class Answer:
    """`Answer(w=w)` wraps the student's `w`, and messages use that name."""

    def __init__(self, **named: Any) -> None:
        ((self.name, value),) = named.items()
        self.value: Any = value.value if isinstance(value, Answer) else value
        self.label: str = Label(f"`{self.name}`")
        self._public_call = ""

    def __bool__(self) -> NoReturn:
        # Or `assert answer` and `assert answer != 3` would pass whatever the student wrote.
        raise TypeError(f"{self.label} is an Answer. Use `.equals(...)`, or read its `.value`.")

    def __eq__(self, other: object) -> NoReturn:
        self.__bool__()

    def _derived(self, label: str, value: Any) -> "Answer":
        derived = Answer(**{self.name: value})
        derived.label, derived._public_call = label, self._public_call
        return derived

    def fail(self, mistake: str) -> NoReturn:
        seen = f"is {show(self.value)}, which is" if self._public_call else "is"
        rest = f"not right yet. {hint_for(mistake)}"
        raise fault("value", self.label, f"{seen} {rest}", mistake, plain=f"is {rest}")

    def require(self, holds: Any, mistake: str) -> None:
        UNJUDGED_CHOICES.discard(self.name)
        if not holds:
            self.fail(mistake)

    def call(
        self,
        *arguments: Any,
        raises: Mapping[str, str] | None = None,
        unchanged: bool | str = False,
    ) -> "Answer":
        """Call the student's function on copies.

        `raises` maps an error, as "Name" or "Name: some of its words", to a mistake. `unchanged`
        forbids changing an argument, and may be the mistake of doing so.
        """
        return self._call(arguments, raises or {}, unchanged, "")

    __call__ = call

    def example(
        self,
        *arguments: Any,
        raises: Mapping[str, str] | None = None,
        unchanged: bool | str = False,
    ) -> "Answer":
        """`call` for a public test: its messages show the arguments and both results."""
        shown = f"`{self.name}({', '.join(map(as_argument, arguments))})`"
        return self._call(arguments, raises or {}, unchanged, shown)

    def leaves_unchanged(self, *arguments: Any) -> None:
        """Fail only if the call changes an argument, for inputs that it need not accept."""
        try:
            self.call(*arguments, unchanged=True)
        except Failure as failure:
            if failure.mistake == "changed-argument":
                raise

    def _call(
        self, arguments: Sequence[Any], raises: Mapping[str, str], unchanged: bool | str, shown: str
    ) -> "Answer":
        if not callable(attempted(self.label, self.value)):
            raise wrong_kind(self.label, self.value, "a function")
        plain = (item.value if isinstance(item, Answer) else item for item in arguments)
        copies = [item if callable(item) else copy.deepcopy(item) for item in plain]
        call = Label(shown or self.label, plain_label(self.label))
        try:
            returned, changed = (
                watched_call(self.value, copies) if unchanged else (self.value(*copies), 0)
            )
        except (Exception, SystemExit) as error:
            raise self._explain(error, raises, call) from None
        if holds_a_blank(returned):
            raise fault("attempted", self.label, "still returns `...`.")
        if returned is None:
            advice = "If you have written it, check that it ends with `return`, not `print`."
            raise fault("attempted", self.label, f"returns nothing yet. {advice}", "no-return")
        if type(changed) is int and 0 < changed <= len(copies):
            mistake = unchanged if isinstance(unchanged, str) else "changed-argument"
            which = "its argument" if len(copies) == 1 else f"argument {changed} of {len(copies)}"
            finding = f"changes {which}, so the caller's data changes too. {hint_for(mistake)}"
            raise fault("value", call, finding, mistake)
        result = self._derived(part_of(call, "the result"), returned)
        result._public_call = shown
        return result

    @staticmethod
    def _explain(error: BaseException, raises: Mapping[str, str], label: str) -> Failure:
        kind, detail = type(error).__name__, str(error)[:300]
        if used_a_blank(error):
            return fault("attempted", label, "uses a value that is still `...`.")
        builtin = next(k for k in type(error).__mro__ if vars(builtins).get(k.__name__) is k)
        mistake = _mistake_behind(error, raises)
        hint = f"\n{hint_for(mistake)}" if mistake else ""
        finding = f"stopped with {kind}: {detail}{hint}"
        plain = f"stopped with {builtin.__name__}.{hint}"
        return fault("ran", label, finding, mistake or "raised-error", plain=plain)

    def number(self, low: float = -np.inf, high: float = np.inf) -> float:
        value = float(read_array(self.label, self.value, ()))
        if not low - 1e-9 <= value <= high + 1e-9:
            bounds = f"at least {low:g}" if value < low else f"at most {high:g}"
            is_share = (low, high) == (0, 1) and value > 1
            # A whole number may be a count, and a small one a share of the wrong total.
            self.require(
                not (is_share and 3 < value < 100 and abs(value - round(value)) > 1e-6),
                "percentage",
            )
            advice = " A proportion is not a percentage or a count." if is_share else ""
            finding = f"should be {bounds}, but it is {show(value)}.{advice}"
            plain = f"is {'below' if value < low else 'above'} the possible range.{advice}"
            raise fault("value", self.label, finding, "out-of-range", plain=plain)
        return value

    def whole_number(self, low: float = -np.inf, high: float = np.inf) -> int:
        value = self.number(low, high)
        if abs(value - round(value)) > 1e-6:
            finding = f"should be a whole number, but it is {show(value)}."
            raise fault("kind", self.label, finding, "wrong-kind", plain="is not a whole number.")
        return round(value)

    def array(self, *shape: int | None) -> np.ndarray:
        """`None` is any length; with no sizes, any shape will do."""
        wanted: Shape | None = shape or None
        return read_array(self.label, self.value, wanted)

    def labels(self, length: int | None, classes: Sequence[int] = (0, 1)) -> np.ndarray:
        values = self.array(length)
        if not np.isin(values, classes).all():
            finding = f"should hold only the classes {show(list(classes))}."
            plain = "should hold only the classes that the question uses."
            raise fault("kind", self.label, finding, "wrong-coding", plain=plain)
        return values.astype(int)

    def text(self) -> str:
        return read_text(self.label, self.value)

    def table(self, columns: Sequence[Any] | None = None, rows: int | None = None) -> Table:
        return read_table(self.label, self.value, columns, rows)

    def column(self, name: Any) -> "Answer":
        name = column_label(name)
        table = as_table(self.label, self.value, [name])
        if name not in table.labels:
            finding, plain = f"has no column `{name}`.", "has a missing column."
            raise fault("shape", self.label, finding, "wrong-columns", plain=plain)
        return self._derived(column_of(self.label, name), table.column(name))

    def parts(self, *names: str) -> list["Answer"]:
        """The values of `return w, c`, each as an answer."""
        wanted = f"{len(names)} values ({', '.join(names)})"
        values = read_sequence(self.label, self.value, len(names), wanted)
        return [
            self._derived(Label(f"`{name}` from `{self.name}`"), value)
            for name, value in zip(names, values, strict=True)
        ]

    def choices(self, options: int, several: bool = False) -> set[int]:
        """The numbers picked from a list of options that starts at 1."""
        value = list(self.value) if isinstance(self.value, (set, frozenset)) else self.value
        picked = set(read_array(self.label, value).ravel().tolist())
        if not picked <= set(range(1, options + 1)) or not picked or (len(picked) > 1 > several):
            wanted = "a list of numbers" if several else "one number"
            finding = f"should be {wanted} from 1 to {options}."
            plain = f"should be {wanted} from the options."
            raise fault("kind", self.label, finding, "not-an-option", plain=plain)
        UNJUDGED_CHOICES.add(self.name)
        return {int(option) for option in picked}

    def picks(
        self, right: int | Collection[int], options: int, mistakes: Mapping[int, str]
    ) -> None:
        """`mistakes` names what it means to get an option wrong, by picking or by omitting it."""
        wanted = {right} if isinstance(right, int) else set(right)
        picked = self.choices(options, several=not isinstance(right, int))
        UNJUDGED_CHOICES.discard(self.name)
        for option in [*sorted(picked - wanted), *sorted(wanted - picked)]:
            if option in mistakes:
                self.fail(mistakes[option])
        if picked != wanted:
            findings = ["includes an option that is wrong"] * bool(picked - wanted)
            findings += ["leaves out an option that is correct"] * bool(wanted - picked)
            finding = (
                "is not the right choice" if isinstance(right, int) else " and ".join(findings)
            )
            raise fault("value", self.label, f"{finding}.")

    def avoids(
        self,
        mistakes: Candidates,
        same: Comparison = same_value,
        *,
        rtol: float | None = None,
        atol: float | None = None,
    ) -> None:
        """Fail if the answer is one of these known wrong values."""
        named = self._mistakes_made(
            mistakes, functools.partial(same, **stated_tolerance(rtol, atol))
        )
        if len(named) > 1:
            self.fail("More than one mistake gives this result, so the check cannot name yours.")
        if named:
            self.fail(named[0])

    def equals(
        self,
        expected: Any,
        *,
        also: Iterable[Any] = (),
        follow: Candidates | None = None,
        mistakes: Candidates | None = None,
        cases: Mapping[str, Any] | None = None,
        same: Comparison = same_value,
        rtol: float | None = None,
        atol: float | None = None,
    ) -> None:
        """Accept first, diagnose second: a named mistake changes the message, never the score.

        `also` holds other right values. `follow` maps an earlier answer's name to the value that
        the right step gives when it starts from the student's version of that answer. Join the
        names of several with " and ". `cases` maps words such as "the scores are tied" to a mask
        of the entries that they describe.
        """
        tolerance, rights = stated_tolerance(rtol, atol), (expected, *also)
        is_same = functools.partial(same, **tolerance)
        attempted(self.label, self.value)
        UNJUDGED_CHOICES.discard(self.name)
        if any(self._matches(right, is_same) for right in rights):
            return
        for earlier, carried in (follow or {}).items():
            if self._matches(carried, is_same):
                FOLLOWED.extend(earlier.split(" and "))
                return
        named = self._mistakes_made(mistakes or {}, is_same)
        if len(named) == 1:
            self.fail(named[0])
        value, expected = self._read(expected)
        close = functools.partial(same_value, **tolerance)
        named = named or general_mistakes(value, expected, is_same, close)
        if len(named) == 1:
            self.fail(named[0])
        readings = [(value, expected)]
        for right in rights[1:]:
            with contextlib.suppress(TypeError, *_NO_SUCH_VALUE), np.errstate(all="ignore"):
                other = self._read(right)
                if not (isinstance(value, np.ndarray) and _is_repeat(other[1], expected)):
                    readings.append(other)
        distances = [distance(*reading, same) for reading in readings]
        value, expected = readings[np.argmin(distances)]
        found = difference(value, expected, same, tolerance, cases or {})
        # What is too high beside one right value may be too low beside another.
        scope = ", compared with the nearest correct answer." if readings[1:] else "."
        finding, plain = f"{found}{scope}", f"{found.plain}{scope}"
        if self._public_call:
            freedom = ", or a positive multiple of it" if same is same_direction else ""
            is_single = isinstance(value, str) or getattr(value, "size", 0) == 1
            both = f"is {show(value)}, but it should be {show(expected)}{freedom}."
            finding = both if is_single else f"{both} Your result {finding}"
        raise fault("value", self.label, finding, plain=plain)

    def proportional_to(self, expected: Any, **options: Any) -> None:
        """`equals`, up to one positive factor for the whole of `expected`."""
        self.equals(expected, same=same_direction, **options)

    def _mistakes_made(self, mistakes: Candidates, same: Comparison) -> list[str]:
        return [mistake for mistake, wrong in mistakes.items() if self._matches(wrong, same)]

    def _read(self, candidate: Any | Callable[[], Any]) -> tuple[Any, Any]:
        """The answer and the candidate, as plain values of one form."""
        wanted = candidate.value if isinstance(candidate, Answer) else candidate
        wanted = plain_expected(wanted() if callable(wanted) else wanted, self.value)
        return read_like(self.label, self.value, wanted), wanted

    def _matches(self, candidate: Any | Callable[[], Any], same: Comparison) -> bool:
        try:
            with np.errstate(all="ignore"):
                return same(*self._read(candidate))
        except _NO_SUCH_VALUE:
            return False
