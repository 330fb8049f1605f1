"""The benchmarks of docs/benchmarks.md. `make bench` runs them all in a clean environment."""

import csv
import functools
import os
import statistics
import sys
import tempfile
from pathlib import Path

import click
import labs
import rivals
from classes import SimulatedClass
from kernel_checks import check_seconds
from measure import BIN, CORES, ENVIRONMENT, median_of, run, seconds, seconds_and_megabytes
from plot import plot_throughput

import review
from linclass.authoring.course import own_course
from linclass.authoring.release.notebooks import notebook_bytes, otter_master

HERE = Path(__file__).resolve().parent
CLASS_SIZE = 300
CASES = (
    *("throughput", "labs", "loop", "memory", "limit", "scale", "rerun", "check", "build"),
    *("week", "review", "docker", "nbgrader"),
)


class Benchmarks:
    def __init__(self, root: Path, seed: int, sample: int, repeats: int, names: list[str]) -> None:
        self.repeats = repeats
        self.root, self.seed, self.sample = root, seed, sample
        self.groups = [SimulatedClass(name, CLASS_SIZE, seed, root) for name in names]
        self.first = self.groups[0]
        # Once each, untimed, to fill the disk cache and matplotlib's font cache.
        self.first.grade(self.first.notebooks[0])
        run(rivals.otter_run_command(self.first, self.first.notebooks[0]))

    def throughput(self) -> None:
        times, right = {}, []
        for group in self.groups:
            all_right = median_of(self.repeats, functools.partial(group.grade, group.right))
            mixed = median_of(self.repeats, group.grade)
            otter = rivals.otter_run(group, self.sample) * CLASS_SIZE
            times[group.name] = otter, mixed
            right.append(otter / all_right)
            print(
                f"{group.name}: otter run {otter / CLASS_SIZE:.2f} s each; "
                f"300 right in {all_right:.1f} s, {right[-1]:.0f}x; "
                f"300 simulated in {mixed:.1f} s, {otter / mixed:.0f}x"
            )
        mean = statistics.geometric_mean(otter / ours for otter, ours in times.values())
        print(
            f"geometric mean: right {statistics.geometric_mean(right):.0f}x, simulated {mean:.0f}x"
        )
        if len(times) > 1:
            plot_throughput(times, HERE.parent / "docs/images/throughput.png")

    def labs(self) -> None:
        for name in labs.LABS:
            print(labs.compare(name, self.root / name, self.sample))

    def loop(self) -> None:
        group = self.first
        options = ["--jobs", 1]
        without = seconds([*group.grade_command(*group.notebooks[:20]), *options])
        loops = {"only adds to a total": "turns += 1", "reads its count": "turns += 1 + turns % 2"}
        for kind, body in loops.items():
            paths = *group.notebooks[:20], group.with_an_endless_loop(body)
            added = seconds([*group.grade_command(*paths), *options]) - without
            print(f"an endless loop that {kind} adds {added:.1f} s on one core")

    def memory(self) -> None:
        peaks = (seconds_and_megabytes([*one.grade_command(), "--jobs", 2]) for one in self.groups)
        print(f"peak with two jobs: {max(memory for _, memory in peaks):.0f} MB")

    def review(self) -> None:
        print(review.summary(review.next_answer_times(self.root)))

    def limit(self) -> None:
        for group in self.groups:
            # One job, and the cost of 200 further submissions, so that start-up drops out.
            few, many = (
                seconds([*group.grade_command(*group.notebooks[:count]), "--jobs", 1])
                for count in (20, 220)
            )
            ours = (many - few) / 200
            bare = [sys.executable, HERE / "bare_limit.py", group.folder / "student"]
            drawn = float(run([*bare, "drawn", *group.notebooks[20:50]]))
            skipped = float(run([*bare, "skipped", *group.notebooks[20:220]]))
            print(
                f"{group.name}: {ours * 1000:.0f} ms each; bare {drawn * 1000:.0f} ms "
                f"({ours / drawn:.2f}x), without plots {skipped * 1000:.0f} ms "
                f"({ours / skipped:.2f}x)"
            )

    def scale(self) -> None:
        large = SimulatedClass(self.first.name, 10 * CLASS_SIZE, self.seed, self.root)
        usual = median_of(self.repeats, lambda: seconds([*self.first.grade_command(), "--jobs", 2]))
        long, memory = seconds_and_megabytes([*large.grade_command(), "--jobs", 2])
        print(f"3,000 in {long:.0f} s, {long / usual:.1f}x the time of 300; peak {memory:.0f} MB")

    def rerun(self) -> None:
        group, late = self.first, self.first.notebooks[-1]
        cold = median_of(self.repeats, lambda: group.grade(late))
        otter = median_of(self.repeats, lambda: seconds(rivals.otter_run_command(group, late)))
        print(f"one cold submission: {cold:.2f} s; otter run {otter:.2f} s")
        first = group.grade()
        again = median_of(self.repeats, lambda: group.grade(fresh=False))
        added = self.root / "late.ipynb"
        added.write_bytes(late.read_bytes().replace(b"Simulated student", b"Late student"))
        with_late = group.grade(group.submissions, added, fresh=False)
        print(f"first run {first:.1f} s; unchanged {again:.2f} s; one added {with_late:.2f} s")

    def check(self) -> None:
        os.environ.update(ENVIRONMENT)
        waits = [wait for group in self.groups for wait in check_seconds(group)]
        print(f"grader.check: median {statistics.median(waits):.3f} s, slowest {max(waits):.3f} s")

    def build(self) -> None:
        commands = []
        for group in self.groups:
            master = group.folder / "solution/master.ipynb"
            files = [
                path.name for path in master.parent.iterdir() if path.suffix in (".py", ".csv")
            ]
            config = {"files": files, "init_cell": False, "tests": {"ok_format": False}}
            master.write_bytes(notebook_bytes(otter_master(group.release.master, config)))
            commands.append(
                [BIN / "otter", "assign", master, group.folder / "dist", "--no-run-tests"]
            )
        names = [group.name for group in self.groups]
        build = [BIN / "linclass", "build", *names, "--no-lectures", "-o", self.root / "build"]
        ours = median_of(self.repeats, lambda: seconds(build))
        otter = median_of(self.repeats, lambda: seconds(*commands))
        print(
            f"linclass build {ours:.1f} s; otter assign --no-run-tests, each in turn, {otter:.1f} s"
        )

    def week(self) -> None:
        group = SimulatedClass(self.first.name, 1500, self.seed, self.root)
        group.grade()
        sheet = group.results / "manual_scores.csv"
        rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
        scores = {item.name: 1 for item in group.release.master.questions if item.manual}
        with sheet.open("w", newline="", encoding="utf-8") as text:
            writer = csv.DictWriter(text, list(rows[0]))
            writer.writeheader()
            writer.writerows({**row, **scores} for row in rows)
        gradebook = self.root / "gradebook.csv"
        gradebook.write_text("id,Homework\n" + "".join(f"{row['id']},\n" for row in rows))
        merge = seconds([BIN / "linclass", "report", group.results])
        options = ["--gradebook", gradebook, "--column", "Homework", "-o", self.root / "filled.csv"]
        export = seconds([BIN / "linclass", "export", group.results, *options])
        print(f"1,500 students: merging {merge:.1f} s; export {export:.1f} s")

    def docker(self) -> None:
        if not rivals.has_docker():
            return print("skipped: no Docker engine answers")
        image = os.environ.get("LINCLASS_BASE_IMAGE", "ubuntu:22.04")
        for label, stock in (("otter's executor", True), ("ours", False)):
            each = rivals.otter_grade(self.first, self.sample, image, stock)
            print(f"otter grade with {label}: {each:.2f} s each")

    def nbgrader(self) -> None:
        # It brings JupyterLab, which would slow otter down, so it has an environment of its own.
        environment = self.root / "nbgrader-venv"
        run([sys.executable, "-m", "venv", environment])
        pins = own_course().root / "requirements.txt"
        run([environment / "bin/pip", "install", "-r", pins, "nbgrader"])
        each = rivals.nbgrader(self.first, self.sample, environment / "bin/nbgrader")
        print(f"nbgrader autograde: {each:.2f} s each")


@click.command()
@click.argument("cases", nargs=-1, type=click.Choice(CASES))
@click.option("--sample", default=6 * CORES, help="Notebooks for the slower graders.")
@click.option("--repeats", default=3, help="Runs of which each time is the median.")
@click.option("--seed", default=2027, help="The term's seed.")
@click.option("--only", multiple=True, help="An assignment; by default, all.")
def main(
    cases: tuple[str, ...], sample: int, repeats: int, seed: int, only: tuple[str, ...]
) -> None:
    with tempfile.TemporaryDirectory() as root:
        benchmarks = Benchmarks(Path(root), seed, sample, repeats, own_course().select(only))
        for case in cases or CASES:
            print(f"== {case} ({CORES} cores)", flush=True)
            getattr(benchmarks, case)()


if __name__ == "__main__":
    main()
