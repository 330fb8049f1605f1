"""One notebook or script of a submission, as far as its code shows without running it."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from linclass.submissions.notebook import Notebook

_BLANK = re.compile(r"""(?<![\["'\w.])\.\.\.(?![\w"'.])""")
_NOT_CODE = ("#", "%", "!", "get_ipython(")
_EXPORTED_PROSE = re.compile(r'(?:\A|\n\n)r?""".*?(?:"""|\Z)', re.S)  # as Colab writes Markdown
_STATEMENT_START = re.compile(r"\n(?=\w)")
_DEFINITION = re.compile(r"(?:def|class) +(\w+)|([\w, ]+)(?::[^=\n]*)?=(?!=)")


def code_lines(code: str) -> tuple[str, ...]:
    """Without what an export to a script changes."""
    lines = (line.rstrip() for line in code.split("\n"))
    return tuple(line for line in lines if line and not line.lstrip().startswith(_NOT_CODE))


@dataclass(eq=False)
class Candidate:
    path: PurePosixPath
    notebook: Notebook
    is_script: bool

    @cached_property
    def lines(self) -> tuple[str, ...]:
        code = self.notebook.code
        return code_lines(_EXPORTED_PROSE.sub("\n", code) if self.is_script else code)

    @cached_property
    def answers(self) -> dict[str, str]:
        """The statement that last sets each name, of those with no `...` left in them."""
        statements = _STATEMENT_START.split("\n".join(self.lines))
        return {
            name: statement
            for statement in statements
            if (found := _DEFINITION.match(statement)) and not _BLANK.search(statement)
            for name in re.findall(r"\w+", found[1] or found[2])
        }

    @cached_property
    def looks_blank(self) -> bool:
        """Whether each of otter's answer cells still has a `...`."""
        cells = [cell for cell in self.notebook.cells if cell.is_answer and cell.kind == "code"]
        return bool(cells) and all(_BLANK.search(cell.source) for cell in cells)
