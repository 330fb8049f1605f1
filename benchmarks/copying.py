"""False and missed findings of the copying list, and its speed, on simulated classes.

python benchmarks/copying.py ASSIGNMENT FIRST_SEED

The assignment's w02 must be a written question.
"""

import inspect
import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable

from msgspec.structs import replace

from linclass.authoring.course import own_course
from linclass.authoring.demo.writing import expanded
from linclass.authoring.master import code as unusual_code
from linclass.authoring.proof.catalog import read_catalog
from linclass.authoring.proof.simulated_class import simulated_notebook
from linclass.authoring.release.assemble import build_release
from linclass.grades.likeness.copying import find_copying
from linclass.grades.likeness.groups import groups_of
from linclass.grades.manual.identity import counted_by_owner
from linclass.model.record import Attempt, Entry, ManualAnswer, Record, Results, Student

CLASSES = {30: 10, 400: 2, 1500: 1}  # how many of each size
FORMULA = (
    "[With 400 features|Since there are so many columns|Out of hundreds of random features"
    "|Because we tried 400 of them], [some|a few|several|about ten] [will match|line up with"
    "|are correlated with|happen to predict] the [classes|labels|55 outcomes] [by chance|by luck"
    "|by pure coincidence|for no real reason]. [We picked them|They were chosen|The selection was "
    "made|top_features ranked them] [using all the rows|before the folds were made|on the whole "
    "data set|with the test rows included], so [the rows set aside are not new|information leaked "
    "into every fold|cross-validation is too optimistic|the held out rows already had a say]. "
    "[On new patients|For 1,000 more patients|With fresh data|In the future] [I would expect|we "
    "should get|the accuracy would be|it would score] [about 50%|roughly one half|no better than "
    "a coin|close to 0.5], [because|since|as] [the features are only noise|the pattern does not "
    "repeat|nothing real was learned|they are independent of the class]."
)
Writer = Callable[[random.Random], str]


def free_writer() -> Writer:
    """Each word is one that follows the last somewhere in the course's notebooks."""
    masters = (own_course().master_path(name).read_text("utf-8") for name in own_course().names)
    words = [word for master in masters for word in master.split() if word.strip(".,").isalpha()]
    after = defaultdict(list)
    for word, following in zip(words, [*words[1:], words[0]], strict=True):
        after[word].append(following)

    def write(chance: random.Random) -> str:
        text = [chance.choice(words)]
        for _ in range(chance.randint(40, 90)):
            text.append(chance.choice(after[text[-1]]))
        return " ".join(text)

    return write


def edited(text: str, share: float, chance: random.Random) -> str:
    words = text.split()
    for position in chance.sample(range(len(words)), round(share * len(words))):
        words[position] = chance.choice(words)
    return " ".join(words)


def plant(
    records: list[Record], model: str, write: Writer, chance: random.Random
) -> dict[str, set[int]]:
    """Changes some records, and says whose for each kind of copying."""
    free, planted = chance.sample(range(len(records)), 26), {}

    def share(kind: str, count: int, change: Callable[[str], str]) -> None:
        source, *copiers = members = [free.pop() for _ in range(count)]
        planted[kind] = set(members)
        for number in copiers or members:
            text = records[source].manual["w02"].text
            records[number].manual["w02"] = ManualAnswer(change(text))

    share("word for word", 2, str)
    share("10% of words changed", 2, lambda text: edited(text, 0.1, chance))
    share("25% of words changed", 2, lambda text: edited(text, 0.25, chance))
    share("first 30 words", 2, lambda text: " ".join([*text.split()[:30], write(chance)]))
    share("ring of five, word for word", 5, str)
    share("ring of ten, 5% changed", 10, lambda text: edited(text, 0.05, chance))
    share("model answer, 10% changed", 1, lambda _: edited(model, 0.1, chance))
    functions = inspect.getmembers(unusual_code, inspect.isfunction)
    sources = [inspect.getsource(function) for _, function in functions]
    source = chance.choice([source for source in sources if source.count("\n") >= 8])
    planted["one function"] = {free.pop(), free.pop()}
    for number in planted["one function"]:
        records[number].code += f"\n{source}"
    return planted


def main(name: str, first_seed: int) -> None:
    release, catalog = build_release(own_course(), name, 0), read_catalog(own_course(), name)
    handout = "\n\n".join("".join(cell["source"]) for cell in release.notebook["cells"])
    given = set(map(str.strip, handout.splitlines()))
    model_code = "\n".join(question.answer for question in release.master.autograded)
    assignment = replace(release.master.describe(), handout=handout, model_code=model_code)
    model = assignment.manual_questions[1].model_answer

    def record(write: Writer, chance: random.Random) -> Record:
        _, notebook = simulated_notebook(release, catalog, chance.randrange(10**9))
        cells = (cell for cell in notebook["cells"] if cell["cell_type"] == "code")
        lines = (line.rstrip() for cell in cells for line in cell["source"])
        code = "\n".join(line for line in lines if line.strip() not in given)
        manual = {"w02": ManualAnswer(write(chance)), "w03": ManualAnswer(writers["free"](chance))}
        return Record("graded", manual=manual, code=code)

    writers = {"free": free_writer(), "formula": lambda chance: expanded(FORMULA, chance)}
    for style, write in writers.items():
        for size, count in CLASSES.items():
            found, false = Counter[str](), Counter[str]()
            for seed in range(first_seed, first_seed + count):
                chance = random.Random(f"{style} {size} {seed}")
                records = [record(write, chance) for _ in range(size)]
                planted = plant(records, model, write, chance)
                attempts = (Attempt(str(n), (Student(str(n)),)) for n in range(size))
                results = Results(assignment, list(map(Entry, attempts, records)))
                started = time.process_time()
                findings = find_copying(results)
                groups_of(dict(enumerate(records)), "w02")
                seconds = time.process_time() - started
                entries = counted_by_owner(results)
                listed = [{int(entries[o].attempt.file) for o in one.owners} for one in findings]
                for kind, own in planted.items():
                    found[kind] += any(own <= members for members in listed)
                for finding, members in zip(findings, listed, strict=True):
                    if not any(members <= own for own in planted.values()):
                        false["+".join(sorted({m.right.part for m in finding.matches}))] += 1
            print(f"{count} simulated classes of {size}, {style} prose, {seconds:.1f} s of CPU")
            print(f"  found: {dict(found)}\n  findings that were not planted: {dict(false)}")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
