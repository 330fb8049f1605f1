"""What a test holds: one answer of the student's, and the claims that can be made about it."""

import builtins
import copy
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NoReturn

import numpy as np
from datascience import Table

from linclass.checks.blanks import used_a_blank
from linclass.checks.compare import (
    Comparison,
    general_mistake,
    read_like,
    same_direction,
    same_value,
    with_tolerance,
)
from linclass.checks.failure import Failure, Label, column_of, fault, hint_for, part_of, plain_label
from linclass.checks.frames import column_label, plain_expected
from linclass.checks.ladder import (
    Shape,
    as_table,
    attempted,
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
        if not holds:
            self.fail(mistake)

    def call(self, *arguments: Any, raises: Mapping[str, str] | None = None) -> "Answer":
        """Call the student's function on copies. `raises` maps an error's name to a mistake."""
        return self._call(arguments, raises or {}, "")

    __call__ = call

    def example(self, *arguments: Any, raises: Mapping[str, str] | None = None) -> "Answer":
        """`call` for a public test: its messages show the arguments and both results."""
        shown = f"`{self.name}({', '.join(map(as_argument, arguments))})`"
        return self._call(arguments, raises or {}, shown)

    def _call(self, arguments: tuple[Any, ...], raises: Mapping[str, str], shown: str) -> "Answer":
        if not callable(attempted(self.label, self.value)):
            raise wrong_kind(self.label, self.value, "a function")
        plain = (item.value if isinstance(item, Answer) else item for item in arguments)
        copies = [item if callable(item) else copy.deepcopy(item) for item in plain]
        call = Label(shown or self.label, plain_label(self.label))
        try:
            returned = self.value(*copies)
        except (Exception, SystemExit) as error:
            raise self._explain(error, raises, call) from None
        if returned is ...:
            raise fault("attempted", self.label, "still returns `...`.")
        if returned is None:
            advice = "If you have written it, check that it ends with `return`, not `print`."
            raise fault("attempted", self.label, f"returns nothing yet. {advice}", "no-return")
        result = self._derived(part_of(call, "the result"), returned)
        result._public_call = shown
        return result

    @staticmethod
    def _explain(error: BaseException, raises: Mapping[str, str], label: str) -> Failure:
        kind, detail = type(error).__name__, str(error)[:300]
        if used_a_blank(error):
            return fault("attempted", label, "uses a value that is still `...`.")
        builtin = next(k for k in type(error).__mro__ if vars(builtins).get(k.__name__) is k)
        hint = f"\n{hint_for(raises[kind])}" if kind in raises else ""
        finding = f"stopped with {kind}: {detail}{hint}"
        plain = f"stopped with {builtin.__name__}.{hint}"
        return fault("ran", label, finding, raises.get(kind, "raised-error"), plain=plain)

    def number(self, low: float = -np.inf, high: float = np.inf) -> float:
        value = float(read_array(self.label, self.value, ()))
        self.require(not (high == 1 and 1.5 < value <= 100), "percentage")
        if not low - 1e-9 <= value <= high + 1e-9:
            bounds = f"at least {low:g}" if value < low else f"at most {high:g}"
            finding = f"should be {bounds}, but it is {show(value)}."
            plain = f"is {'below' if value < low else 'above'} the possible range."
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
        return {int(option) for option in picked}

    def picks(
        self, right: int | Collection[int], options: int, mistakes: Mapping[int, str]
    ) -> None:
        """`mistakes` names what it means to get an option wrong, by picking or by omitting it."""
        wanted = {right} if isinstance(right, int) else set(right)
        picked = self.choices(options, several=not isinstance(right, int))
        for option in [*sorted(picked - wanted), *sorted(wanted - picked)]:
            if option in mistakes:
                self.fail(mistakes[option])
        if picked != wanted:
            raise fault("value", self.label, "is not the right choice.")

    def avoids(
        self,
        mistakes: Candidates,
        same: Comparison = same_value,
        *,
        rtol: float | None = None,
        atol: float | None = None,
    ) -> None:
        """Fail if the answer is one of these known wrong values."""
        same = with_tolerance(same, rtol, atol)
        for mistake, wrong in mistakes.items():
            self.require(not self._matches(wrong, same), mistake)

    def equals(
        self,
        expected: Any,
        *,
        also: Iterable[Any] = (),
        follow: Candidates | None = None,
        mistakes: Candidates | None = None,
        same: Comparison = same_value,
        rtol: float | None = None,
        atol: float | None = None,
    ) -> None:
        """Accept first, diagnose second: a named mistake changes the message, never the score.

        `also` holds other right values. `follow` maps an earlier answer's name to the value that
        the right step gives when it starts from the student's version of that answer. Join the
        names of several with " and ".
        """
        freedom = ", or a positive multiple of it" if same is same_direction else ""
        same = with_tolerance(same, rtol, atol)
        attempted(self.label, self.value)
        if any(self._matches(right, same) for right in (expected, *also)):
            return
        for earlier, carried in (follow or {}).items():
            if self._matches(carried, same):
                FOLLOWED.extend(earlier.split(" and "))
                return
        self.avoids(mistakes or {}, same)
        expected = plain_expected(expected, self.value)
        value = read_like(self.label, self.value, expected)
        mistake = general_mistake(value, expected, same, with_tolerance(same_value, rtol, atol))
        self.require(not mistake, mistake)
        if self._public_call:
            detail = f"is {show(value)}, but it should be {show(expected)}{freedom}"
            raise fault("value", self.label, f"{detail}.", plain="has the wrong value.")
        advice = "Go through the question again, step by step, on a small example."
        raise fault("value", self.label, f"has the right form but the wrong value. {advice}")

    def proportional_to(self, expected: Any, **options: Any) -> None:
        """`equals`, up to one positive factor for the whole of `expected`."""
        self.equals(expected, same=same_direction, **options)

    def _matches(self, candidate: Any | Callable[[], Any], same: Comparison) -> bool:
        try:
            with np.errstate(all="ignore"):
                wanted = candidate.value if isinstance(candidate, Answer) else candidate
                wanted = plain_expected(wanted() if callable(wanted) else wanted, self.value)
                return same(read_like(self.label, self.value, wanted), wanted)
        except _NO_SUCH_VALUE:
            return False
