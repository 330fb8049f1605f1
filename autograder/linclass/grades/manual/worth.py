"""What an assignment's questions are worth, after the staff's rulings."""

from msgspec.structs import replace

from linclass.grades.decisions.kinds import CLASS, DROPPED, GIVEN, POINTS, Key
from linclass.grades.decisions.state import Decisions
from linclass.model.record import Results


class Worth:
    def __init__(self, results: Results, decisions: Decisions) -> None:
        self.assignment = assignment = results.assignment
        self.manual = {
            question.name: replace(
                question,
                points=decisions.points(question),
                needs_points=question.needs_points
                and decisions.value(Key(CLASS, question.name, POINTS)) is None,
            )
            for question in assignment.manual_questions
        }
        self.questions = tuple(
            question
            for name, question in self.manual.items()
            if decisions.ruling(name) != DROPPED and not question.is_ungraded
        )
        self.given = {name for name in self.manual if decisions.ruling(name) == GIVEN}
        points = {question.name: question.points for question in assignment.questions}
        self.rulings = {name: ruling for name in points if (ruling := decisions.ruling(name))}
        listed = sum(points.values())
        graded = (entry.record for entry in results.entries if entry.record.status == "graded")
        possible = next((record.possible for record in graded), listed)
        self.scale = possible / listed if listed else 1.0  # the zip may set `points_possible`
        dropped = sum(points[name] for name, ruling in self.rulings.items() if ruling == DROPPED)
        self.autograded = round(possible - dropped * self.scale, 6) if dropped else possible
