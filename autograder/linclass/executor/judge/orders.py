"""The orders for a notebook's first run, which later runs then amend."""

import ast
import functools
import re

from linclass.executor.judge.figures import reads_what_drawing_sets
from linclass.executor.judge.scheme import Scheme
from linclass.executor.wire.orders import Orders
from linclass.model.program import Program

_RESULT_NAME = re.compile(r"(_(?<![\w.]_)(_{0,2}|\d+|oh)|Out(?<![\w.]Out))\b")
_MAY_DEFINE_AN_OPERATOR = re.compile(
    r"__(eq|ne|[lg][te]|contains|r?sub|array_\w+)__|mock|approx|\btype\([^()]*,|setattr|new_class"
)


def first_orders(scheme: Scheme, program: Program) -> Orders:
    sources = [step.source for step in program.steps]
    modules = [data for name, data in program.files.items() if name.endswith((".py", ".ipynb"))]
    code = (*sources, *(data.decode(errors="replace") for data in modules))
    return Orders(
        program.steps,
        readings={},
        offenders={},
        guarded=set(),
        may_ask_for_guards=True,
        seed=scheme.config.get("seed"),
        seed_variable=scheme.config.get("seed_variable"),
        reads_results=any(map(_reads_a_result, sources)),
        draws_figures=reads_what_drawing_sets((*code, *scheme.names_in_otter_tests)),
        defines_operators=scheme.has_otter_tests and any(map(_MAY_DEFINE_AN_OPERATOR.search, code)),
        is_only_cells=not (scheme.has_otter_tests or modules),
        own_files=list(program.files),
    )


@functools.lru_cache(1024)
def _reads_a_result(source: str) -> bool:
    """Whether it may use the value that an earlier cell ended in."""
    if not _RESULT_NAME.search(source):
        return False
    try:
        nodes = ast.walk(ast.parse(source))
    except (SyntaxError, ValueError, RecursionError):
        return True
    return any(
        isinstance(node, ast.Name)
        and isinstance(node.ctx, ast.Load)
        and _RESULT_NAME.match(node.id)
        for node in nodes
    )
