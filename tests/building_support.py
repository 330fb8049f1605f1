"""Editing a course copy, and grading notebooks against what it builds."""

from linclass.authoring.proof.trial import trial


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def text_of(notebook):
    return "\n".join("".join(cell["source"]) for cell in notebook["cells"])


def graded(engine, release, *notebooks):
    """One record for each notebook."""
    with trial(engine, release) as grade:
        return list(grade({f"{n:03}": notebook for n, notebook in enumerate(notebooks)}).values())


def scores(record):
    assert record.status == "graded", record.reason
    return {question.name: round(question.score, 6) for question in record.questions}
