"""What students are given besides the zip's files, and which is no part of their work."""

import re

NOTEBOOK_LIBRARY = "checks_notebook.py"
README_MARK = b"<!-- This page came with the assignment. -->"

# The first cell of a stand-alone notebook: these comments, and one line around a gzipped script.
UNPACK_COMMENTS = (
    "# @title Set up: run this cell first, and after every restart\n",
    "# It installs the packages that are missing, and unpacks the data and the checks.\n",
)
UNPACK_START = 'exec(__import__("gzip").decompress(__import__("base64").b64decode("'
UNPACK_END = '")), {})'
UNPACK_LINE = re.compile(f"{re.escape(UNPACK_START)}([A-Za-z0-9+/=]*){re.escape(UNPACK_END)}")
# At the end of the next code cell, where a student who skips the folded one gets an error.
UNPACK_REMINDER = '\n# "No module named ..."? First run the folded "Set up" cell at the very top.'


def without_unpacking(source: str) -> str:
    """It does nothing in a grader, so it need not be compiled, shown or compared."""
    source = source.replace(UNPACK_REMINDER, "")
    if UNPACK_START not in source:
        return source
    for comment in UNPACK_COMMENTS:
        source = source.replace(comment, "")
    return UNPACK_LINE.sub("", source)
