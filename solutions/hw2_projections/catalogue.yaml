right:
  - id: hand-values-by-numpy
    answers:
      q01: |
        hand_dot = np.dot(point, direction)
        hand_length = np.hypot(*direction)
        hand_projection = point @ (direction / hand_length)
  - id: hand-values-as-python-numbers
    answers:
      q01: |
        hand_dot = int(sum(point * direction))
        hand_length = round(sum(direction**2) ** 0.5)
        hand_projection = round(hand_dot / hand_length, 1)
  - id: scalar-by-loop
    answers:
      q02: |
        def scalar_projection(X, v):
            return np.array([sum(row * v) / sum(v**2) ** 0.5 for row in X])
  - id: scalar-on-unit-vector
    answers:
      q02: |
        def scalar_projection(X, v):
            return np.dot(X, v / np.sqrt(v.dot(v)))
  - id: scalar-by-append
    answers:
      q02: |
        def scalar_projection(X, v):
            found = np.array([])
            for row in X:
                found = np.append(found, row @ v / np.linalg.norm(v))
            return found
  - id: vector-by-loop
    answers:
      q03: |
        def vector_projection(X, v):
            return [(row @ v) / (v @ v) * v for row in X]
  - id: vector-by-projection-matrix
    answers:
      q03: |
        def vector_projection(X, v):
            return X @ np.outer(v, v) / (v @ v)
  - id: argmax-by-loop
    answers:
      q04: |
        def argmax_classify(X, V):
            classes = []
            for row in X:
                scores = [row @ vector for vector in V]
                classes.append(scores.index(max(scores)))
            return classes
  - id: argmax-down-columns
    answers:
      q04: |
        def argmax_classify(X, V):
            return (V @ X.T).argmax(axis=0)
  - id: clusters-by-apply
    answers:
      q05: |
        labelled = clusters.with_column("Predicted", clusters.apply(lambda x, y: y > x, "x", "y"))
        hits = labelled.column("Predicted") == labelled.column("Class")
        cluster_accuracy = np.count_nonzero(hits) / labelled.num_rows
  - id: features-as-an-index
    answers:
      q06: |
        def top_features(table, k):
            r = table.to_df().corr()["Class"]
            return r.drop("Class").abs().nlargest(k).index
  - id: features-skipping-the-first
    answers:
      q06: |
        def top_features(table, k):
            r = table.to_df().corr()["Class"]
            return r.abs().sort_values(ascending=False).index[1 : k + 1].to_numpy()
  - id: features-by-table
    answers:
      q06: |
        def top_features(table, k):
            labels = table.drop("Class").labels
            r = [abs(np.corrcoef(table[label], table["Class"])[0, 1]) for label in labels]
            ranked = Table().with_columns("label", labels, "r", r).sort("r", descending=True)
            return ranked.column("label")[:k]
  - id: raw-by-comparison
    answers:
      q07: |
        raw_predictions = X_train[:, 1] > X_train[:, 0]
        raw_accuracy = 1 - np.mean(raw_predictions != y_train)
  - id: units-column-by-column
    answers:
      q08: |
        def standard_units(X, X_fit):
            columns = []
            for j in range(X.shape[1]):
                columns.append((X[:, j] - X_fit[:, j].mean()) / X_fit[:, j].std())
            return np.column_stack(columns)
  - id: units-from-the-variance
    answers:
      q08: |
        def standard_units(X, X_fit):
            centre = sum(X_fit) / len(X_fit)
            return (X - centre) / np.sqrt(sum((X_fit - centre) ** 2) / len(X_fit))
  - id: second-try-written-out
    answers:
      q09: |
        Z_train = (X_train - X_train.mean(0)) / X_train.std(0)
        Z_holdout = (X_holdout - X_train.mean(0)) / X_train.std(0)
        standard_accuracy = sum((Z_train[:, 1] > Z_train[:, 0]) == y_train) / 379
  - id: threshold-as-booleans
    answers:
      q10: |
        def projection_classify(X, v, t):
            return X @ v > t * np.linalg.norm(v)
  - id: threshold-by-loop
    answers:
      q10: |
        def projection_classify(X, v, t):
            return [0 if s <= t else 1 for s in scalar_projection(X, v)]
  - id: best-by-running-maximum
    answers:
      q11: |
        def best_threshold(scores, y):
            values, best, most = sorted(set(scores)), None, -1
            for low, high in zip(values, values[1:]):
                t = low + (high - low) / 2
                right = np.sum((scores > t) == y)
                if right > most:
                    best, most = t, right
            return best
  - id: best-by-fewest-errors
    answers:
      q11: |
        def best_threshold(scores, y):
            values = np.unique(scores)
            candidates = values[:-1] + np.diff(values) / 2
            return min(candidates, key=lambda t: np.sum((scores > t) != y))
  - id: scores-by-sum
    answers:
      q12: |
        train_scores = Z_train.sum(axis=1) / 2**0.5
        threshold = float(best_threshold(train_scores, train.column("Class")))
  - id: mirror-a-copy
    answers:
      q13: |
        def mirror_classify(Z):
            mirrored = Z.copy()
            mirrored[:, 0] = -mirrored[:, 0]
            return argmax_classify(mirrored, np.array([[1, 0], [0, 0.5]]))
  - id: mirror-by-inequality
    answers:
      q13: |
        def mirror_classify(Z):
            return 0.5 * Z[:, 1] > -Z[:, 0]
  - id: mirror-by-matrix
    answers:
      q13: |
        def mirror_classify(Z):
            return argmax_classify(Z @ np.diag([-1, 1]), np.diag([1, 0.5]))
  - id: line-in-whole-numbers
    answers:
      q14: |
        mirror_w = [2, 1]
        mirror_slope = -2
  - id: line-with-unit-normal
    answers:
      q14: |
        mirror_w = np.array([2, 1]) / np.sqrt(5)
        mirror_slope = -1 / 0.5
  - id: coordinates-by-solve
    answers:
      q17: |
        def coordinates(X, B):
            return np.linalg.solve(B.T, X.T).T
  - id: coordinates-row-by-row
    answers:
      q17: |
        def coordinates(X, B):
            return [np.linalg.solve(B.T, row) for row in X]
  - id: bases-as-an-array
    answers:
      q16: |
        no_basis_reason = 3
        bases = np.array([5, 2, 4])
  - id: bases-as-a-set
    answers:
      q16: |
        no_basis_reason = [3]
        bases = {2, 4, 5}
  - id: results-row-by-row
    answers:
      q15: |
        x, y = Z_holdout.T
        guesses = [0, y > x, x + y > 0, x + y > threshold * 2**0.5, 2 * x + y > 0]
        results = Table(["Classifier", "Accuracy"])
        for name, guess in zip(classifier_names, guesses):
            results = results.with_row([name, sum(guess == y_holdout) / 190])
  # Ids that start with blind- are a model's answers, written from the student notebook alone.
  - id: blind-vector-by-appending
    answers:
      q03: |
        def vector_projection(X, v):
            unit = v / np.linalg.norm(v)
            rows = []
            for s in scalar_projection(X, v):
                rows.append(s * unit)
            return np.array(rows)
  - id: blind-clusters-by-counting
    answers:
      q05: |
        labelled = clusters.with_column("Predicted", argmax_classify(points, axis_vectors))
        cluster_accuracy = np.count_nonzero(labelled.column("Predicted") == labelled.column("Class")) / labelled.num_rows
        cluster_accuracy
  - id: blind-features-as-a-sliced-index
    answers:
      q06: |
        def top_features(table, k):
            correlations = table.to_df().corr()["Class"]
            strengths = correlations.drop("Class").abs().sort_values(ascending=False)
            return strengths.index[:k]


        top_features(tumours, 2)
  - id: blind-threshold-times-one
    answers:
      q10: |
        def projection_classify(X, v, t):
            return (scalar_projection(X, v) > t) * 1
  - id: blind-best-by-two-loops
    answers:
      q11: |
        def best_threshold(scores, y):
            distinct = np.unique(scores)
            candidates = []
            for i in np.arange(len(distinct) - 1):
                candidates.append((distinct[i] + distinct[i + 1]) / 2)
            # For each candidate, the number of rows that it classifies correctly.
            correct = []
            for t in candidates:
                correct.append(np.count_nonzero((scores > t) == y))
            return candidates[np.argmax(correct)]
  - id: blind-mirror-by-column-stack
    answers:
      q13: |
        def mirror_classify(Z):
            mirrored = np.column_stack([-Z[:, 0], Z[:, 1]])
            V = np.array([[1, 0], [0, 0.5]])
            return argmax_classify(mirrored, V)
  - id: blind-line-with-typed-slope
    answers:
      q14: |
        mirror_w = np.array([1, 0.5])
        mirror_slope = -2

wrong:
  - id: dot-with-star
    answers:
      q01: |
        hand_dot = point * direction
        hand_length = np.linalg.norm(direction)
        hand_projection = hand_dot / hand_length
    loses: [q01]
    mistake: products-not-added
  - id: length-without-root
    answers:
      q01: |
        hand_dot = point @ direction
        hand_length = sum(direction**2)
        hand_projection = hand_dot / hand_length
    loses: [q01]
    mistake: root-forgotten
  - id: length-as-sum
    answers:
      q01: |
        hand_dot = point @ direction
        hand_length = sum(direction)
        hand_projection = hand_dot / hand_length
    loses: [q01]
    mistake: entries-added
  - id: length-of-p
    answers:
      q01: |
        hand_dot = point @ direction
        hand_length = np.linalg.norm(point)
        hand_projection = hand_dot / np.linalg.norm(direction)
    loses: [q01]
    mistake: length-of-the-point
  - id: hand-projection-multiplied
    answers:
      q01: |
        hand_dot = point @ direction
        hand_length = np.linalg.norm(direction)
        hand_projection = hand_dot * hand_length
    loses: [q01]
    mistake: shadow-out-of-reach
  - id: scalar-is-dot
    answers:
      q02: |
        def scalar_projection(X, v):
            return X @ v
    loses: [q02]
    mistake: length-ignored
  - id: scalar-over-v-dot-v
    answers:
      q02: |
        def scalar_projection(X, v):
            return X @ v / (v @ v)
    loses: [q02]
    mistake: divided-by-squared-length
  - id: scalar-over-row-length
    answers:
      q02: |
        def scalar_projection(X, v):
            return X @ v / np.linalg.norm(X, axis=1)
    loses: [q02]
    mistake: divided-by-row-length
  - id: scalar-as-distance
    answers:
      q02: |
        def scalar_projection(X, v):
            return np.abs(X @ v) / np.linalg.norm(v)
    loses: [q02]
    mistake: sign-dropped
  - id: scalar-in-the-plane-only
    answers:
      q02: |
        def scalar_projection(X, v):
            return (X[:, 0] * v[0] + X[:, 1] * v[1]) / np.hypot(v[0], v[1])
    loses: [q02]
    mistake: two-features-only
  - id: vector-stretches-v
    answers:
      q03: |
        def vector_projection(X, v):
            return np.outer(scalar_projection(X, v), v)
    loses: [q03]
    mistake: not-a-unit-vector
  - id: vector-by-star
    answers:
      q03: |
        def vector_projection(X, v):
            return scalar_projection(X, v) * v / np.linalg.norm(v)
    loses: [q03]
    mistake: shapes-do-not-fit
  - id: vector-outer-reversed
    answers:
      q03: |
        def vector_projection(X, v):
            return np.outer(v / np.linalg.norm(v), scalar_projection(X, v))
    loses: [q03]
    mistake: transposed
  - id: vector-leftover
    answers:
      q03: |
        def vector_projection(X, v):
            return X - np.outer(X @ v, v) / (v @ v)
    loses: [q03]
    mistake: leftover-returned
  - id: vector-into-integer-array
    answers:
      q03: |
        def vector_projection(X, v):
            feet = np.zeros_like(X)
            for i in range(len(X)):
                feet[i] = (X[i] @ v) * v / (v @ v)
            return feet
    loses: [q03]
    mistake: decimals-cut-off
  - id: argmin
    answers:
      q04: |
        def argmax_classify(X, V):
            return np.argmin(X @ V.T, axis=1)
    loses: [q04]
    mistake: lowest-score-wins
  - id: argmax-of-scalar-projections
    answers:
      q04: |
        def argmax_classify(X, V):
            return np.argmax([scalar_projection(X, v) for v in V], axis=0)
    loses: [q04]
    mistake: scores-rescaled
  - id: argmax-keeps-the-last
    answers:
      q04: |
        def argmax_classify(X, V):
            return len(V) - 1 - np.argmax(X @ V[::-1].T, axis=1)
    loses: [q04]
    mistake: tie-to-the-last
  - id: argmax-for-two-classes
    answers:
      q04: |
        def argmax_classify(X, V):
            return (X @ V[1] > X @ V[0]).astype(int)
    loses: [q04]
    mistake: two-classes-only
  - id: argmax-on-axis-0
    answers:
      q04: |
        def argmax_classify(X, V):
            return np.argmax(X @ V.T, axis=0)
    loses: [q04, q05, q07, q09, q13, q15]
    mistake: best-point-for-each-class
  - id: clusters-count
    answers:
      q05: |
        labelled = clusters.with_column("Predicted", argmax_classify(points, axis_vectors))
        cluster_accuracy = np.count_nonzero(labelled["Predicted"] == labelled["Class"])
    loses: [q05]
    mistake: count-for-proportion
  - id: clusters-percentage
    answers:
      q05: |
        labelled = clusters.with_column("Predicted", argmax_classify(points, axis_vectors))
        cluster_accuracy = 100 * np.mean(labelled["Predicted"] == labelled["Class"])
    loses: [q05]
    mistake: percentage
  - id: clusters-share-of-ones
    answers:
      q05: |
        labelled = clusters.with_column("Predicted", argmax_classify(points, axis_vectors))
        cluster_accuracy = np.mean(labelled.column("Predicted"))
    loses: [q05]
    mistake: clusters-look-mixed
  - id: clusters-class-overwritten
    answers:
      q05: |
        predicted = argmax_classify(points, axis_vectors)
        labelled = clusters.with_column("Class", predicted)
        cluster_accuracy = np.mean(predicted == clusters.column("Class"))
    loses: [q05]
    mistake: wrong-columns
  - id: features-with-class
    answers:
      q06: |
        def top_features(table, k):
            r = table.to_df().corr()["Class"]
            return list(r.abs().sort_values(ascending=False).index[:k])
    loses: [q06]
    mistake: class-as-a-feature
  - id: features-ascending
    answers:
      q06: |
        def top_features(table, k):
            r = table.to_df().corr()["Class"]
            return list(r.drop("Class").abs().sort_values().index[:k])
    loses: [q06]
    mistake: weakest-features
  - id: features-from-the-tail
    answers:
      q06: |
        def top_features(table, k):
            r = table.to_df().corr()["Class"]
            return list(r.drop("Class").abs().sort_values().index[-k:])
    loses: [q06]
    mistake: strongest-last
  - id: features-by-covariance
    answers:
      q06: |
        def top_features(table, k):
            r = table.to_df().cov()["Class"]
            return list(r.drop("Class").abs().nlargest(k).index)
    loses: [q06]
    mistake: covariance-for-correlation
  - id: features-always-two
    answers:
      q06: |
        def top_features(table, k):
            r = table.to_df().corr()["Class"]
            return list(r.drop("Class").abs().nlargest(2).index)
    loses: [q06]
    mistake: k-ignored
  - id: raw-on-holdout
    answers:
      q07: |
        raw_predictions = argmax_classify(X_holdout, axis_vectors)
        raw_accuracy = np.mean(raw_predictions == y_holdout)
    loses: [q07]
    mistake: holdout-too-early
  - id: raw-error-rate
    answers:
      q07: |
        raw_predictions = argmax_classify(X_train, axis_vectors)
        raw_accuracy = np.mean(raw_predictions != y_train)
    loses: [q07]
    mistake: error-rate
  - id: units-ignore-x-fit
    answers:
      q08: |
        def standard_units(X, X_fit):
            return (X - X.mean(axis=0)) / X.std(axis=0)
    loses: [q08]
    mistake: fitted-on-the-wrong-rows
  - id: units-without-axis
    answers:
      q08: |
        def standard_units(X, X_fit):
            return (X - np.mean(X_fit)) / np.std(X_fit)
    loses: [q08]
    mistake: one-mean-for-all
  - id: units-over-variance
    answers:
      q08: |
        def standard_units(X, X_fit):
            return (X - X_fit.mean(axis=0)) / X_fit.var(axis=0)
    loses: [q08]
    mistake: divided-by-variance
  - id: units-with-sample-sd
    answers:
      q08: |
        def standard_units(X, X_fit):
            return (X - X_fit.mean(axis=0)) / X_fit.std(axis=0, ddof=1)
    loses: [q08]
    mistake: sample-sd
  - id: units-without-brackets
    answers:
      q08: |
        def standard_units(X, X_fit):
            return X - X_fit.mean(axis=0) / X_fit.std(axis=0)
    loses: [q08]
    mistake: brackets-missing
  - id: units-only-scaled
    answers:
      q08: |
        def standard_units(X, X_fit):
            return X / X_fit.std(axis=0)
    loses: [q08]
    mistake: not-centred
  - id: scaled-by-all-rows
    answers:
      q09: |
        X_all = np.vstack([X_train, X_holdout])
        Z_train = standard_units(X_train, X_all)
        Z_holdout = standard_units(X_holdout, X_all)
        standard_accuracy = np.mean(argmax_classify(Z_train, axis_vectors) == y_train)
    loses: [q09]
    mistake: training-rows-off-centre
  - id: scaling-arguments-swapped
    answers:
      q09: |
        Z_train = standard_units(X_train, X_train)
        Z_holdout = standard_units(X_train, X_holdout)
        standard_accuracy = np.mean(argmax_classify(Z_train, axis_vectors) == y_train)
    loses: [q09, q15]
    mistake: arguments-swapped
  - id: second-try-on-holdout
    answers:
      q09: |
        Z_train = standard_units(X_train, X_train)
        Z_holdout = standard_units(X_holdout, X_train)
        standard_accuracy = np.mean(argmax_classify(Z_holdout, axis_vectors) == y_holdout)
    loses: [q09]
    mistake: not-out-of-379
  - id: threshold-at-least
    answers:
      q10: |
        def projection_classify(X, v, t):
            return (scalar_projection(X, v) >= t).astype(int)
    loses: [q10]
    mistake: tie-counted
  - id: threshold-on-the-dot-product
    answers:
      q10: |
        def projection_classify(X, v, t):
            return (X @ v > t).astype(int)
    loses: [q10]
    mistake: threshold-on-another-scale
  - id: threshold-below
    answers:
      q10: |
        def projection_classify(X, v, t):
            return (scalar_projection(X, v) < t).astype(int)
    loses: [q10]
    mistake: flipped-classes
  - id: best-among-the-scores
    answers:
      q11: |
        def best_threshold(scores, y):
            candidates = np.unique(scores)
            accuracies = [np.mean((scores > t) == y) for t in candidates]
            return candidates[np.argmax(accuracies)]
    loses: [q11]
    mistake: score-as-threshold
  - id: best-with-repeats
    answers:
      q11: |
        def best_threshold(scores, y):
            values = np.sort(scores)
            candidates = (values[:-1] + values[1:]) / 2
            accuracies = [np.mean((scores > t) == y) for t in candidates]
            return candidates[np.argmax(accuracies)]
    loses: [q11]
    mistake: score-as-threshold
  - id: best-keeps-the-last
    answers:
      q11: |
        def best_threshold(scores, y):
            values = np.unique(scores)
            candidates = (values[:-1] + values[1:]) / 2
            accuracies = [np.mean((scores > t) == y) for t in candidates]
            return max(zip(accuracies, candidates))[1]
    loses: [q11]
    mistake: largest-of-the-best
  - id: best-by-argmin
    answers:
      q11: |
        def best_threshold(scores, y):
            values = np.unique(scores)
            candidates = (values[:-1] + values[1:]) / 2
            accuracies = [np.mean((scores > t) == y) for t in candidates]
            return candidates[np.argmin(accuracies)]
    loses: [q11]
    mistake: worst-threshold
  - id: best-stops-early
    answers:
      q11: |
        def best_threshold(scores, y):
            values = np.unique(scores)
            candidates = [(values[i] + values[i + 1]) / 2 for i in range(len(values) - 2)]
            accuracies = [np.mean((scores > t) == y) for t in candidates]
            return candidates[np.argmax(accuracies)]
    loses: [q11]
    mistake: last-gap-missed
  - id: scores-in-raw-units
    answers:
      q12: |
        train_scores = scalar_projection(X_train, diagonal)
        threshold = best_threshold(train_scores, y_train)
    loses: [q12]
    mistake: raw-units
  - id: scores-as-dot-products
    answers:
      q12: |
        train_scores = Z_train @ diagonal
        threshold = best_threshold(train_scores, y_train)
    loses: [q12]
    mistake: length-ignored
  - id: threshold-fitted-on-holdout
    answers:
      q12: |
        train_scores = scalar_projection(Z_train, diagonal)
        threshold = best_threshold(scalar_projection(Z_holdout, diagonal), y_holdout)
    loses: [q12]
    mistake: not-a-candidate
  - id: mirror-forgotten
    answers:
      q13: |
        def mirror_classify(Z):
            return argmax_classify(Z, np.array([[1, 0], [0, 0.5]]))
    loses: [q13]
    mistake: not-mirrored
  - id: mirror-everything
    answers:
      q13: |
        def mirror_classify(Z):
            return argmax_classify(-Z, np.array([[1, 0], [0, 0.5]]))
    loses: [q13]
    mistake: both-columns-negated
  - id: mirror-with-axis-vectors
    answers:
      q13: |
        def mirror_classify(Z):
            return argmax_classify(Z * [-1, 1], axis_vectors)
    loses: [q13]
    mistake: half-lost
  - id: mirror-malignant-first
    answers:
      q13: |
        def mirror_classify(Z):
            return argmax_classify(Z * [-1, 1], np.array([[0, 0.5], [1, 0]]))
    loses: [q13]
    mistake: classes-reversed
  - id: mirror-tie-malignant
    answers:
      q13: |
        def mirror_classify(Z):
            return 1 - argmax_classify(Z * [-1, 1], np.array([[0, 0.5], [1, 0]]))
    loses: [q13]
    mistake: mirror-tie
  - id: line-weights-exchanged
    answers:
      q14: |
        mirror_w = np.array([0.5, 1])
        mirror_slope = -0.5
    loses: [q14]
    mistake: benign-score-underweighted
  - id: line-facing-benign
    answers:
      q14: |
        mirror_w = np.array([-1, -0.5])
        mirror_slope = -2
    loses: [q14]
    mistake: points-to-benign
  - id: line-along-w
    answers:
      q14: |
        mirror_w = np.array([1, 0.5])
        mirror_slope = 0.5
    loses: [q14]
    mistake: slope-of-w
  - id: line-is-the-malignant-vector
    answers:
      q14: |
        mirror_w = np.array([0, 0.5])
        mirror_slope = 0
    loses: [q14]
    mistake: a-feature-is-missing
  - id: coordinates-by-dot-products
    answers:
      q17: |
        def coordinates(X, B):
            return X @ B.T
    loses: [q17]
    mistake: perpendiculars-dropped
  - id: coordinates-without-transpose
    answers:
      q17: |
        def coordinates(X, B):
            return np.linalg.solve(B, X.T).T
    loses: [q17]
    mistake: basis-as-columns
  - id: coordinates-multiplied
    answers:
      q17: |
        def coordinates(X, B):
            return X @ B
    loses: [q17]
    mistake: wrong-way-round
  - id: coordinates-inverse-on-the-left
    answers:
      q17: |
        def coordinates(X, B):
            return np.linalg.inv(B) @ X
    loses: [q17]
    mistake: matrices-do-not-fit
  - id: coordinates-left-as-columns
    answers:
      q17: |
        def coordinates(X, B):
            return np.linalg.solve(B.T, X.T)
    loses: [q17]
    mistake: transposed
  - id: bases-must-be-perpendicular
    answers:
      q16: |
        no_basis_reason = 1
        bases = [4]
    loses: [q16]
    mistake: right-angle-demanded
  - id: bases-with-opposite-vectors
    answers:
      q16: |
        no_basis_reason = 3
        bases = [1, 2, 4, 5]
    loses: [q16]
    mistake: same-line
  - id: bases-with-zero
    answers:
      q16: |
        no_basis_reason = 3
        bases = [2, 3, 4, 5]
    loses: [q16]
    mistake: zero-vector
  - id: results-on-training-rows
    answers:
      q15: |
        guesses = [
            argmax_classify(X_train, axis_vectors),
            argmax_classify(Z_train, axis_vectors),
            projection_classify(Z_train, diagonal, 0),
            projection_classify(Z_train, diagonal, threshold),
            mirror_classify(Z_train),
        ]
        accuracies = [np.mean(p == y_train) for p in guesses]
        results = Table().with_columns("Classifier", classifier_names, "Accuracy", accuracies)
    loses: [q15]
    mistake: not-out-of-190
  - id: results-in-raw-units
    answers:
      q15: |
        guesses = [
            argmax_classify(X_holdout, axis_vectors),
            argmax_classify(X_holdout, axis_vectors),
            projection_classify(X_holdout, diagonal, 0),
            projection_classify(X_holdout, diagonal, threshold),
            mirror_classify(X_holdout),
        ]
        accuracies = [np.mean(p == y_holdout) for p in guesses]
        results = Table().with_columns("Classifier", classifier_names, "Accuracy", accuracies)
    loses: [q15]
    mistake: a-fix-does-badly
  - id: results-as-percentages
    answers:
      q15: |
        guesses = [
            argmax_classify(X_holdout, axis_vectors),
            argmax_classify(Z_holdout, axis_vectors),
            projection_classify(Z_holdout, diagonal, 0),
            projection_classify(Z_holdout, diagonal, threshold),
            mirror_classify(Z_holdout),
        ]
        accuracies = [100 * np.mean(p == y_holdout) for p in guesses]
        results = Table().with_columns("Classifier", classifier_names, "Accuracy", accuracies)
    loses: [q15]
    mistake: not-proportions
  - id: results-rounded
    answers:
      q15: |
        guesses = [
            argmax_classify(X_holdout, axis_vectors),
            argmax_classify(Z_holdout, axis_vectors),
            projection_classify(Z_holdout, diagonal, 0),
            projection_classify(Z_holdout, diagonal, threshold),
            mirror_classify(Z_holdout),
        ]
        accuracies = [round(np.mean(p == y_holdout), 2) for p in guesses]
        results = Table().with_columns("Classifier", classifier_names, "Accuracy", accuracies)
    loses: [q15]
    mistake: not-out-of-190
  - id: blind-transpose-forgotten
    answers:
      q04: |
        def argmax_classify(X, V):
            # One row for each point, and one column for each class.
            scores = X @ V
            return np.argmax(scores, axis=1)
    loses: [q04]
    mistake: vectors-as-columns
  - id: blind-features-without-abs
    answers:
      q06: |
        def top_features(table, k):
            correlations = table.to_df().corr()["Class"]
            strengths = correlations.drop("Class").sort_values(ascending=False)
            return strengths.index[:k]


        top_features(tumours, 2)
    loses: [q06]
    mistake: negative-correlation-missed
  - id: blind-holdout-scaled-by-itself
    answers:
      q09: |
        Z_train = standard_units(X_train, X_train)
        Z_holdout = standard_units(X_holdout, X_holdout)
        standard_accuracy = np.mean(argmax_classify(Z_train, axis_vectors) == y_train)
        standard_accuracy
    loses: [q09]
    mistake: holdout-on-its-own-ruler
  - id: blind-best-position
    answers:
      q11: |
        def best_threshold(scores, y):
            distinct = np.unique(scores)
            candidates = []
            for i in np.arange(len(distinct) - 1):
                candidates.append((distinct[i] + distinct[i + 1]) / 2)
            # For each candidate, the number of rows that it classifies correctly.
            correct = []
            for t in candidates:
                correct.append(np.count_nonzero((scores > t) == y))
            return np.argmax(correct)
    loses: [q11]
    mistake: position-or-accuracy
  - id: blind-line-in-the-mirror
    answers:
      q14: |
        mirror_w = np.array([-1, 0.5])
        mirror_slope = 2
    loses: [q14]
    mistake: still-mirrored
  - id: blind-bases-without-the-narrow-pair
    answers:
      q16: |
        no_basis_reason = 3
        bases = [2, 4]
    loses: [q16]
    mistake: nearly-parallel
  - id: hand-projection-on-p
    answers:
      q01: |
        hand_dot = point @ direction
        hand_length = np.linalg.norm(direction)
        hand_projection = hand_dot / np.linalg.norm(point)
    loses: [q01]
    mistake: projected-on-the-point
  - id: line-without-the-half
    answers:
      q14: |
        mirror_w = np.array([1, 1])
        mirror_slope = -1
    loses: [q14]
    mistake: benign-score-underweighted
  - id: line-with-scores-subtracted
    answers:
      q14: |
        mirror_w = np.array([1, -0.5])
        mirror_slope = 2
    loses: [q14]
    mistake: malignant-score-underweighted
  - id: line-slope-sign-lost
    answers:
      q14: |
        mirror_w = np.array([1, 0.5])
        mirror_slope = 2
    loses: [q14]
    mistake: slope-sign
  - id: line-solved-for-x
    answers:
      q14: |
        mirror_w = np.array([1, 0.5])
        mirror_slope = -0.5
    loses: [q14]
    mistake: solved-for-x
  - id: line-slope-of-fix-one
    answers:
      q14: |
        mirror_w = np.array([1, 0.5])
        mirror_slope = -1
    loses: [q14]
    mistake: line-and-rule-disagree
  - id: threshold-rounded
    answers:
      q12: |
        train_scores = scalar_projection(Z_train, diagonal)
        threshold = round(best_threshold(train_scores, y_train), 1)
    loses: [q12]
    mistake: not-a-candidate

equivalent_mutants:
  "q11 correct = [np.count_nonzero scores >= t == y for t in candidates]": >
    A candidate lies strictly between two neighbouring scores, so no score equals it.
