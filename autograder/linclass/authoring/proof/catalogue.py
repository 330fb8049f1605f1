"""An assignment's catalogue of answers, each with the verdict that it must get."""

import msgspec
from msgspec import Struct

from linclass.authoring.course import Course
from linclass.model.errors import UserError


class RightAnswer(Struct, forbid_unknown_fields=True):
    id: str
    answers: dict[str, str]  # answer cells, by question; the others keep the reference


class WrongAnswer(RightAnswer):
    loses: list[str]  # the feedback on the first of these must name the mistake
    mistake: str
    may_lose: list[str] = []  # later questions whose fate depends on the seed


class Catalogue(Struct, forbid_unknown_fields=True):
    right: list[RightAnswer] = []
    wrong: list[WrongAnswer] = []
    equivalent_mutants: dict[str, str] = {}  # each with the reason that it changes no result


def read_catalogue(course: Course, name: str) -> Catalogue:
    path = course.solutions / name / "catalogue.yaml"
    try:
        return msgspec.yaml.decode(path.read_bytes(), type=Catalogue)
    except msgspec.DecodeError as error:
        raise UserError(f"{path}: {' '.join(str(error).split())}") from error
