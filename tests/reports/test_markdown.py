"""Students' Markdown on pages."""

from linclass.reports.markdown import student_html


def test_prices_are_not_a_formula():
    html = student_html("A test costs $50 and a missed cancer $9000, so $t = 2$.")
    assert "$50 and a missed cancer $9000" in html and html.count("<math") == 1


def test_a_formula_may_start_with_a_number():
    assert student_html("Both $2x$ and $3 + y $ are formulas, as is $4$.").count("<math") == 3
