from otter.test_files import test_case

OK_FORMAT = False

name = "q20"
points = 3

@test_case(points=0, hidden=False)
def test_example(fisher_directions):
    import numpy as np
    from checks import Answer

    def along(vector, line):
        return vector.any() and np.allclose(np.cross(vector / abs(vector).max(), line), 0, atol=1e-5)

    steps = np.array([[1.0, 1, 0], [0, 1, 1], [0, 0, 1]])
    centres = np.array([[0, 0, 6], [0, 2, 0], [0, -1, -3], [0, -1, -3]])
    X = np.vstack([centre + sign * steps for centre in centres for sign in (1, -1)])
    result = Answer(fisher_directions=fisher_directions).call(X, np.repeat([0, 1, 2, 2], 6))
    first, second = result.array(3, 2).T
    result.require(not along(first, [1, 0, 0]), "not-the-largest-eigenvalues")
    result.require(not along(first, [-1, 1, 0]), "not-the-largest-eigenvalues")
    result.require(not along(first, [1.0, -1.0, 0.951341]), "classes-not-weighted")
    for row in ([0, 0, 1 / 3], [0, 1 / 3, 1 / 2], [1 / 3, 1 / 2, 1]):
        result.require(not np.allclose(np.sort(first**2), row), "rows-for-columns")
    result.require(along(first, [1, -1, 1]) and along(second, [-1, 1, 0]), "other-directions")

