"""The results folders of one term, each brought up to date with course.toml and the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from linclass.common.settings import read_settings
from linclass.grades.folder import ResultsFolder
from linclass.grades.late.course_file import find_course_file, term_name
from linclass.grades.manual.following import check_course, follow_course
from linclass.grades.manual.merge import Merge, peek_totals
from linclass.grades.term.weights import Weights
from linclass.model.errors import UserError
from linclass.model.policy import Category, Policy, Schedule
from linclass.model.record import Results


@dataclass(frozen=True)
class Graded:
    """One assignment."""

    name: str
    folder: ResultsFolder
    results: Results
    merge: Merge

    @property
    def schedule(self) -> Schedule:
        return self.results.policy.schedule if self.results.policy else Schedule()

    @property
    def possible(self) -> float:
        return self.merge.totals[0].possible(False) if self.merge.totals else 0


def open_term(paths: Sequence[Path]) -> tuple[list[Graded], list[str]]:
    """By due date, and then as given. Also the assignments of course.toml that are not there."""
    loaded = {path: _load(path) for path in {path.resolve(): path for path in paths}.values()}
    courses = {
        course.resolve(): path
        for path, results in loaded.items()
        if (course := find_course_file(path, results.policy, list(loaded)))
    }
    if len(courses) > 1:
        pairs = " and ".join(f"{path} follows {course}" for course, path in courses.items())
        raise UserError(f"{pairs}. The folders of a term must share one course.toml.")
    folders: dict[str, Path] = {}
    dated = []
    for path, results in loaded.items():
        policy = check_course(path, results.assignment.name, results.policy, list(courses)).policy
        name = policy.name if policy else term_name(results.assignment.name, path)
        if folders.setdefault(name, path) != path:
            raise UserError(f"{folders[name]} and {path} both hold {name}. Name only one of them.")
        dated += [(policy.due, name)] if policy and policy.due else []
    term = []
    for name in dict.fromkeys([*(name for _, name in sorted(dated)), *folders]):
        folder, results = ResultsFolder(folders[name]), loaded[folders[name]]
        notes = follow_course(folder, results, list(courses), folders)
        term.append(Graded(name, folder, results, peek_totals(folder, results, notes)))
    listed = (item for course in courses for item in read_settings(course).schedules.items())
    return term, [name for name, one in listed if one != Schedule() and name not in folders]


def shared_policy(term: Sequence[Graded]) -> Policy | None:
    """The last, once it is sure that all agree on what concerns the whole term."""
    held = [(one.folder.path, one.results.policy) for one in term if one.results.policy]
    for path, policy in held[:-1]:
        last = held[-1][1]
        if policy.categories != last.categories:
            raise UserError(
                f"{path} and {held[-1][0]} last read different weights from course.toml. "
                "Put the folders inside the course's folder, and run the command again."
            )
    return held[-1][1] if held else None


def weights_of(term: Sequence[Graded], policy: Policy | None) -> Weights:
    """Where no assignment of a category has a weight, each weighs as much as its points."""
    categories = policy.categories if policy else {"": Category()}
    weighted = {one.schedule.category for one in term if one.schedule.weight}
    weights = {}
    for one in term:
        category, weight = one.schedule.category, one.schedule.weight
        place = f"In course.toml, [assignments.{one.name}] needs"
        if category not in categories:
            raise UserError(f"{place} a `category`: {' or '.join(categories)}.")
        if weight is None and category in weighted:
            raise UserError(f"{place} a `weight`, since other assignments have one.")
        weights[one.name] = category, one.possible if weight is None or not one.possible else weight
    return Weights(weights, categories)


def _load(path: Path) -> Results:
    if results := ResultsFolder(path).load() if path.is_dir() else None:
        return results
    raise UserError(f"{path} holds no results. Name the folders that `grade -o` wrote.")
