"""Evidence of copying, for a person to judge. It changes no score."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from linclass.grades.joining.kept_work import same_content
from linclass.grades.likeness import texts
from linclass.grades.likeness.groups import has_own_text
from linclass.grades.likeness.passages import MODEL, Repeat, repeats
from linclass.grades.likeness.texts import Span, Text
from linclass.grades.manual.identity import counted_by_owner
from linclass.model.record import Assignment, Entry, Results

Kind = Literal["identical", "shared", "model"]

_LARGEST_RING = 20  # in a small class, more than half may share an answer that nobody was given


class Excerpt(Struct, frozen=True):
    owner: str  # empty for our model answer
    part: str  # a manual question's name, "code", "comments" or "other writing"
    text: str
    spans: tuple[Span, ...]  # where the shared passages start and end

    def pieces(self) -> Iterator[tuple[str, bool]]:
        """The whole text, and for each piece whether it is shared."""
        edges = [0, *(edge for span in self.spans for edge in span), len(self.text)]
        for number, (start, end) in enumerate(zip(edges, edges[1:], strict=False)):
            if start < end:
                yield self.text[start:end], number % 2 == 1


class Match(Struct, frozen=True):
    left: Excerpt
    right: Excerpt  # the order says nothing about who copied from whom


class Finding(Struct, frozen=True):
    kind: Kind
    owners: tuple[str, ...]  # as in `counted_by_owner`
    matches: tuple[Match, ...]


def find_copying(results: Results) -> list[Finding]:
    """Identical submissions first, and then the findings with the longest shared passages."""
    entries, assignment = counted_by_owner(results), results.assignment
    found, teams = _repeats(assignment, entries), _teams(results, entries)
    rank = {owner: position for position, owner in enumerate(entries)}

    def are_apart(owners: Iterable[str]) -> bool:
        return not set.intersection(*(teams[owner] for owner in owners))

    has_repeat = {text.owner for one in found for text in (one.origin, one.text)}
    twins = list(filter(are_apart, _identical(assignment, entries, has_repeat)))
    for number, owners in enumerate(twins):  # what they share is listed only once
        for owner in owners:
            teams[owner].add(number)
    by_owners: dict[tuple[Kind, tuple[str, ...]], list[Repeat]] = defaultdict(list)
    for repeat in found:
        if repeat.origin.owner == MODEL:
            by_owners["model", (repeat.text.owner,)].append(repeat)
    for ring in _rings([repeat for repeat in found if repeat.origin.owner != MODEL]):
        members = {text.owner for repeat in ring for text in (repeat.origin, repeat.text)}
        if are_apart(members):
            by_owners["shared", tuple(sorted(members, key=rank.__getitem__))] += ring
    findings = [Finding(*key, tuple(map(_match, shared))) for key, shared in by_owners.items()]
    findings.sort(key=_shared_length, reverse=True)
    return [_identical_finding(owners, entries) for owners in twins] + findings


def _repeats(assignment: Assignment, entries: Mapping[str, Entry]) -> list[Repeat]:
    questions = assignment.manual_questions
    handout = "\n\n".join([assignment.handout, *(question.prompt for question in questions)])
    prose = [texts.comments(MODEL, assignment.model_code)]
    model_code = [assignment.model_code]
    for question in questions:
        if question.model_answer.startswith("```python\n"):
            model_code.append(question.model_answer.replace("```python", "").replace("```", ""))
        else:
            prose.append(texts.prose(MODEL, question.name, question.model_answer))
    code = [texts.code(MODEL, "\n".join(model_code))]
    for owner, entry in entries.items():
        prose += texts.prose_of(owner, entry.record)
        code.append(texts.code(owner, texts.code_of(entry.record)))
    # Without the released notebook, only the class can show what was handed out.
    knows_handout = assignment.handout or not any(one.record.code for one in entries.values())
    most = max(len(entries) / 2, _LARGEST_RING if knows_handout else 1)
    given_prose = [texts.prose("", "", handout, limit=None)]
    given_code = [texts.code("", paragraph) for paragraph in handout.split("\n\n")]
    return repeats(prose, given_prose, most) + repeats(code, given_code, most)


def _teams(results: Results, entries: Mapping[str, Entry]) -> dict[str, set[Hashable]]:
    """For each owner, the attempts that any of its students had a part in."""
    attempts: dict[str, set[Hashable]] = defaultdict(set)
    for entry in results.entries:
        attempt = entry.history.attempt if entry.history else entry.attempt
        for student in attempt.students:
            attempts[student.id].add(attempt.file)
    return {
        owner: set[Hashable]().union(*(attempts[one.id] for one in entry.attempt.students))
        for owner, entry in entries.items()
    }


def _identical(
    assignment: Assignment, entries: Mapping[str, Entry], has_repeat: set[str]
) -> list[tuple[str, ...]]:
    """The same files, or all the same text where that is more than chance could give."""
    by_text: dict[Hashable, list[str]] = defaultdict(list)
    for owner, entry in entries.items():
        record = entry.record
        written = [(name, a.text, a.code) for name, a in record.manual.items() if has_own_text(a)]
        if written or record.score > 0 or (record.code and assignment.handout):
            by_text[(record.code, *written)].append(owner)
    twins = []
    for owners in by_text.values():
        by_files: dict[str, list[str]] = defaultdict(list)
        is_telling = entries[owners[0]].record.code and has_repeat.issuperset(owners)
        for owner in owners:
            history = entries[owner].history
            files = same_content(history.work) if history else ""
            by_files["" if is_telling else files or owner].append(owner)
        twins += [tuple(same) for same in by_files.values() if len(same) > 1]
    return twins


def _identical_finding(owners: tuple[str, ...], entries: Mapping[str, Entry]) -> Finding:
    record = entries[owners[0]].record
    parts = {name: answer.text for name, answer in record.manual.items() if has_own_text(answer)}
    parts[texts.CODE] = texts.code_of(record)
    matches = (
        Match(*(Excerpt(owner, part, text, ((0, len(text)),)) for owner in owners[:2]))
        for part, text in parts.items()
        if text
    )
    return Finding("identical", owners, tuple(matches))


def _rings(found: Sequence[Repeat]) -> Iterable[list[Repeat]]:
    """The repeats that are linked through their texts."""
    parents: dict[Text, Text] = {}

    def root(text: Text) -> Text:
        while (parent := parents.get(text, text)) is not text:
            parents[text] = text = parents.get(parent, parent)
        return text

    for repeat in found:
        parents[root(repeat.text)] = root(repeat.origin)
    rings: dict[Text, list[Repeat]] = defaultdict(list)
    for repeat in found:
        rings[root(repeat.text)].append(repeat)
    return rings.values()


def _match(repeat: Repeat) -> Match:
    sides = repeat.origin, repeat.text
    return Match(*(Excerpt(s.owner, s.part, s.text, s.spans_of(repeat.phrases)) for s in sides))


def _shared_length(finding: Finding) -> int:
    return sum(end - start for match in finding.matches for start, end in match.right.spans)
