"""Simulated downloads, gradebooks and results. Every student here is made up."""

import csv
import io
import warnings
import zipfile

from linclass.grades.folder import ResultsFolder
from linclass.model.record import Assignment, Attempt, Entry, Question, Record, Results, Student

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Homework 1 (4411),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,20.00,(read only)
"Sample, Ann",101,0071,asample,A,7.50,,75.00
"Sample, Ann",102,0072,asample2,A,EX,,
"Müller-Test, Zoë",103,0073,zoe_m,B,9.00,,90.00
"Tardy, Tom",104,0074,ttardy,B,,,
"Away, Abe",105,0075,aaway,B,3.25,,32.50
"""
MOODLE = """\
\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Feedback comments"
"Participant 101","Ann Sample",asample@example.edu,Submitted,,20.00,"Good, ""so"" far
Second line"
"Participant 102","Ann Sample",asample2@example.edu,Submitted,,20.00,
"Participant 103","Zoë Müller-Test",zoe_m@example.edu,Submitted,,20.00,
"Participant 104","Tom Tardy",ttardy@example.edu,"Submitted - 2 hours late",,20.00,
"Participant 105","Abe Away",aaway@example.edu,"No submission",,20.00,
"""
BLACKBOARD = """\
\ufeff"Last Name","First Name","Username","Student ID","Homework 1 [Total Pts: 20 Score] |13",\
"Total [Total Pts: up to 30 Score] |11"
"Sample","Ann","asample","0071","Needs Grading","7.50"
"Sample","Ann","asample2","0072","Needs Grading",""
"Müller-Test","Zoë","zoe_m","0073","Needs Grading","9.00"
"Tardy","Tom","ttardy","0074","Needs Grading",""
"Away","Abe","aaway","0075","","3.25"
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,\
Homework 1 Points Grade <Numeric MaxPoints:20 Weight:10 Category:Homework>,\
Quiz Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator
#0071,#asample,Sample,Ann,,7.5,#
#0072,#asample2,Sample,Ann,,,#
#0073,#zoe_m,Müller-Test,Zoë,,9,#
#0074,#ttardy,Tardy,Tom,,,#
#0075,#aaway,Away,Abe,,3.25,#
"""
PLAIN = """\
name,student_id,quiz,Homework 1 (20 points)
Ann Sample,0071,7.5,
Ann Sample,0072,EX,
Zoë Müller-Test,0073,9,
Tom Tardy,0074,,
Abe Away,0075,3.25,
"""


def zipped(files):
    """`files` is a dict, or pairs if a name comes twice."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return output.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def receipt(name, username):
    return f"Name: {name} ({username})\nAssignment: HW_1\nCurrent Grade: Needs Grading\n"


def metadata(submissions):
    """Gradescope's, from {folder: (time, [(name, student number, address)])}."""
    lines = ["---"]
    for folder, (time, people) in submissions.items():
        lines += [f"{folder}:", "  :submitters:"]
        for name, number, address in people:
            lines += [f"  - :name: {name}", f"    :sid: {number}", f"    :email: {address}"]
        lines += [f"  :created_at: {time}", "  :score: 0.0", "  :results:", "    output: |"]
        lines += ["      ...", "      :submitters: [", "  :history:", "  - :created_at: 2001-01-01"]
    return "\n".join(lines) + "\n"


def entry(student_id, score, source="plain", name="", other_ids=(), **attempt):
    """Out of 5. A score of None needs review."""
    students = (Student(student_id, name, other_ids),)
    record = Record("needs_review", "It is empty.")
    if score is not None:
        record = Record("graded", score=score, possible=5)
    file = attempt.pop("file", f"{student_id}.ipynb")
    return Entry(Attempt(file, students, source, **attempt), record)


def save_results(folder, entries, **options):
    ResultsFolder(folder).save(
        Results(Assignment("toy", (Question("q01", 5),), **options), entries)
    )
    return folder


def table(text, delimiter=","):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff")), delimiter=delimiter))


def column_of(text, title, delimiter=","):
    """The cells below the header that starts with `title`."""
    header, *rows = table(text, delimiter)
    position = next(n for n, cell in enumerate(header) if cell.startswith(title))
    return [row[position] for row in rows]
