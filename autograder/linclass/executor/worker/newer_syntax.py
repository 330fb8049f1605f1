"""Code that is valid only in a newer Python than ours. LibCST knows every version's grammar."""

from typing import Any


class NewerSyntax(SyntaxError):
    """Valid for the student, and we cannot run it."""


def _parse(source: str) -> Any:
    import libcst  # here, since it takes longer to load than a notebook takes to grade

    try:
        return libcst.parse_module(source)
    except Exception:  # its errors share no base class
        return None


def is_valid_in_newer_python(source: str) -> bool:
    """For source that our own Python refuses."""
    return _parse(source) is not None


def in_older_syntax(source: str) -> str | None:
    """The same program without the newer forms that we know. None if no Python takes it."""
    if (module := _parse(source)) is None:
        return None
    import libcst as cst

    def call(function: str, *arguments: str) -> str:
        return f"__import__('builtins').{function}({', '.join(arguments)})"

    def joined(parts: Any, start: str, end: str) -> str:
        return f"''.join([{', '.join(piece(part, start, end) for part in parts)}])"

    def piece(part: Any, start: str, end: str) -> str:
        if isinstance(part, cst.FormattedStringText):
            # The added character keeps a closing quote or backslash from ending the literal.
            return f"{start}{part.value}_{end}[:-1]"
        code = module.code_for_node(part.expression)
        conversion = part.conversion or ("r" if part.equal and part.format_spec is None else "")
        value = f"({code})"
        if conversion:
            value = call({"r": "repr", "s": "str", "a": "ascii"}[conversion], value)
        text = call("format", value, joined(part.format_spec or (), start, end))
        return f"{code + module.code_for_node(part.equal)!r} + {text}" if part.equal else text

    class Older(cst.CSTTransformer):
        def leave_FormattedString(self, old: Any, new: Any) -> Any:
            return cst.parse_expression(f"({joined(new.parts, new.start, new.end)})")

        def visit_ConcatenatedString(self, node: Any) -> bool:
            return False  # its parts will no longer be literals

        def leave_ConcatenatedString(self, old: Any, new: Any) -> Any:
            left, right = (module.code_for_node(part.visit(self)) for part in (new.left, new.right))
            return cst.parse_expression(f"({left} + {right})")

        def leave_FunctionDef(self, old: Any, new: Any) -> Any:
            if new.type_parameters is None:
                return new
            return new.with_changes(type_parameters=None).visit(Unannotated())

        def leave_TypeAlias(self, old: Any, new: Any) -> Any:
            return cst.Assign([cst.AssignTarget(new.name)], cst.Name("object"))

    class Unannotated(cst.CSTTransformer):
        def leave_Annotation(self, old: Any, new: Any) -> Any:
            return new.with_changes(annotation=cst.Name("object"))

    try:
        return module.visit(Older()).code
    except Exception:
        return source
