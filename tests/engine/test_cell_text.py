"""A cell that is cut up as text has the statements that its syntax tree has."""

import ast
import dis

from hypothesis import example, given, settings
from hypothesis import strategies as st

from linclass.common.syntax import codes_in
from linclass.executor.worker.cells import CompiledCell

PIECES = [
    *("", "  ", "# note", "  # note", "x = 1", "x, y = 1, 2", "x += 1", "x[0] = 1", "x: int = 1"),
    *("x", "x == 1", "x, y", "*x, y", "f(x=1)", "(x\n+ 1)", "f(\nx\n)", "x = [\n    1,\n]", "x;"),
    *("x = 1; y = 2", "x = 1 + \\\n2", "'text'", 's = """\nx = 1\n"""', "await x", "iffy", "del x"),
    *("if x:\n    y\nelse:\n    z", "for x in y:\n\ty\n# note\n\tz", "elsewhere = 1", "import x"),
    *("try:\n    x\nexcept y:\n    z\nfinally:\n    z", "@x\ndef f(): pass", "class A: pass"),
    *("def f():\n    x\n\n    return y", "with x:\n    y", "plt.plot(x)", "print(x)", "x = '#'"),
    *("lambda: 1", "x if y else z", "  x", "else:", ")", "x\ry", "match x:\n    case 1: y"),
]


def meaning(source, **options):
    try:
        cell = CompiledCell(source, source, **options)
        return [
            (
                one.line,
                one.has_result,
                ast.dump(one.node),
                [
                    (step.opname, step.argrepr.partition(" at ")[0], step.starts_line)
                    for code in codes_in(one.code())
                    for step in dis.get_instructions(code)
                ],
            )
            for one in cell.statements
        ]
    except SyntaxError:
        return None


@settings(derandomize=True, max_examples=600, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=4).map("\n".join))
@example("  # note\nx = 1\nx")
def test_text_and_tree_compile_alike(source):
    assert meaning(source, may_skip_the_tree=True) == meaning(source)


def test_an_ordinary_answer_needs_no_tree():
    source = "# mine\ndef f(x):\n    return x\n\ny = f(\n    1\n)\ny\n"
    cell = CompiledCell(source, source, may_skip_the_tree=True)
    assert len(cell.statements) == 3 and "tree" not in vars(cell)


def test_a_long_cell_is_held_in_no_more_text_than_its_own():
    source = "x = 1\n" * 5000
    cell = CompiledCell(source, source, may_skip_the_tree=True)
    assert len(cell.statements) == 5000
    assert sum(len(one.text) for one in cell.statements) <= len(source)
