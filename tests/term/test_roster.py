"""Finding a student in a roster. Every student here is made up."""

import pytest

from linclass.grades.roster import read_roster
from linclass.model.errors import UserError
from linclass.model.record import Student

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,GitHub username,hw2 id
    Points Possible,,,,,,
"Sample, Ann",101,0071,ann@example.edu,A,octo-ann,
"Sample, Ann",71,0072,ann2@example.edu,A,,hw2
"Sample, Ann",101,0071,ann@example.edu,B,octo-ann,
"""


@pytest.mark.parametrize(
    ("source", "student", "found"),
    [
        ("canvas", Student("101"), ["0071"]),
        ("canvas", Student("71"), ["0072"]),
        ("canvas", Student("72"), []),
        ("moodle", Student("101", "Sample, Ann"), []),
        ("github", Student("Octo-Ann"), ["0071"]),
        ("blackboard", Student("octo-ann"), []),
        ("blackboard", Student("ann2"), ["0072"]),
        ("gradescope", Student("72"), ["0072"]),
        ("gradescope", Student("0072", "", ("ann@example.edu",)), ["0071"]),
        ("plain", Student("101"), ["0071"]),
        ("plain", Student("hw2"), ["0072"]),
        ("plain", Student("Sample, Ann"), []),
    ],
)
def test_an_id_matches_only_ids_of_its_own_kind(source, student, found, tmp_path):
    (tmp_path / "roster.csv").write_text(CANVAS)
    roster = read_roster(tmp_path / "roster.csv")
    people = roster.find(student, source, "hw2")
    assert [person.id for person in people] == found


def test_brightspaces_number_signs_are_no_part_of_an_id(tmp_path):
    (tmp_path / "roster.csv").write_text("OrgDefinedId;Username;Brightspace ID\n#0071;#ann;555\n")
    (person,) = read_roster(tmp_path / "roster.csv").find(Student("555"), "brightspace")
    assert person.school_ids == ("0071", "ann")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,group\nAnn,1\n", "a column of ids"),
        ("name,id\nAnn,1\nBob,\n", "line 3: Bob has no id"),
        ("name,id\n", "lists no students"),
    ],
)
def test_a_roster_without_ids_is_refused(text, words, tmp_path):
    (tmp_path / "roster.csv").write_text(text)
    with pytest.raises(UserError, match=words):
        read_roster(tmp_path / "roster.csv")
