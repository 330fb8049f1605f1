"""docs/checks.md covers the whole library, and its examples do what it says."""

import ast
import inspect
import re
import sys

import pytest

from linclass import checks
from support import REPOSITORY

PAGE = (REPOSITORY / "docs/checks.md").read_text("utf-8")


def test_every_name_that_the_course_imports_is_public():
    sources = [*REPOSITORY.glob("solutions/*/*.py"), *REPOSITORY.glob("solutions/*/*.md")]
    text = "\n".join(path.read_text("utf-8") for path in sources)
    imports = re.findall(r"from checks import (?:\([^)]*\)|.*)", text)
    names = {alias.name for line in imports for alias in ast.parse(line).body[0].names}
    assert {"Answer", "Mistake"} <= names <= set(checks.__all__)


@pytest.mark.parametrize("name", checks.__all__)
def test_every_public_name_method_and_argument_is_documented(name):
    assert re.search(rf"`(grader = )?{name}\b", PAGE)
    value = getattr(checks, name)
    for method, function in vars(value).items() if inspect.isclass(value) else ():
        if not method.startswith("_"):
            listed = re.search(rf"\| `\.{method}\((.*?)\)`", PAGE)
            signature = inspect.signature(function).parameters.values()
            parameters = {p.name for p in signature if p.kind != p.VAR_KEYWORD} - {"self"}
            assert listed and set(re.findall(r"\w+", listed[1])) == parameters, method


def test_every_public_attribute_is_documented():
    for item in (checks.Answer(x=1), checks.Failure("value", "")):
        for name in vars(item):
            assert name.startswith("_") or f"`.{name}`" in PAGE


def test_the_examples_pass_or_fail_as_the_page_says(monkeypatch):
    monkeypatch.setitem(sys.modules, "checks", checks)
    examples, namespace = re.findall(r"```python\n(.*?)```", PAGE, re.S), {}
    assert len(examples) > 5
    for example in examples:
        *steps, last = (ast.unparse(statement) for statement in ast.parse(example).body)
        exec("\n".join(steps), namespace)
        if message := example.partition("# Failure: ")[2].strip():
            with pytest.raises(checks.Failure, match=re.escape(message)):
                exec(last, namespace)
        else:
            exec(last, namespace)
