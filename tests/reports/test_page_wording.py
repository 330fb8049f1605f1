"""What the pages call things, and how often they say it."""

from msgspec.structs import replace

from review_support import entry, store_class


def test_a_page_explains_stand_ins_once_and_names_them_on_each_question(tmp_path):
    ann = entry("ann", "Words.")
    first, second = ann.record.questions
    ann.record.questions = [
        replace(first, stand_ins=("p1",)),
        replace(second, stand_ins=("p1", "p2"), put_back=("train",)),
    ]
    pages = store_class(tmp_path / "results", [ann, entry("bob", "Words.")]) / "feedback"
    page = (pages / "ann.html").read_text("utf-8")
    assert page.count("does not cost you again") == 1
    assert "Graded with our answer to p1." in page
    assert "Graded with our answers to p1 and p2." in page
    assert page.count("An earlier cell of yours changes <code>train</code>.") == 1
    assert "with our answer" not in (pages / "bob.html").read_text("utf-8")
