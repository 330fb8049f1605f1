"""Every check of `verify`, on one release of an assignment."""

from collections.abc import Collection

from linclass.authoring.proof.catalog import Catalog, catalog_of
from linclass.authoring.proof.faults import check_faults
from linclass.authoring.proof.invented import check_invented_values
from linclass.authoring.proof.shortcuts import check_shortcuts
from linclass.authoring.proof.trial import trial
from linclass.authoring.proof.verifier import Proof, Verifier, feedback
from linclass.authoring.proof.wrong_answers import check_mutants, check_wrong_answers
from linclass.authoring.release.assemble import Release
from linclass.executor.engine.pool import Engine
from linclass.model.errors import UserError


def verify_release(
    engine: Engine,
    release: Release,
    jobs: int,
    *,
    only: Collection[str] = (),
    is_first_seed: bool = True,
    sample: int | None = None,
) -> Proof:
    """`only` names the questions to try. `sample` limits the broken and the invented notebooks."""
    master = release.master
    known = [question.name for question in master.autograded]
    for name in sorted(set(only) - set(known)):
        raise UserError(f"{master.name} has no tests for {name}. Choose from {', '.join(known)}.")
    catalog = catalog_of(master)
    with trial(engine, release, jobs) as grade:
        verifier = Verifier(release, grade, only)
        _check_right_answers(verifier, catalog)
        check_wrong_answers(verifier, catalog)
        if verifier.questions:
            check_mutants(verifier, catalog, is_first_seed)
            if not master.is_imported:  # those are graded without stand-ins
                check_faults(verifier, engine, jobs, sample)
            check_invented_values(verifier, sample)
            check_shortcuts(verifier)
    if plain := len(master.autograded) - len(verifier.checked):
        verifier.proof.findings.append(f"questions with only otter's own tests: {plain}")
    return verifier.proof


def _check_right_answers(verifier: Verifier, catalog: Catalog) -> None:
    answers = {e.id: e.answers for e in catalog.right if verifier.is_chosen(e.answers)}
    for label, record in verifier.grade(verifier.solved({"the solution": {}, **answers})).items():
        failed = feedback(record.questions)
        verifier.expect(not failed, f"{label} is right, but fails {failed}")
        errors = " ".join(incident.message for incident in record.incidents)
        may_raise = verifier.master.is_imported
        verifier.expect(may_raise or not errors, f"{label} is right, but meets an error. {errors}")
    verifier.proof.findings.append(f"{len(answers)} right answers")
