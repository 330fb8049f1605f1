"""The course's text files, as a build reads them."""

import ast
from pathlib import Path

from linclass.authoring.questions.statements import parse
from linclass.common.autograder import TERM_SEED_LINE
from linclass.model.errors import UserError


def read_source(path: Path, seed: int) -> str:
    try:
        return with_seed(path.read_text("utf-8-sig"), seed)
    except UnicodeError as error:
        raise UserError(f"{path} is not saved as UTF-8.") from error


def with_seed(text: str, seed: int) -> str:
    return TERM_SEED_LINE.sub(f"TERM_SEED = {seed}", text)


def read_module(path: Path, seed: int) -> str:
    """Python source, in which `TIE_COUNTED = Mistake(...)` is given the name "tie-counted"."""
    source = read_source(path, seed)
    lines = source.encode().split(b"\n")  # the syntax tree counts columns in bytes
    for node in reversed(parse(path, source).body):
        match node:
            case ast.Assign([ast.Name(variable)], ast.Call(ast.Name("Mistake")) as call):
                name = variable.strip("_").lower().replace("_", "-")
                row, column = (call.end_lineno or 1) - 1, call.end_col_offset
                line = lines[row]
                lines[row] = line[:column] + f'.named("{name}")'.encode() + line[column:]
    return b"\n".join(lines).decode()
