"""For each manual question, pages with its rubric and every student's answer."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence

from linclass.grades.decisions.state import Decisions
from linclass.grades.manual.totals import Total
from linclass.model.record import Assignment, ManualAnswer
from linclass.reports.file_names import ANSWERS_PER_PAGE, manual_paths
from linclass.reports.templating import template


def manual_pages(
    assignment: Assignment, totals: Sequence[Total], owners: Collection[str] | None = None
) -> Iterator[tuple[str, str]]:
    """With `owners`, only the pages that show one of them."""
    starts = range(0, len(totals) or 1, ANSWERS_PER_PAGE)
    records = [total.entry.record for total in totals]
    own_other_lines = without_common_lines([r.other_writing or ManualAnswer() for r in records])
    decisions = totals[0].decisions if totals else Decisions()
    for question in assignment.manual_questions:
        # Here, so that an assignment with no manual question does not load a Markdown parser.
        from linclass.reports.markdown import course_html

        texts = question.prompt, question.rubric, question.model_answer
        prompt, rubric, model_answer = map(course_html, texts)
        paths = manual_paths(question.name, len(totals))
        own_lines = without_common_lines([record.manual.get(question.name) for record in records])
        for path, start in zip(paths, starts, strict=True):
            shown = totals[start : start + ANSWERS_PER_PAGE]
            if owners is not None and not any(total.owner in owners for total in shown):
                continue
            page = template("manual").render(
                assignment=assignment.title,
                question=question,
                prompt=prompt,
                rubric=rubric,
                items=decisions.rubric(question).values(),
                most=decisions.points(question),
                ruling=decisions.ruling(question.name),
                model_answer=model_answer,
                totals=shown,
                first=start + 1,
                size=len(totals),
                path=path,
                paths=paths,
                own_lines=own_lines,
                own_other_lines=own_other_lines,
            )
            yield path, page


def without_common_lines(answers: Sequence[ManualAnswer | None]) -> Callable[[str], str]:
    """A line that most of the class has was handed out to them."""
    texts = [answer.nearby for answer in answers if answer]
    uses = Counter(line for text in texts for line in set(map(str.strip, text.split("\n"))))
    common = {line for line, count in uses.items() if count > max(len(texts) / 2, 1)}
    return lambda text: "\n".join(
        line for line in text.split("\n") if line.strip() not in common
    ).strip()
