"""The names that a cell sets, changes and reads, as far as its source shows."""

import ast
import functools
import re
from dataclasses import dataclass

from linclass.common.syntax import (
    assigned_in_text,
    bound_names,
    changed_in_text,
    free_names,
    without_broken_statements,
)
from linclass.executor.judge.effects import Effects, effects_of

_SET_FROM_AFAR = re.compile(
    r"""^ *global +([\w, ]+)|\bglobals\(\)\[["'](\w+)["']\] *=(?!=)""", re.M
)
_REWORKED = re.compile(r"^(\w+) *(?:[-+*/]=|=.{0,200}?\b\1\b)", re.M)
_WORKS_IN_PLACE = re.compile(
    r"[-+*/%@&|^]=|\] *=(?!=)|^\s*\w+\.[\w.]+ *[(=]|\bout *=|\.pop\(|\b(global|del)\b", re.M
)


@dataclass(frozen=True)
class CellFacts:
    sets: frozenset[str]
    defines: frozenset[str]
    changes: frozenset[str]
    reworks: frozenset[str]  # set from their own earlier values
    mentions: frozenset[str]
    read_by_functions: frozenset[str]  # whenever they are called
    works_in_place: bool
    sets_from_afar: bool
    effects: Effects


@functools.lru_cache(1024)
def facts_of(python: str) -> CellFacts:
    is_text = "get_ipython" in python  # a magic holds its code as text
    try:
        body = ast.parse(python).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        body, is_text = ast.parse(without_broken_statements(python)).body, True
    functions: list[ast.AST] = [node for node in body if isinstance(node, ast.FunctionDef)]
    statements = (one for one in body if not isinstance(one, ast.FunctionDef))
    others = [node for one in statements for node in ast.walk(one)]
    functions += (node for node in others if isinstance(node, ast.Lambda))
    read_by_functions = frozenset[str]().union(*map(free_names, functions))
    mentions = {node.id for node in others if isinstance(node, ast.Name)} | read_by_functions
    sets = bound_names(body)
    from_afar = _SET_FROM_AFAR.findall(python) if "global" in python else []
    sets.update(re.findall(r"\w+", " ".join(map("".join, from_afar))))
    if is_text:
        sets.update(assigned_in_text(re.sub(r"'|\\n", "\n", python)))
        mentions.update(re.findall(r"\w+", python))
    defines = re.findall(r"^def +(\w+)", python, re.M)
    return CellFacts(
        frozenset(sets),
        frozenset(defines),
        frozenset(changed_in_text(python)),
        frozenset(_REWORKED.findall(python)),
        frozenset(mentions),
        read_by_functions,
        bool(_WORKS_IN_PLACE.search(python)),
        bool(from_afar),
        effects_of(body),
    )
