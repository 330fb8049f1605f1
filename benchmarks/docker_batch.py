"""A class of 300 in one container, against the same class without one. It needs Docker."""

import statistics
import tempfile
from pathlib import Path

import click
from classes import SimulatedClass
from measure import CORES, seconds

from linclass.authoring.course import own_course

TARGET = 1.5


@click.command()
@click.argument("names", nargs=-1)
@click.option("--size", default=300, help="Students in the class.")
@click.option("--repeats", default=3, help="Runs of which each time is the median.")
@click.option("--seed", default=2027, help="The term's seed.")
def main(names: tuple[str, ...], size: int, repeats: int, seed: int) -> None:
    """Time the assignments NAMES, or all of them."""
    ratios = []
    with tempfile.TemporaryDirectory() as root:
        for name in own_course().select(names):
            group = SimulatedClass(name, size, seed, Path(root))
            # Once each, untimed, to build the image and fill the disk cache.
            group.grade(group.notebooks[0])
            seconds([*group.grade_command(group.notebooks[0]), "--docker"])
            pairs = [_both_ways(group) for _ in range(repeats)]
            native, docker = map(statistics.median, zip(*pairs, strict=True))
            ratios.append(docker / native)
            print(
                f"{name}, {size} students on {CORES} cores: {native:.1f} s directly, "
                f"{docker:.1f} s in a container, {ratios[-1]:.2f}x",
                flush=True,
            )
    if max(ratios) > TARGET:
        raise SystemExit(f"The container took more than {TARGET}x the time.")


def _both_ways(group: SimulatedClass) -> tuple[float, float]:
    grades = group.results / "final_grades.csv"
    native, expected = group.grade(), grades.read_bytes()
    docker = seconds([*group.grade_command(), "--docker"])
    if grades.read_bytes() != expected:
        raise SystemExit(f"The container gave other scores on {group.name}.")
    return native, docker


if __name__ == "__main__":
    main()
