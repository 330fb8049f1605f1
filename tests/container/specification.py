"""results.json, as https://gradescope-autograders.readthedocs.io/en/latest/specs/ defines it."""

import json
from typing import Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType

Visibility = Literal["hidden", "after_due_date", "after_published", "visible"]
Format = Literal["text", "html", "simple_format", "md", "ansi"]


class Entry(Struct, forbid_unknown_fields=True):
    score: float | UnsetType = UNSET
    max_score: float | UnsetType = UNSET
    status: Literal["passed", "failed"] | UnsetType = UNSET
    name: str = ""
    name_format: Format = "text"
    number: str = ""
    output: str = ""
    output_format: Format = "text"
    tags: list[str] = []
    visibility: Visibility = "visible"
    extra_data: dict = {}


class Results(Struct, forbid_unknown_fields=True):
    score: float | UnsetType = UNSET
    execution_time: float | UnsetType = UNSET
    output: str = ""
    output_format: Format = "simple_format"
    test_output_format: Format = "text"
    test_name_format: Format = "text"
    visibility: Visibility = "visible"
    stdout_visibility: Visibility = "hidden"
    extra_data: dict = {}
    tests: list[Entry] = []
    leaderboard: list[dict] = []


def check_results(text):
    """Returns the parsed file, once it has passed."""
    results = msgspec.json.decode(text, type=Results)
    if results.score is UNSET:
        assert results.tests
        assert all(entry.score is not UNSET for entry in results.tests)
    assert results.stdout_visibility == "hidden"
    # Gradescope shows the total unless some entry is held back.
    assert any(entry.visibility == "after_published" for entry in results.tests)
    return json.loads(text)
