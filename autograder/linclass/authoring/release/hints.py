"""hints.yaml, which holds the hints of tests that stand in the master itself."""

import ast
import re

import yaml

from linclass.authoring.master.model import Master
from linclass.model.errors import UserError

Hints = dict[str, str]

# In such a test, a string of this form is the name of a mistake.
_MISTAKE_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)+")
_GENERAL = {"wrong-sign", "flipped-classes"}


def split_hints(master: Master) -> tuple[Hints, Hints]:
    """Those that public tests name, and the rest."""
    path = master.path.with_name("hints.yaml")
    try:
        hints = (path.exists() and yaml.safe_load(path.read_bytes())) or {}
        hints = {name: " ".join(text.split()) for name, text in hints.items()}
    except (yaml.YAMLError, AttributeError) as error:
        raise UserError(f"{path} should map each mistake's name to its hint.") from error
    public: set[str] = set()
    for question, checks in master.checked:
        public |= _mistakes_named(checks.script(public_only=True))
        named = _mistakes_named(checks.script(public_only=False))
        if question.block("tests") and (unknown := named - hints.keys() - _GENERAL):
            raise UserError(f"{path} has no hint for {', '.join(sorted(unknown))}.")
    return (
        {name: text for name, text in hints.items() if name in public},
        {name: text for name, text in hints.items() if name not in public},
    )


def _mistakes_named(source: str) -> set[str]:
    return {
        node.value
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and _MISTAKE_NAME.fullmatch(node.value)
    }
