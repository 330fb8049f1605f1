from otter.test_files import test_case

OK_FORMAT = False

name = "q13"
points = 3

@test_case(points=0, hidden=False)
def test_fits_differ(twin_weights, fit_least_squares, twin_X, train_y, resamples):
    from checks import Answer

    answer = Answer(twin_weights=twin_weights)
    answer.require(answer.array().shape != (90,), "fits-run-together")
    answer.require(answer.array(30, 3).std(axis=0).max() > 1e-9, "same-fit-every-time")

    def with_classes_out_of_step():
        first_rows = Answer(resamples=resamples).array(30, 60)[0].astype(int)
        X = Answer(twin_X=twin_X).array(60, 2)[first_rows]
        return Answer(fit_least_squares=fit_least_squares).call(X, train_y).array(3)

    first_fit = Answer(twin_weights=answer.array()[0])
    first_fit.avoids({"classes-not-resampled": with_classes_out_of_step})

@test_case(points=0, hidden=False)
def test_spreads_fit_the_weights(radius_sd, sum_sd, twin_weights):
    import numpy as np
    from checks import Answer

    weights = Answer(twin_weights=twin_weights).array(30, 3)
    single, both = Answer(radius_sd=radius_sd), Answer(sum_sd=sum_sd)
    gaps = abs(single.number(0) - np.array([weights.std(axis=0, ddof=ddof) for ddof in (0, 1)]))
    if gaps.min() > 1e-5 * single.number():
        is_of_a_row = np.isclose(single.number(), weights.std(axis=1)).any()
        single.fail("row-for-column" if is_of_a_row else "not-the-sd-of-a-weight")
    column = gaps.min(axis=0).argmin()
    single.require(column != 0, "bias-for-radius")
    single.require(column != 2, "perimeter-for-radius")
    both.require(both.number(0) < single.number(), "sum-is-not-steadier")
    both.avoids({"bias-in-the-sum": weights.sum(axis=1).std()})

