"""report.html: one page about the whole class, for staff."""

from collections.abc import Mapping

from markupsafe import Markup

from linclass.grades.manual.merge import Merge
from linclass.model.record import Results
from linclass.reports import analysis
from linclass.reports.changes import Regrade
from linclass.reports.file_names import manual_paths
from linclass.reports.suspect_tests import replaced_files, suspect_tests
from linclass.reports.templating import template


def class_report(
    results: Results, merge: Merge, regrade: Regrade | None, paths: Mapping[str, str]
) -> str:
    assignment, totals = results.assignment, merge.totals
    link = Markup('<a href="{}"><bdi>{}</bdi></a>')
    return template("report").render(
        assignment=assignment,
        merge=merge,
        totals=totals,
        regrade=regrade,
        links={t.owner: link.format(paths[t.owner], t.label) for t in totals},
        graded=sum(total.entry.record.status == "graded" for total in totals),
        late=sum(total.is_late for total in totals),
        uncounted=[entry for entry in results.entries if not entry.attempt.counted],
        distributions=_distributions(merge),
        questions=analysis.question_figures(assignment, totals),
        titles={question.name: question.title for question in assignment.questions},
        interruptions=analysis.interruptions(totals),
        suspects=suspect_tests(totals),
        replaced=replaced_files(totals),
        mistakes=analysis.common_mistakes(totals),
        manual=[
            (
                item,
                manual_paths(item.name)[0],
                sum(t.current(item.name) is not None for t in totals),
            )
            for item in (totals[0].worth.manual.values() if totals else assignment.manual_questions)
        ],
    )


def _distributions(merge: Merge) -> list[tuple[str, analysis.Distribution]]:
    if not merge.totals:
        return []
    first = merge.totals[0]
    autograded = [score for t in merge.totals if (score := t.autograded) is not None]
    whole = [score for t in merge.totals if (score := t.score(autograded_only=False)) is not None]
    found = {"Autograded score": analysis.distribution(autograded, first.autograded_possible)}
    if first.questions or whole != [round(score, 6) for score in autograded]:
        found["Total"] = analysis.distribution(whole, first.possible(autograded_only=False))
    return [(title, figures) for title, figures in found.items() if figures]
