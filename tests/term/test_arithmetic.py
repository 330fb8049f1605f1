"""Days late, penalties, slip days and weights, each against a slower and plainer reckoning."""

import itertools
from datetime import datetime, timedelta, timezone
from fractions import Fraction
from zoneinfo import ZoneInfo

import pytest
import pytz
from hypothesis import assume, given
from hypothesis import strategies as st

from linclass.common.clock import readings
from linclass.grades.late.arithmetic import (
    Charge,
    charge,
    counting,
    days_late,
    penalty,
    slip_days_wanted,
)
from linclass.grades.late.slip_days import SlipDays, authors_in
from linclass.grades.linking import Linking
from linclass.grades.roster import Roster
from linclass.grades.term.weights import Weights
from linclass.model.policy import Author, Category, Claim, LateRules, Spending

NEW_YORK = ZoneInfo("America/New_York")
# Days on which the clocks change: by an hour, by half an hour, and at midnight.
CHANGES = [
    ("America/New_York", datetime(2027, 3, 14)),
    ("America/New_York", datetime(2027, 11, 7)),
    ("Europe/London", datetime(2027, 10, 31)),
    ("Australia/Lord_Howe", datetime(2027, 4, 4)),
    ("America/Santiago", datetime(2027, 9, 5)),
]
rules = st.builds(
    LateRules,
    percent_per_day=st.sampled_from([0, 2.5, 10, 33, 100]),
    percent_of=st.sampled_from(["score", "possible"]),
    cutoff_days=st.none() | st.integers(0, 4),
    max_slip_days=st.none() | st.integers(0, 3),
) | st.builds(LateRules, points_per_day=st.sampled_from([0.5, 3]))
scores = st.integers(0, 160).map(lambda eighths: eighths / 8)


@given(
    st.sampled_from(CHANGES),
    st.integers(-4 * 48, 48),
    st.integers(0, 5),
    st.sampled_from([0, 15, 120]),
)
def test_each_day_ends_at_the_due_time_on_the_local_clock(change, half_hours, days, grace):
    name, wall = change[0], change[1] + timedelta(minutes=30 * half_hours)
    zone, other = ZoneInfo(name), pytz.timezone(name)
    due, same = readings(wall, zone)
    assume(due == same)
    ends = (other.localize(wall + timedelta(days), is_dst) for is_dst in (False, True))
    end = max(one.astimezone(timezone.utc) for one in ends) + timedelta(minutes=grace)
    policy = LateRules(grace_minutes=grace)
    assert days_late(end, due, policy, zone) == days
    assert days_late(end + timedelta(seconds=1), due, policy, zone) == days + 1


@pytest.mark.parametrize(
    ("due", "hours", "days"),
    [("2027-03-13 23:00", 23.5, 2), ("2027-11-06 23:00", 24.5, 1), ("2027-06-01 23:00", 24, 1)],
)
def test_a_day_can_have_23_or_25_hours(due, hours, days):
    deadline = readings(datetime.fromisoformat(due), NEW_YORK)[0]
    assert days_late(deadline + timedelta(hours=hours), deadline, LateRules(), NEW_YORK) == days


@given(rules, scores, st.integers(0, 12), st.integers(0, 3))
def test_a_penalty_is_the_stated_amount_and_never_more_than_the_score(policy, score, days, slip):
    taken = penalty(score, 20, charge(days, slip, policy), policy)
    covered = slip if policy.max_slip_days is None else min(slip, policy.max_slip_days)
    base = Fraction(score if policy.percent_of == "score" else 20)
    each = base * Fraction(policy.percent_per_day) / 100 + Fraction(policy.points_per_day)
    is_refused = policy.cutoff_days is not None and days > policy.cutoff_days
    expected = score if is_refused else min(score, each * max(0, days - covered))
    assert 0 <= taken <= score and abs(taken - expected) <= 0.005 + 1e-9


@given(rules, scores, scores, st.integers(0, 8))
def test_a_better_score_or_an_earlier_time_never_earns_less(policy, one, other, days):
    def earned(score, late):
        return score - penalty(score, 20, charge(late, 0, policy), policy)

    assert earned(max(one, other), days) >= earned(min(one, other), days) - 0.01
    assert earned(one, days) >= earned(one, days + 1)


def test_half_a_hundredth_rounds_up():
    assert penalty(10.05, 20, Charge(1), LateRules(percent_per_day=10)) == 1.01


@pytest.mark.parametrize(
    ("attempt", "position"), [("first", 0), ("last_on_time", 1), ("best", 2), ("last", 3)]
)
def test_the_attempt_that_counts_is_never_past_the_cutoff(attempt, position):
    policy = LateRules(percent_per_day=10, cutoff_days=3, attempt=attempt)
    assert counting([0, 0, 1, 3, 4], [6, 5, 8, 10, 10], 10, policy) == position


def _left(assignments, start):
    """Each assignment is a list of (students, the fewest and most days that they want)."""

    def claim(students, days):
        return Claim(tuple(Author("canvas", one, "", ()) for one in students), days)

    spendings = [
        Spending(f"hw{n}", 9, claims=tuple(itertools.starmap(claim, claims)))
        for n, claims in enumerate(assignments)
    ]
    linking = Linking(Roster(), authors_in(spendings), ())
    ledger = SlipDays(linking, {}, start)
    for spending in spendings:
        ledger.spend(spending)
    return {learner.label: ledger.left([learner]) for learner in linking.learners}


ranges = st.tuples(st.integers(0, 3), st.integers(0, 3)).map(lambda pair: tuple(sorted(pair)))
weeks = st.one_of(
    st.tuples(ranges).map(lambda days: [("12", days[0])]),
    st.tuples(ranges, ranges).map(lambda days: [("1", days[0]), ("2", days[1])]),
)


@given(st.lists(weeks, min_size=1, max_size=3), st.integers(0, 5), st.randoms())
def test_whatever_the_unknown_times_were_the_slip_days_left_lie_in_the_range(term, start, random):
    truth, left = [], {"1": start, "2": start}
    for claims in term:
        truth.append([(who, (random.randint(*days),) * 2) for who, days in claims])
        for who, (days, _) in truth[-1]:
            used = min(days, *(left[one] for one in who))
            left.update({one: left[one] - used for one in who})
    assert _left(truth, start) == {who: (days, days) for who, days in left.items()}
    assert all(low <= left[who] <= high for who, (low, high) in _left(term, start).items())


@given(rules, st.integers(0, 6), st.integers(0, 6), st.randoms())
def test_the_range_of_slip_days_wanted_holds_each_possible_number(policy, one, other, random):
    days = min(one, other), max(one, other)
    low, high = slip_days_wanted(days, policy)
    assert low <= slip_days_wanted((random.randint(*days),) * 2, policy)[0] <= high


marks = st.lists(st.tuples(st.integers(0, 10), st.integers(1, 4)), min_size=1, max_size=6)


@given(marks, marks, st.integers(0, 3))
def test_the_term_is_a_weighted_mean_of_what_is_not_dropped(homework, exams, drops):
    def mean(pairs):
        return Fraction(sum(10 * s * w for s, w in pairs), sum(w for _, w in pairs))

    named = {f"h{n}": ("homework", *one) for n, one in enumerate(homework)}
    named |= {f"e{n}": ("exam", *one) for n, one in enumerate(exams)}
    weights = Weights(
        {name: (category, weight) for name, (category, _, weight) in named.items()},
        {"homework": Category(30, drops), "exam": Category(70), "unused": Category(50)},
    )
    result = weights.weigh({name: score / 10 for name, (_, score, _) in named.items()})
    kept = list(homework)
    for _ in range(min(drops, len(kept) - 1)):
        lowest = min(score for score, _ in kept)
        kept.remove(max(one for one in kept if one[0] == lowest))
    assert result.percent == pytest.approx(float((3 * mean(kept) + 7 * mean(exams)) / 10))
    assert len(result.dropped) == len(homework) - len(kept)
    assert result.by_category["homework"] >= mean(homework) - 1e-9
    assert sum(map(weights.part, named)) == pytest.approx(1)
