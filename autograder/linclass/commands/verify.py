"""`linclass verify`."""

import click

from linclass.authoring.course import find_course
from linclass.authoring.proof.verification import verify_release
from linclass.authoring.release.assemble import build_release
from linclass.authoring.seeds import term_seed
from linclass.executor.cores import available_cores
from linclass.executor.engine.pool import Engine

_USUAL_SEEDS = (0, 1, 2)


def verify(
    names: tuple[str, ...], seeds: tuple[int, ...], questions: tuple[str, ...], jobs: int | None
) -> int:
    course = find_course()
    selected, problems = course.select(names), 0
    with Engine() as engine:
        engine.start()
        for name in selected:
            chosen = list(dict.fromkeys(seeds or (*_USUAL_SEEDS, term_seed(course, name))))
            for seed in chosen:
                proof = verify_release(
                    engine,
                    build_release(course, name, seed),
                    jobs or available_cores(),
                    only=questions,
                    is_first_seed=seed == chosen[0],
                )
                click.echo(f"{name}, seed {seed}:")
                for start, lines in (
                    ("", proof.findings),
                    ("Note: ", proof.notes),
                    ("FAILED ", proof.problems),
                ):
                    for line in lines:
                        click.echo(f"  {start}{line}")
                problems += len(proof.problems)
    click.echo(f"{problems} problems." if problems else "Every answer got its verdict.")
    return 1 if problems else 0
