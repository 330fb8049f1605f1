"""An assignment's named mistakes, parted into those that public checks use and the rest."""

import ast
import re
from pathlib import Path

import yaml

from linclass.authoring.release.master import Master
from linclass.model.errors import UserError

# A string of this form in a test is the name of a mistake.
_MISTAKE_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)+")
_GENERAL = {"wrong-sign", "flipped-classes"}


def split_hints(master: Master, path: Path) -> tuple[dict[str, str], dict[str, str]]:
    try:
        hints = yaml.safe_load(path.read_bytes()) or {}
        hints = {name: " ".join(text.split()) for name, text in hints.items()}
    except (yaml.YAMLError, AttributeError) as error:
        raise UserError(f"{path} should map each mistake's name to its hint.") from error
    public, hidden = _mistakes_named(master, hidden=False), _mistakes_named(master, hidden=True)
    if unknown := (public | hidden) - hints.keys() - _GENERAL:
        raise UserError(f"{path} has no hint for {', '.join(sorted(unknown))}.")
    return (
        {name: text for name, text in hints.items() if name in public},
        {name: text for name, text in hints.items() if name not in public},
    )


def _mistakes_named(master: Master, hidden: bool) -> set[str]:
    return {
        node.value
        for question in master.autograded
        for source in question.test_sources(hidden)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and _MISTAKE_NAME.fullmatch(node.value)
    }
