"""What differs between a wrong answer and the right one, where no mistake has a name.

A finding completes a sentence about the answer. It never states an expected value, or an amount
from which one follows. Its plain form has no count or position, since the answer decides those.
"""

import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from linclass.checks.compare import (
    Comparison,
    agreement,
    flatten,
    is_texts,
    same_direction,
    same_value,
)
from linclass.checks.failure import Label, ordinal

Tolerance = Mapping[str, float]
_MOST_LISTED = 4


def general_mistakes(value: Any, expected: Any, same: Comparison, close: Comparison) -> list[str]:
    """The mistakes that any question can meet. `close` is `same_value` with its tolerance."""
    is_whole = not isinstance(expected, tuple)
    if not is_whole and all(isinstance(part, np.ndarray) for part in value):
        if same(tuple(-part for part in value), expected):
            return ["wrong-sign"]
        value, expected = flatten(value), flatten(expected)
    if not isinstance(value, np.ndarray):
        return []
    wanted = np.asarray(expected, dtype=float)
    is_labels = is_whole and wanted.ndim == 1 and wanted.size > 2 and set(wanted) == {0, 1}
    is_square = wanted.ndim == 2 and value.T.shape == wanted.shape
    # Within the tolerance of 0, any small number would pass for a percentage.
    is_share = ((wanted >= 0) & (wanted <= 1)).all() and not close(0 * value, wanted)
    found = {
        "flipped-classes": is_labels and same_value(value, 1 - wanted),
        "wrong-sign": is_whole and same(-value, wanted),
        "transposed": is_square and same(value.T, wanted),
        "percentage": is_share and close(value / 100, wanted),
        "rounded": _is_rounded(value, wanted),
    }
    return [mistake for mistake, is_made in found.items() if is_made]


def _is_rounded(value: np.ndarray, wanted: np.ndarray) -> bool:
    """A lone 0, 1 or 0.5 near the right value more likely comes from another calculation."""
    has_evidence = (value != value.round(1)).any() or len(set(value[value != wanted])) > 2
    roundings = (wanted.round(digits) for digits in range(1, 7))
    return has_evidence and any(same_value(value, near, 1e-12, 0) for near in roundings)


def distance(value: Any, expected: Any, same: Comparison) -> float:
    """For choosing the right value that an answer was meant to be."""
    if isinstance(expected, str):
        return float(not same_value(value, expected))
    if is_texts(expected):
        return float((~_agrees(value, expected, {})).sum())
    if same is same_direction:
        given, wanted = (row / (np.abs(row).max() or 1) for row in map(flatten, (value, expected)))
        return float(np.abs(given - wanted).sum())
    if isinstance(expected, dict):
        return sum(distance(value[name], column, same) for name, column in expected.items())
    if isinstance(expected, tuple):
        return sum(distance(*pair, same) for pair in zip(value, expected, strict=True))
    return float(np.nansum(np.abs(value - _comparable(expected))))


def difference(
    value: Any, expected: Any, same: Comparison, tolerance: Tolerance, cases: Mapping[str, Any]
) -> Label:
    """`value` comes from `read_like`, and is not the `same` as `expected`."""
    with np.errstate(all="ignore"):
        if same is same_direction:
            return _in_direction(value, expected, tolerance)
        if same is not same_value:
            # It may ignore order, sign or scale, so no single entry is known to be wrong.
            columns = _wrong_in_any_order(value, expected, functools.partial(same, **tolerance))
            if columns:
                found = f"has wrong values in {_listed('column', columns[:_MOST_LISTED])}"
                return Label(found, "has wrong values in at least one column")
            if isinstance(value, np.ndarray) and len(np.unique(expected)) > 2:
                patterns = _patterns(value, _comparable(expected), tolerance)
                if pattern := next(patterns, ""):
                    return Label(pattern)
            return Label("has the correct kind and size, but its values are not correct")
        if cases and (isinstance(value, np.ndarray) or is_texts(expected)):
            wrong = ~_agrees(value, expected, tolerance)
            for case, applies in cases.items():
                if not (wrong & ~np.asarray(applies, dtype=bool)).any():
                    return Label(f"is wrong only where {case}")
        return _in_value(value, expected, tolerance)


def _comparable(values: Any) -> np.ndarray:
    if is_texts(values):
        return np.array([text.strip().casefold() for text in values])
    return np.asarray(values, dtype=float)


def _agrees(value: Any, expected: Any, tolerance: Tolerance) -> np.ndarray:
    if is_texts(expected):
        return _comparable(value) == _comparable(expected)
    return agreement(value, expected, **tolerance)


def _listed(noun: str, items: Sequence[Any]) -> str:
    *others, last = map(str, items)
    return f"{noun}s {', '.join(others)} and {last}" if others else f"{noun} {last}"


def _in_value(value: Any, expected: Any, tolerance: Tolerance) -> Label:
    if isinstance(expected, str):
        return Label("is not the correct text. Case and spaces at either end do not matter")
    if isinstance(expected, tuple):
        pairs = enumerate(zip(value, expected, strict=True), start=1)
        return _in_parts("value", {ordinal(number): pair for number, pair in pairs}, tolerance)
    if isinstance(expected, dict):
        columns = {f"`{name}`": (value[name], column) for name, column in expected.items()}
        return _in_row_order(columns, tolerance) or _in_parts("column", columns, tolerance)
    given, wanted = _comparable(value), _comparable(expected)
    wrong = ~_agrees(value, expected, tolerance)
    if wrong.size == 1:
        return Label(f"is {_side(given, wanted)}")
    # With only two values to choose from, the place of a wrong one gives the right one away.
    is_binary = wrong.size > 2 and len(np.unique(wanted)) <= 2
    if not is_binary and (pattern := next(_patterns(given, wanted, tolerance), "")):
        return Label(pattern)
    side = _side(given[wrong], wanted[wrong])
    if wrong.all():
        is_mixed = side == "wrong" and given.dtype.kind != "U"
        both_ways = ": some are too high, and some too low" * is_mixed
        return Label(f"is {side} in every value{both_ways}")
    finding = f"is {side} in {wrong.sum()} of its {wrong.size} values"
    place = Label("") if is_binary else _place(wrong)
    return Label(f"{finding}{place}", f"is {side} in some of its values{place.plain}")


def _side(given: np.ndarray, wanted: np.ndarray) -> str:
    if given.dtype.kind == "U" or not ((given > wanted).all() or (given < wanted).all()):
        return "wrong"
    is_near = (np.abs(given - wanted) < 0.01 * np.abs(wanted)).all()
    return f"{'slightly ' * bool(is_near)}too {'high' if (given > wanted).all() else 'low'}"


def _place(wrong: np.ndarray) -> Label:
    if wrong.ndim == 1:
        where = np.flatnonzero(wrong)
        if len(where) > _MOST_LISTED:
            return Label(f", first at position {where[0]} (counting from 0)", ", but not in all")
        return Label(
            f", at {_listed('position', list(where))} (counting from 0)", ", but not in all"
        )
    if wrong.ndim == 2:
        if wrong.shape[0] == wrong.shape[1]:
            if wrong.diagonal().sum() == wrong.sum() > 1:
                return Label(", all on the diagonal")
            if not wrong.diagonal().any() and (wrong == wrong.T).all():
                return Label(", all off the diagonal")
        places = {
            noun: _listed(noun, list(np.flatnonzero(has_one)))
            for noun, has_one in (("row", wrong.any(axis=1)), ("column", wrong.any(axis=0)))
            if not has_one.all() and has_one.sum() <= _MOST_LISTED
        }
        if places:
            plain = f", and only in some {' and '.join(f'{noun}s' for noun in places)}"
            return Label(f", only in {' and '.join(places.values())} (counting from 0)", plain)
    return Label("")


def _patterns(given: np.ndarray, wanted: np.ndarray, tolerance: Tolerance) -> Iterator[str]:
    """Ways in which the whole of an array is related to the right one, the most telling first."""

    def holds(first: np.ndarray, second: np.ndarray) -> bool:
        return bool(_agrees(first, second, tolerance).all())

    if given.ndim == 2 and min(given.shape) > 1:
        for noun, ours, right in (("rows", given, wanted), ("columns", given.T, wanted.T)):
            if holds(ours[_row_order(ours.T)], right[_row_order(right.T)]):
                yield f"has the correct {noun} in another order"
    if holds(np.sort(given, axis=None), np.sort(wanted, axis=None)):
        is_reversed = given.ndim == 1 and holds(given[::-1], wanted)
        yield f"has the correct values in {'reverse' if is_reversed else 'another'} order"
    if given.dtype.kind == "U":
        return
    if holds(np.abs(given), np.abs(wanted)):
        yield "is correct except for signs"
    if given.any() and (wanted % 1 > 1e-6).sum() > 1 and holds(given, np.trunc(wanted)):
        yield "has the correct values without their decimals, as in an array of whole numbers"
    if not np.ptp(given) and not holds(np.full_like(wanted, wanted.flat[0]), wanted):
        yield "has the same value everywhere, but its values should differ"
    shift = (given - wanted).mean()
    if holds(given - shift, wanted):
        yield f"is too {'high' if shift > 0 else 'low'} by the same amount in every value"
    factor = (given * wanted).sum() / (wanted**2).sum()
    if np.count_nonzero(wanted) > 1 and holds(given / factor, wanted):
        size = "large" if factor > 1 else "small"
        yield f"is {f'too {size}' if factor > 0 else 'off'} by the same factor in every value"
    for axis, noun in enumerate(("column", "row") if given.ndim == 2 else ()):
        shifts = (given - wanted).mean(axis, keepdims=True)
        factors = (given * wanted).sum(axis, keepdims=True) / (wanted**2).sum(axis, keepdims=True)
        is_off_throughout = not _agrees(given, wanted, tolerance).all(axis).any()
        # Two values agree by chance too easily, unless they do so several times.
        has_evidence = given.shape[axis] > 2 or (given.shape[axis] == 2 and given.size > 4)
        if has_evidence and is_off_throughout:
            if holds(given - shifts, wanted):
                yield f"is off by one amount for each {noun}"
            if holds(given / factors, wanted):
                yield f"is off by one factor for each {noun}"


def _row_order(columns: Any) -> np.ndarray:
    """Rounding keeps noise in the last digits from deciding the order."""
    return np.lexsort([item if item.dtype.kind == "U" else item.round(8) for item in columns])


def _in_row_order(columns: Mapping[str, tuple[Any, Any]], tolerance: Tolerance) -> Label | None:
    given, wanted = ([_comparable(pair[side]) for pair in columns.values()] for side in (0, 1))
    ours, right = _row_order(given), _row_order(wanted)
    pairs = list(zip(given, wanted, strict=True))
    if not all(_agrees(mine[ours], other[right], tolerance).all() for mine, other in pairs):
        return None
    finding = "has the correct rows in another order"
    for name, (mine, other) in zip(columns, pairs, strict=True):
        if len(set(other)) > 1 and _agrees(mine, other, tolerance).all():
            ties = f"{finding}, but only among rows that are tied in"
            return Label(f"{ties} column {name}", f"{ties} one column")
    return Label(finding)


def _wrong_in_any_order(value: Any, expected: Any, same: Comparison) -> list[str]:
    """The columns that spoil the right table, even when they are put in its order."""
    if not isinstance(expected, dict):
        return []
    right, wrong = {name: _comparable(column) for name, column in expected.items()}, []
    right |= {name: list(column) for name, column in expected.items() if is_texts(column)}
    for name, column in expected.items():
        ranks = _comparable(column).argsort().argsort()
        ours = np.asarray(value[name])[_comparable(value[name]).argsort()][ranks]
        if not same({**right, name: ours.tolist() if is_texts(column) else ours}, expected):
            wrong.append(f"`{name}`")
    return wrong


def _in_parts(noun: str, parts: Mapping[str, tuple[Any, Any]], tolerance: Tolerance) -> Label:
    wrong = [name for name, pair in parts.items() if not same_value(*pair, **tolerance)]
    first = _in_value(*parts[wrong[0]], tolerance)
    is_column = noun == "column"
    part = f"column {wrong[0]}" if is_column else f"the {wrong[0]} value"
    if len(wrong) == 1:
        lead = "is correct except for" if len(parts) > 1 else "is wrong in"
        plain = "one column" if is_column else part
        return Label(f"{lead} {part}, which {first}", f"{lead} {plain}, which {first.plain}")
    which = f"{len(wrong)} {noun}s"
    if len(wrong) <= _MOST_LISTED:
        ordinals = f"the {', '.join(wrong[:-1])} and {wrong[-1]} values"
        which = _listed(noun, wrong) if is_column else ordinals
    return Label(
        f"is wrong in {which}. {part[0].upper()}{part[1:]} {first}",
        f"is wrong in more than one {noun}. The first of them {first.plain}",
    )


def _in_direction(value: Any, expected: Any, tolerance: Tolerance) -> Label:
    given, wanted = flatten(value), flatten(expected)
    if not given.any():
        return Label("is all zeros, so it has no direction")
    ratios = given[wanted != 0] / wanted[wanted != 0]
    factor = np.median(ratios) if ratios.size else 0
    if factor > 0 and np.isclose(ratios, factor, atol=0).sum() > max(1, ratios.size / 2):
        scaled = tuple(part / factor for part in value) if type(value) is tuple else value / factor
        if not same_value(scaled, expected, **tolerance):
            rest = _in_value(scaled, expected, tolerance)
            lead = "is only partly in proportion. At the scale of most of its values, it"
            return Label(f"{lead} {rest}", f"{lead} {rest.plain}")
    if same_direction(np.abs(given), np.abs(wanted), **tolerance):
        return Label("is in proportion except for signs")
    if type(value) is tuple:
        for number, (part, right) in enumerate(zip(value, expected, strict=True), start=1):
            if part.size > 1 and not same_direction(part, right, **tolerance):
                where = f"the {ordinal(number)} value"
                return Label(f"points in another direction in {where}, whatever its scale")
    return Label("points in another direction, so no positive multiple of it is correct")
