"""course.toml's policy, and times as people write them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linclass.common.settings import read_settings
from linclass.grades.late.moments import order_shown_by, parse_extension, parse_span
from linclass.model.errors import UserError

NEW_YORK = ZoneInfo("America/New_York")
DUE = datetime.fromisoformat("2027-03-13T23:59:00-05:00")
ZONE = 'time_zone = "America/New_York"\n'
HW = ZONE + "[assignments.hw]\n"


@pytest.fixture
def read(tmp_path):
    def run(text, masters=None):
        (tmp_path / "course.toml").write_text(text)
        return read_settings(tmp_path / "course.toml", masters)

    return run


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-13 23:59",
        "2027-03-14T04:59:00Z",
        "2027-03-14T04:59:00.000Z",
        "2027-03-14 04:59:00 UTC",
        "2027-03-13 20:59:00 -0800",
        "Saturday, 13 March 2027, 11:59 PM",
        "3/13/2027 23:59:00",
        "3/13/27 11:59\N{NARROW NO-BREAK SPACE}PM",
        "13/03/2027 23:59",
        "13.03.2027 23:59",
        "2027/03/13 11:59:00 PM EST",
        "2027/03/13 11:59:00 PM GMT-5",
        "Mar 13 at 11:59pm",
        "3/13 11:59 pm",
        "13-Mar-2027 23:59",
    ],
)
def test_one_moment_in_many_spellings(text):
    assert parse_span(text, NEW_YORK, DUE) == (DUE, DUE)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("2027-03-13", "2027-03-13T00:00:00-05:00", "2027-03-13T23:59:59-05:00"),
        ("2027-11-07 01:30", "2027-11-07T01:30:00-04:00", "2027-11-07T01:30:00-05:00"),
        ("2027-11-07 01:30 EST", "2027-11-07T01:30:00-05:00", "2027-11-07T01:30:00-05:00"),
        ("Dec 30 9am", "2026-12-30T09:00:00-05:00", "2026-12-30T09:00:00-05:00"),
    ],
)
def test_a_vague_time_is_a_span(text, first, last):
    assert [one.isoformat() for one in parse_span(text, NEW_YORK, DUE)] == [first, last]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3/4/2027 10:00", "day or its month first"),
        ("2027-03-13 23:59 PST", "unknown time zone"),
        *(
            (bad, "not a date")
            for bad in ("late", "23:59", "46459.99", "Friday", "2027-13-03", "7")
        ),
    ],
)
def test_what_could_be_misread_is_refused(text, words):
    with pytest.raises(ValueError, match=words):
        parse_span(text, NEW_YORK, DUE)


def test_the_rest_of_a_file_settles_which_comes_first():
    order = order_shown_by(["3/4/2027 10:00", "13/4/2027 10:00"])
    assert parse_span("3/4/2027 10:00", NEW_YORK, DUE, order)[0].month == 4
    assert order_shown_by(["3/14/2027", "14/3/2027"]) is None


@given(st.text("0123456789/.:-+ TZMarpmUC,", max_size=30))
def test_any_text_is_read_or_refused_in_a_sentence(text):
    try:
        extension = parse_extension(text, NEW_YORK, DUE)
    except ValueError as error:
        assert str(error).startswith('"') and str(error).endswith(".")
    else:
        assert isinstance(extension, int) or extension.utcoffset() is not None


def test_an_extension_is_whole_days_or_a_date():
    assert [parse_extension(text) for text in ("2", "+2", "2 days", "2.0")] == [2] * 4
    assert str(parse_extension("2027-03-15", NEW_YORK)) == "2027-03-15 23:59:59-04:00"
    for text in ("1.5", "-1", "12 hours"):
        with pytest.raises(ValueError, match="whole days"):
            parse_extension(text, NEW_YORK, DUE)


@pytest.mark.parametrize(
    "due", ["2027-03-13 23:59:00", '"2027-03-13 23:59"', "2027-03-14T04:59:00Z"]
)
def test_a_due_date_may_be_local_quoted_or_offset(due, read):
    assert read(f"{HW}due = {due}").schedules["hw"].due == DUE


def test_an_assignments_own_rate_replaces_the_courses(read):
    text = f"{HW}due = 2027-03-13\npoints_per_day = 2\n[late]\npercent_per_day = 10\nslip_days = 3"
    rules = read(text, masters=["other"]).schedules["hw"].rules
    assert (rules.points_per_day, rules.percent_per_day, rules.slip_days) == (2, 0, 3)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('timezone = "UTC"', "Did you mean `time_zone`"),
        ('time_zone = "America/NewYork"', 'such as "America/New_York"'),
        *((f'time_zone = "{bad}"', "must name a place") for bad in ("EST", "America", "", "../x")),
        ("[assignments.hw]\ndue = 2027-03-13", "needs a line such as time_zone"),
        (HW + "due = 2027-11-07 01:30:00", "clocks change.*01:30:00-05:00"),
        (HW + "due = 2027-03-14 02:30:00", "clocks change"),
        *((f"{HW}due = {bad}", "due` must be a date") for bad in ('"3/4/27"', "true", "23:59:00")),
        (HW + "deu = 2027-03-13", "`deu` is not a setting"),
        (HW + "percent_per_day = 5", "needs `due`"),
        (HW + "slip_days = 2", r"Put it under \[late\]"),
        (HW + 'roster = "a.csv"', "Put it above the first"),
        (HW + 'category = "labs"', r"add \[categories.labs\]"),
        ("[late]\npercent_a_day = 10", "Did you mean `percent_per_day`"),
        ('[late]\npercent_per_day = "10%"', "must be a number from 0 to 100"),
        ("[late]\npercent_per_day = 10\npoints_per_day = 1", "Keep one"),
        ("[late]\nslip_days = 1.5", "whole number"),
        ('[late]\nattempt = "latest"', 'must be "last" or'),
        ("[categories.labs]\ndrop_lowest = 1", "weight` must be given"),
        ("drop_lowest = 1\n[categories.labs]\nweight = 1", "goes under each"),
    ],
)
def test_a_typo_gets_one_line(text, words, read):
    with pytest.raises(UserError, match=f"course.toml.*{words}") as error:
        read(text)
    assert "\n" not in str(error.value)
