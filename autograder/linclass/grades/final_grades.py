"""final_grades.csv, in the columns of `otter grade`."""

from linclass.grades.sheets import csv_text
from linclass.model.record import STATUS_NAMES, Entry, Results

FINAL_GRADES = "final_grades.csv"


def final_grades_csv(results: Results) -> str:
    questions = sorted(results.assignment.questions, key=lambda question: question.name)
    names = [question.name for question in questions]
    points = [float(question.points) for question in questions]
    header = csv_text(
        [["file", *names, "total_points_earned", "percent_correct", "grading_status"]]
    )
    # Otter ends this row with "--", which is ours to write and so needs no escaping.
    possible = csv_text([["points-per-question", *points, sum(points), 1.0]]).rstrip() + ",--\r\n"
    counted = [entry for entry in results.entries if entry.attempt.counted]
    counted.sort(key=lambda entry: entry.attempt.file)
    return header + possible + csv_text(_row(entry, names, sum(points)) for entry in counted)


def _row(entry: Entry, names: list[str], possible: float) -> list[str | float]:
    record = entry.record
    if record.status != "graded":
        blanks = [""] * (len(names) + 2)
        return [entry.attempt.file, *blanks, f"{STATUS_NAMES[record.status]}: {record.reason}"]
    scores = {question.name: float(question.score) for question in record.questions}
    total = sum(scores.values())
    share = round(total / possible, 4) if possible else 0.0
    return [
        entry.attempt.file,
        *(scores.get(name, "") for name in names),
        total,
        share,
        "Completed",
    ]
