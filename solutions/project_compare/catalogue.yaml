right:
  - id: distances-by-norm
    answers:
      q01: |
        def distances_to(x, X_known):
            return np.linalg.norm(X_known - x, axis=1)
  - id: distances-as-a-list
    answers:
      q01: |
        def distances_to(x, X_known):
            return [math.dist(x, row) for row in X_known]
  - id: vote-by-bincount
    answers:
      q02: |
        def knn_loop(X_known, y_known, X_new, k):
            predictions = np.array([])
            for x in X_new:
                nearest = np.argsort(distances_to(x, X_known))[:k]
                predictions = np.append(predictions, np.argmax(np.bincount(y_known[nearest])))
            return predictions
  - id: vote-with-a-table
    answers:
      q02: |
        def knn_loop(X_known, y_known, X_new, k):
            def classify(x):
                rows = Table().with_columns("Distance", distances_to(x, X_known), "Class", y_known)
                return rows.sort("Distance").take(np.arange(k)).where("Class", 1).num_rows > k // 2
            return [classify(x) for x in X_new]
  - id: distances-by-broadcasting
    answers:
      q03: |
        def squared_distances(X_known, X_new):
            return ((X_new[:, np.newaxis, :] - X_known[np.newaxis, :, :]) ** 2).sum(axis=2)
  - id: neighbours-by-partition
    answers:
      q04: |
        def knn_predict(X_known, y_known, X_new, k):
            nearest = np.argpartition(squared_distances(X_known, X_new), k - 1, axis=1)[:, :k]
            return y_known[nearest].mean(axis=1) > 0.5
  - id: loop-used-throughout
    answers:
      q04: |
        def knn_predict(X_known, y_known, X_new, k):
            return knn_loop(X_known, y_known, X_new, k)
  - id: sample-sd
    answers:
      q05: |
        def scaled_knn(X_known, y_known, X_new, k):
            def convert(X):
                return (X - X_known.mean(axis=0)) / X_known.std(axis=0, ddof=1)
            return list(knn_predict(convert(X_known), y_known, convert(X_new), k))
  - id: unbiased-covariance-and-inverse
    answers:
      q06: |
        def pooled_covariance(X, y):
            classes = np.unique(y)
            scatter = sum((np.sum(y == code) - 1) * np.cov(X[y == code].T) for code in classes)
            return scatter / (len(y) - len(classes))

        def lda_scores(X_known, y_known, X_new):
            mu0, mu1 = (X_known[y_known == code].mean(axis=0) for code in (0, 1))
            w = np.linalg.inv(pooled_covariance(X_known, y_known)) @ (mu1 - mu0)
            return np.array([np.dot(w, x - (mu0 + mu1) / 2) for x in X_new])
  - id: nearer-mean-and-lstsq
    answers:
      q07: |
        def mean_scores(X_known, y_known, X_new):
            mu0, mu1 = (X_known[y_known == code].mean(axis=0) for code in (0, 1))
            return ((X_new - mu0) ** 2).sum(axis=1) - ((X_new - mu1) ** 2).sum(axis=1)

        def least_squares_scores(X_known, y_known, X_new):
            def design(X):
                return np.hstack([X, np.ones((len(X), 1))])
            return design(X_new) @ np.linalg.lstsq(design(X_known), np.where(y_known, 1, -1))[0]
  - id: folds-by-position
    answers:
      q08: |
        def cross_validate(classifier, X, y, folds):
            results = [None] * len(y)
            for fold in range(max(folds) + 1):
                rows = np.flatnonzero(folds == fold)
                values = classifier(np.delete(X, rows, axis=0), np.delete(y, rows), X[rows])
                for row, value in zip(rows, values):
                    results[row] = value
            return results
  - id: mean-of-fold-accuracies
    answers:
      q09: |
        def cv_accuracy(classifier):
            right = cross_validate(classifier, X_train, y_train, folds) == y_train
            return np.mean([right[folds == fold].mean() for fold in range(5)])

        k_table = Table(["k", "Accuracy"]).with_rows([[k, cv_accuracy(with_k(k))] for k in k_values])
      q11: |
        comparison = Table().with_column("Classifier", list(contenders))
        accuracies = comparison.apply(lambda name: cv_accuracy(contenders[name]), "Classifier")
        comparison = comparison.with_column("Accuracy", accuracies).sort("Accuracy", descending=True)
  - id: choose-k-by-two-sorts
    answers:
      q10: |
        def choose_k(table):
            return table.sort("k").sort("Accuracy").column("k").item(-1)
  - id: choose-k-by-pairs
    answers:
      q10: |
        def choose_k(table):
            return max(zip(table.column("Accuracy"), table.column("k")))[1]
  - id: correlations-in-a-loop
    answers:
      q12: |
        def top_features(X, y, count):
            strengths = [abs(np.corrcoef(X[:, j], y)[0, 1]) for j in range(X.shape[1])]
            ranked = Table().with_columns("Position", np.arange(X.shape[1]), "Strength", strengths)
            return ranked.sort("Strength", descending=True).column("Position")[:count]
  - id: correlation-matrix
    answers:
      q12: |
        def top_features(X, y, count):
            return list(np.argsort(np.corrcoef(X.T, y)[-1, :-1] ** 2)[::-1][:count])
  - id: noise-with-sorted-columns
    answers:
      q13: |
        def on_columns(columns, X_known, y_known, X_new):
            return mean_scores(X_known[:, sorted(columns)], y_known, X_new[:, sorted(columns)]) > 0

        once = top_features(X_noise, y_noise, 10)
        leaky_predictions = cross_validate(lambda *rows: on_columns(once, *rows), X_noise, y_noise, noise_folds) == 1
        honest_predictions = cross_validate(
            lambda X, y, X_new: on_columns(top_features(X, y, 10), X, y, X_new), X_noise, y_noise, noise_folds
        )
  - id: leaks-as-an-array
    answers:
      q14: |
        leaks = np.array([5, 1, 3])
  - id: roc-from-counts
    answers:
      q15: |
        def roc_points(scores, y, thresholds):
            false, true = [], []
            for t in thresholds:
                false.append(1 - np.count_nonzero((scores <= t) & (y == 0)) / np.count_nonzero(y == 0))
                true.append(np.count_nonzero((scores > t) & (y == 1)) / sum(y))
            return [false, true]
  - id: cheapest-by-min
    answers:
      q16: |
        def cheapest_threshold(scores, y, thresholds, miss_cost):
            def cost(t):
                return miss_cost * sum(scores[y == 1] <= t) + sum(scores[y == 0] > t)
            return min(thresholds, key=cost)
  - id: sign-test-by-distance-from-even
    answers:
      q17: |
        def sign_test(y, predicted_a, predicted_b):
            differ = predicted_a != predicted_b
            n, a = int(differ.sum()), int(np.sum(predicted_a[differ] == y[differ]))
            return sum(math.comb(n, i) for i in range(n + 1) if abs(2 * i - n) >= abs(2 * a - n)) / 2**n
  - id: report-row-by-row
    answers:
      q18: |
        report, p_values = Table(["Classifier", "Accuracy", "False alarms", "Missed"]), []
        rival = finalists["k-NN"](X_train, y_train, X_holdout)
        for name, classifier in finalists.items():
            results = holdout.with_column("Predicted", classifier(X_train, y_train, X_holdout))
            alarms = results.where("Class", 0).where("Predicted", 1).num_rows
            missed = results.where("Class", 1).where("Predicted", 0).num_rows
            report = report.with_row([name, (269 - alarms - missed) / 269, alarms, missed])
            p_values.append(sign_test(y_holdout, rival, results.column("Predicted")))
        report = report.sort("Missed")
  - id: scores-by-log-likelihood
    answers:
      q19: |
        def class_scores(X_known, y_known, X_new):
            inverse = np.linalg.inv(pooled_covariance(X_known, y_known))
            gaps = [X_new - X_known[y_known == code].mean(axis=0) for code in range(max(y_known) + 1)]
            distances = np.array([np.sum(gap @ inverse * gap, axis=1) for gap in gaps]).T
            return np.log(np.bincount(y_known)) - distances / 2
  - id: directions-by-whitening
    answers:
      q20: |
        def fisher_directions(X, y):
            within = pooled_covariance(X, y)
            whiten = np.linalg.inv(np.linalg.cholesky(within))
            _, vectors = np.linalg.eigh(whiten @ (np.cov(X.T, bias=True) - within) @ whiten.T)
            return whiten.T @ vectors[:, [-1, -2]] * [3, -0.5]
  - id: blind-booleans-and-inverses
    answers:
      q04: |
        def knn_predict(X_known, y_known, X_new, k):
            nearest = np.argsort(squared_distances(X_known, X_new), axis=1)[:, :k]
            votes = np.sum(y_known[nearest], axis=1)
            predictions = votes > k / 2
            return predictions
      q07: |
        def mean_scores(X_known, y_known, X_new):
            mu0 = np.mean(X_known[y_known == 0], axis=0)
            mu1 = np.mean(X_known[y_known == 1], axis=0)
            w = mu1 - mu0
            return X_new @ w - w @ (mu0 + mu1) / 2

        def least_squares_scores(X_known, y_known, X_new):
            A = np.column_stack([np.ones(len(X_known)), X_known])
            t = 2 * y_known - 1
            beta = np.linalg.inv(A.T @ A) @ A.T @ t
            return beta[0] + X_new @ beta[1:]
      q20: |
        def fisher_directions(X, y):
            mu = np.mean(X, axis=0)
            B = 0
            for c in np.unique(y):
                u = np.mean(X[y == c], axis=0) - mu
                B = B + np.mean(y == c) * np.outer(u, u)
            values, vectors = np.linalg.eig(np.linalg.inv(pooled_covariance(X, y)) @ B)
            order = np.argsort(-values.real)
            return vectors.real[:, order[:2]]
  - id: blind-loops-and-a-sorted-table
    answers:
      q09: |
        k_accuracies = []
        for k in k_values:
            predicted = cross_validate(with_k(k), X_train, y_train, folds)
            k_accuracies.append(np.count_nonzero(predicted == y_train) / len(y_train))
        k_table = Table().with_columns("k", k_values, "Accuracy", k_accuracies)
        k_table
      q10: |
        def choose_k(table):
            best = max(table.column("Accuracy"))
            return max(table.where("Accuracy", best).column("k"))
      q11: |
        cv_accuracies = []
        for name in contenders:
            cv_accuracies.append(np.mean(cross_validate(contenders[name], X_train, y_train, folds) == y_train))
        comparison = Table().with_columns("Classifier", list(contenders), "Accuracy", cv_accuracies).sort("Accuracy", descending=True)
        comparison
      q16: |
        def cheapest_threshold(scores, y, thresholds, miss_cost):
            costs = []
            for t in thresholds:
                misses = np.count_nonzero(scores[y == 1] <= t)
                alarms = np.count_nonzero(scores[y == 0] > t)
                costs.append(miss_cost * misses + alarms)
            return thresholds[np.argmin(costs)]
  - id: blind-report-with-row
    answers:
      q17: |
        def sign_test(y, predicted_a, predicted_b):
            a = np.count_nonzero((predicted_a == y) & (predicted_b != y))
            b = np.count_nonzero((predicted_b == y) & (predicted_a != y))
            total = 0
            for i in np.arange(min(a, b) + 1):
                total = total + math.comb(a + b, i) * 0.5 ** (a + b)
            return min(1, 2 * total)
      q18: |
        report = Table(["Classifier", "Accuracy", "Missed", "False alarms"])
        p_values = np.array([])
        knn = finalists["k-NN"](X_train, y_train, X_holdout)
        for name in finalists:
            p = finalists[name](X_train, y_train, X_holdout)
            report = report.with_row([name, np.mean(p == y_holdout), sum((p == 0) & (y_holdout == 1)), sum((p == 1) & (y_holdout == 0))])
            p_values = np.append(p_values, sign_test(y_holdout, p, knn))
        report
  - id: blind-scores-shifted-by-log-count
    answers:
      q19: |
        def class_scores(X_known, y_known, X_new):
            sigma = pooled_covariance(X_known, y_known)
            columns = []
            for c in np.unique(y_known):
                mu = np.mean(X_known[y_known == c], axis=0)
                w = np.linalg.solve(sigma, mu)
                columns.append(X_new @ w - 0.5 * w @ mu + np.log(np.sum(y_known == c)))
            return np.column_stack(columns)

wrong:
  - id: distances-squared
    answers:
      q01: |
        def distances_to(x, X_known):
            differences = X_known - x
            distances = np.sum(differences**2, axis=1)
            return distances
    loses: [q01]
    mistake: root-left-out
  - id: distances-root-inside-sum
    answers:
      q01: |
        def distances_to(x, X_known):
            differences = X_known - x
            distances = np.sum(np.sqrt(differences**2), axis=1)
            return distances
    loses: [q01]
    mistake: city-blocks
  - id: distances-square-outside-sum
    answers:
      q01: |
        def distances_to(x, X_known):
            differences = X_known - x
            distances = np.sqrt(np.sum(differences, axis=1) ** 2)
            return distances
    loses: [q01]
    mistake: summed-before-squaring
  - id: distances-wrong-axis
    answers:
      q01: |
        def distances_to(x, X_known):
            differences = X_known - x
            distances = np.sqrt(np.sum(differences**2, axis=0))
            return distances
    loses: [q01, q02]
    mistake: summed-down-columns
  - id: distances-no-axis
    answers:
      q01: |
        def distances_to(x, X_known):
            differences = X_known - x
            distances = np.sqrt(np.sum(differences**2))
            return distances
    loses: [q01, q02]
    mistake: one-distance
  - id: loop-tie-to-malignant
    answers:
      q02: |
        def knn_loop(X_known, y_known, X_new, k):
            predictions = []
            for x in X_new:
                nearest = np.argsort(distances_to(x, X_known))[:k]
                winner = int(np.sum(y_known[nearest]) >= k / 2)
                predictions.append(winner)
            return np.array(predictions)
    loses: [q02]
    mistake: tied-vote
  - id: loop-skips-nearest
    answers:
      q02: |
        def knn_loop(X_known, y_known, X_new, k):
            predictions = []
            for x in X_new:
                nearest = np.argsort(distances_to(x, X_known))[1 : k + 1]
                winner = int(np.sum(y_known[nearest]) > k / 2)
                predictions.append(winner)
            return np.array(predictions)
    loses: [q02]
    mistake: nearest-skipped
  - id: loop-farthest
    answers:
      q02: |
        def knn_loop(X_known, y_known, X_new, k):
            predictions = []
            for x in X_new:
                nearest = np.argsort(distances_to(x, X_known))[-k:]
                winner = int(np.sum(y_known[nearest]) > k / 2)
                predictions.append(winner)
            return np.array(predictions)
    loses: [q02]
    mistake: farthest-rows
  - id: loop-sorts-distances
    answers:
      q02: |
        def knn_loop(X_known, y_known, X_new, k):
            predictions = []
            for x in X_new:
                nearest = np.sort(distances_to(x, X_known))[:k]
                winner = int(np.sum(y_known[nearest]) > k / 2)
                predictions.append(winner)
            return np.array(predictions)
    loses: [q02]
    mistake: bad-positions
  - id: loop-returns-early
    answers:
      q02: |
        def knn_loop(X_known, y_known, X_new, k):
            predictions = []
            for x in X_new:
                nearest = np.argsort(distances_to(x, X_known))[:k]
                winner = int(np.sum(y_known[nearest]) > k / 2)
                predictions.append(winner)
                return np.array(predictions)
    loses: [q02]
    mistake: one-prediction
  - id: loop-first-neighbour
    answers:
      q02: |
        def knn_loop(X_known, y_known, X_new, k):
            predictions = []
            for x in X_new:
                nearest = np.argsort(distances_to(x, X_known))[:k]
                winner = y_known[nearest[0]]
                predictions.append(winner)
            return np.array(predictions)
    loses: [q02]
    mistake: one-neighbour
  - id: matrix-rooted
    answers:
      q03: |
        def squared_distances(X_known, X_new):
            new_squares = np.sum(X_new**2, axis=1)
            known_squares = np.sum(X_known**2, axis=1)
            products = X_new @ X_known.T
            squared = new_squares[:, np.newaxis] - 2 * products + known_squares
            return np.sqrt(squared)
    loses: [q03]
    mistake: root-taken
  - id: matrix-without-the-two
    answers:
      q03: |
        def squared_distances(X_known, X_new):
            new_squares = np.sum(X_new**2, axis=1)
            known_squares = np.sum(X_known**2, axis=1)
            products = X_new @ X_known.T
            squared = new_squares[:, np.newaxis] - products + known_squares
            return squared
    loses: [q03]
    mistake: middle-term
  - id: matrix-turned-round
    answers:
      q03: |
        def squared_distances(X_known, X_new):
            new_squares = np.sum(X_new**2, axis=1)
            known_squares = np.sum(X_known**2, axis=1)
            products = X_new @ X_known.T
            squared = new_squares[:, np.newaxis] - 2 * products + known_squares
            return squared.T
    loses: [q03, q04, q05, q09, q11, q18]
    mistake: known-rows-first
  - id: vectorised-tie-to-malignant
    answers:
      q04: |
        def knn_predict(X_known, y_known, X_new, k):
            nearest = np.argsort(squared_distances(X_known, X_new), axis=1)[:, :k]
            votes = np.sum(y_known[nearest], axis=1)
            predictions = (votes >= k / 2).astype(int)
            return predictions
    loses: [q04]
    mistake: tied-vote
  - id: vectorised-farthest
    answers:
      q04: |
        def knn_predict(X_known, y_known, X_new, k):
            nearest = np.argsort(squared_distances(X_known, X_new), axis=1)[:, -k:]
            votes = np.sum(y_known[nearest], axis=1)
            predictions = (votes > k / 2).astype(int)
            return predictions
    loses: [q04]
    mistake: farthest-rows
  - id: vectorised-skips-nearest
    answers:
      q04: |
        def knn_predict(X_known, y_known, X_new, k):
            nearest = np.argsort(squared_distances(X_known, X_new), axis=1)[:, 1 : k + 1]
            votes = np.sum(y_known[nearest], axis=1)
            predictions = (votes > k / 2).astype(int)
            return predictions
    loses: [q04]
    mistake: nearest-skipped
  - id: scaling-each-set-apart
    answers:
      q05: |
        def scaled_knn(X_known, y_known, X_new, k):
            means = np.mean(X_known, axis=0)
            sds = np.std(X_known, axis=0)
            Z_known = (X_known - means) / sds
            Z_new = (X_new - np.mean(X_new, axis=0)) / np.std(X_new, axis=0)
            predictions = knn_predict(Z_known, y_known, Z_new, k)
            return predictions
    loses: [q05]
    mistake: scaled-apart
  - id: scaling-on-all-rows
    answers:
      q05: |
        def scaled_knn(X_known, y_known, X_new, k):
            means = np.mean(np.vstack([X_known, X_new]), axis=0)
            sds = np.std(np.vstack([X_known, X_new]), axis=0)
            Z_known = (X_known - means) / sds
            Z_new = (X_new - means) / sds
            predictions = knn_predict(Z_known, y_known, Z_new, k)
            return predictions
    loses: [q05]
    mistake: scaled-together
  - id: scaling-without-axis
    answers:
      q05: |
        def scaled_knn(X_known, y_known, X_new, k):
            means = np.mean(X_known)
            sds = np.std(X_known)
            Z_known = (X_known - means) / sds
            Z_new = (X_new - means) / sds
            predictions = knn_predict(Z_known, y_known, Z_new, k)
            return predictions
    loses: [q05]
    mistake: still-raw-units
  - id: covariance-of-all-rows
    answers:
      q06: |
        def pooled_covariance(X, y):
            centred = X.astype(float)
            for code in np.unique(y):
                centred[y == code] -= X.mean(axis=0)
            return centred.T @ centred / len(X)

        def lda_scores(X_known, y_known, X_new):
            mean_0 = X_known[y_known == 0].mean(axis=0)
            mean_1 = X_known[y_known == 1].mean(axis=0)
            w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_1 - mean_0)
            return X_new @ w - w @ (mean_0 + mean_1) / 2
    loses: [q06]
    mistake: total-covariance
  - id: covariance-not-divided
    answers:
      q06: |
        def pooled_covariance(X, y):
            centred = X.astype(float)
            for code in np.unique(y):
                centred[y == code] -= X[y == code].mean(axis=0)
            return centred.T @ centred

        def lda_scores(X_known, y_known, X_new):
            mean_0 = X_known[y_known == 0].mean(axis=0)
            mean_1 = X_known[y_known == 1].mean(axis=0)
            w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_1 - mean_0)
            return X_new @ w - w @ (mean_0 + mean_1) / 2
    loses: [q06]
    mistake: scatter-not-divided
  - id: covariance-from-the-homework
    answers:
      q06: |
        def pooled_covariance(X, y):
            centred = np.zeros(X.shape)
            for code in (0, 1):
                centred[y == code] = X[y == code] - X[y == code].mean(axis=0)
            return centred.T @ centred / len(X)

        def lda_scores(X_known, y_known, X_new):
            mean_0 = X_known[y_known == 0].mean(axis=0)
            mean_1 = X_known[y_known == 1].mean(axis=0)
            w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_1 - mean_0)
            return X_new @ w - w @ (mean_0 + mean_1) / 2
    loses: [q06]
    mistake: two-classes-only
  - id: lda-threshold-at-overall-mean
    answers:
      q06: |
        def pooled_covariance(X, y):
            centred = X.astype(float)
            for code in np.unique(y):
                centred[y == code] -= X[y == code].mean(axis=0)
            return centred.T @ centred / len(X)

        def lda_scores(X_known, y_known, X_new):
            mean_0 = X_known[y_known == 0].mean(axis=0)
            mean_1 = X_known[y_known == 1].mean(axis=0)
            w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_1 - mean_0)
            return X_new @ w - w @ X_known.mean(axis=0)
    loses: [q06]
    mistake: overall-mean-for-midpoint
  - id: lda-means-swapped
    answers:
      q06: |
        def pooled_covariance(X, y):
            centred = X.astype(float)
            for code in np.unique(y):
                centred[y == code] -= X[y == code].mean(axis=0)
            return centred.T @ centred / len(X)

        def lda_scores(X_known, y_known, X_new):
            mean_0 = X_known[y_known == 0].mean(axis=0)
            mean_1 = X_known[y_known == 1].mean(axis=0)
            w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_0 - mean_1)
            return X_new @ w - w @ (mean_0 + mean_1) / 2
    loses: [q06]
    mistake: wrong-sign
  - id: lda-returns-classes
    answers:
      q06: |
        def pooled_covariance(X, y):
            centred = X.astype(float)
            for code in np.unique(y):
                centred[y == code] -= X[y == code].mean(axis=0)
            return centred.T @ centred / len(X)

        def lda_scores(X_known, y_known, X_new):
            mean_0 = X_known[y_known == 0].mean(axis=0)
            mean_1 = X_known[y_known == 1].mean(axis=0)
            w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_1 - mean_0)
            return (X_new @ w > w @ (mean_0 + mean_1) / 2).astype(int)
    loses: [q06]
    mistake: classes-for-scores
  - id: means-threshold-at-overall-mean
    answers:
      q07: |
        def mean_scores(X_known, y_known, X_new):
            mean_0 = X_known[y_known == 0].mean(axis=0)
            mean_1 = X_known[y_known == 1].mean(axis=0)
            return (X_new - X_known.mean(axis=0)) @ (mean_1 - mean_0)

        def least_squares_scores(X_known, y_known, X_new):
            A = np.column_stack([np.ones(len(X_known)), X_known])
            beta = np.linalg.solve(A.T @ A, A.T @ (2 * y_known - 1))
            return beta[0] + X_new @ beta[1:]
    loses: [q07]
    mistake: overall-mean-for-midpoint
  - id: least-squares-on-classes
    answers:
      q07: |
        def mean_scores(X_known, y_known, X_new):
            mean_0 = X_known[y_known == 0].mean(axis=0)
            mean_1 = X_known[y_known == 1].mean(axis=0)
            return (X_new - (mean_0 + mean_1) / 2) @ (mean_1 - mean_0)

        def least_squares_scores(X_known, y_known, X_new):
            A = np.column_stack([np.ones(len(X_known)), X_known])
            beta = np.linalg.solve(A.T @ A, A.T @ y_known)
            return beta[0] + X_new @ beta[1:]
    loses: [q07]
    mistake: targets-zero-one
  - id: least-squares-without-bias
    answers:
      q07: |
        def mean_scores(X_known, y_known, X_new):
            mean_0 = X_known[y_known == 0].mean(axis=0)
            mean_1 = X_known[y_known == 1].mean(axis=0)
            return (X_new - (mean_0 + mean_1) / 2) @ (mean_1 - mean_0)

        def least_squares_scores(X_known, y_known, X_new):
            A = X_known
            beta = np.linalg.solve(A.T @ A, A.T @ (2 * y_known - 1))
            return X_new @ beta
    loses: [q07]
    mistake: ones-left-out
  - id: folds-learn-from-all
    answers:
      q08: |
        def cross_validate(classifier, X, y, folds):
            results = np.zeros(len(X))
            for fold in np.unique(folds):
                aside = folds == fold
                results[aside] = classifier(X, y, X[aside])
            return results
    loses: [q08]
    mistake: fold-not-set-aside
  - id: folds-learn-from-the-fold
    answers:
      q08: |
        def cross_validate(classifier, X, y, folds):
            results = np.zeros(len(X))
            for fold in np.unique(folds):
                aside = folds == fold
                results[aside] = classifier(X[aside], y[aside], X[aside])
            return results
    loses: [q08]
    mistake: learns-from-the-fold
  - id: folds-appended
    answers:
      q08: |
        def cross_validate(classifier, X, y, folds):
            results = np.array([])
            for fold in np.unique(folds):
                aside = folds == fold
                results = np.append(results, classifier(X[~aside], y[~aside], X[aside]))
            return results
    loses: [q08]
    mistake: results-in-fold-order
  - id: folds-stored-as-integers
    answers:
      q08: |
        def cross_validate(classifier, X, y, folds):
            results = np.zeros_like(y)
            for fold in np.unique(folds):
                aside = folds == fold
                results[aside] = classifier(X[~aside], y[~aside], X[aside])
            return results
    loses: [q08]
    mistake: results-cut-to-integers
  - id: folds-always-five
    answers:
      q08: |
        def cross_validate(classifier, X, y, folds):
            results = np.zeros(len(X))
            for fold in range(5):
                aside = folds == fold
                results[aside] = classifier(X[~aside], y[~aside], X[aside])
            return results
    loses: [q08]
    mistake: five-folds-assumed
  - id: k-chosen-on-the-holdout
    answers:
      q09: |
        def cv_accuracy(classifier):
            return np.mean(cross_validate(classifier, X_train, y_train, folds) == y_train)

        k_accuracies = [np.mean(with_k(k)(X_train, y_train, X_holdout) == y_holdout) for k in k_values]
        k_table = Table().with_columns("k", k_values, "Accuracy", k_accuracies)
        k_table
    loses: [q09]
    mistake: not-out-of-300
  - id: k-chosen-on-known-rows
    answers:
      q09: |
        def cv_accuracy(classifier):
            return np.mean(cross_validate(classifier, X_train, y_train, folds) == y_train)

        k_accuracies = [np.mean(with_k(k)(X_train, y_train, X_train) == y_train) for k in k_values]
        k_table = Table().with_columns("k", k_values, "Accuracy", k_accuracies)
        k_table
    loses: [q09]
    mistake: tested-on-known-rows
  - id: k-table-in-percent
    answers:
      q09: |
        def cv_accuracy(classifier):
            return np.mean(cross_validate(classifier, X_train, y_train, folds) == y_train)

        k_accuracies = [100 * cv_accuracy(with_k(k)) for k in k_values]
        k_table = Table().with_columns("k", k_values, "Accuracy", k_accuracies)
        k_table
    loses: [q09]
    mistake: percentage
  - id: k-table-in-raw-units
    answers:
      q09: |
        def cv_accuracy(classifier):
            return np.mean(cross_validate(classifier, X_train, y_train, folds) == y_train)

        k_accuracies = [cv_accuracy(lambda *rows: knn_predict(*rows, k)) for k in k_values]
        k_table = Table().with_columns("k", k_values, "Accuracy", k_accuracies)
        k_table
    loses: [q09]
    mistake: raw-neighbours-compared
  - id: k-table-with-column-dropped
    answers:
      q09: |
        def cv_accuracy(classifier):
            return np.mean(cross_validate(classifier, X_train, y_train, folds) == y_train)

        k_accuracies = [cv_accuracy(with_k(k)) for k in k_values]
        k_table = Table().with_column("k", k_values)
        k_table.with_column("Accuracy", k_accuracies)
        k_table
    loses: [q09]
    may_lose: [q11, q18]
    mistake: wrong-columns
  - id: choose-k-first-of-a-sort
    answers:
      q10: |
        def choose_k(table):
            return table.sort("Accuracy", descending=True).column("k").item(0)
    loses: [q10]
    mistake: smallest-tied-k
  - id: choose-k-ascending-sort
    answers:
      q10: |
        def choose_k(table):
            return table.sort("Accuracy").column("k").item(0)
    loses: [q10]
    mistake: lowest-accuracy
  - id: choose-k-position
    answers:
      q10: |
        def choose_k(table):
            return np.argmax(table.column("Accuracy"))
    loses: [q10]
    may_lose: [q11, q18]
    mistake: position-for-value
  - id: choose-k-take-with-booleans
    answers:
      q10: |
        def choose_k(table):
            accuracies = table.column("Accuracy")
            return table.take(accuracies == accuracies.max()).column("k").max()
    loses: [q10]
    mistake: take-with-booleans
  - id: comparison-on-known-rows
    answers:
      q11: |
        cv_accuracies = [np.mean(contenders[name](X_train, y_train, X_train) == y_train) for name in contenders]
        comparison = Table().with_columns("Classifier", list(contenders), "Accuracy", cv_accuracies)
        comparison
    loses: [q11]
    mistake: tested-on-known-rows
  - id: comparison-on-the-holdout
    answers:
      q11: |
        cv_accuracies = [np.mean(contenders[name](X_train, y_train, X_holdout) == y_holdout) for name in contenders]
        comparison = Table().with_columns("Classifier", list(contenders), "Accuracy", cv_accuracies)
        comparison
    loses: [q11]
    mistake: not-out-of-300
  - id: comparison-of-error-rates
    answers:
      q11: |
        cv_accuracies = [1 - cv_accuracy(contenders[name]) for name in contenders]
        comparison = Table().with_columns("Classifier", list(contenders), "Accuracy", cv_accuracies)
        comparison
    loses: [q11]
    mistake: error-rate
  - id: features-by-signed-correlation
    answers:
      q12: |
        def top_features(X, y, count):
            r = (y - y.mean()) @ (X - X.mean(axis=0)) / (len(y) * X.std(axis=0) * y.std())
            return np.argsort(-r)[:count]
    loses: [q12]
    mistake: sign-kept
  - id: features-weakest-first
    answers:
      q12: |
        def top_features(X, y, count):
            r = (y - y.mean()) @ (X - X.mean(axis=0)) / (len(y) * X.std(axis=0) * y.std())
            return np.argsort(np.abs(r))[:count]
    loses: [q12]
    mistake: weakest-features
  - id: features-from-the-end
    answers:
      q12: |
        def top_features(X, y, count):
            r = (y - y.mean()) @ (X - X.mean(axis=0)) / (len(y) * X.std(axis=0) * y.std())
            return np.argsort(np.abs(r))[-count:]
    loses: [q12]
    mistake: strongest-last
  - id: features-by-covariance
    answers:
      q12: |
        def top_features(X, y, count):
            r = (y - y.mean()) @ (X - X.mean(axis=0)) / len(y)
            return np.argsort(-np.abs(r))[:count]
    loses: [q12]
    mistake: covariance-for-correlation
  - id: honest-way-uses-all-rows
    answers:
      q13: |
        chosen_once = top_features(X_noise, y_noise, 10)
        leaky_predictions = cross_validate(mean_classifier, X_noise[:, chosen_once], y_noise, noise_folds)

        def choose_then_classify(X_known, y_known, X_new):
            chosen = top_features(X_noise, y_noise, 10)
            predictions = mean_classifier(X_known[:, chosen], y_known, X_new[:, chosen])
            return predictions

        honest_predictions = cross_validate(choose_then_classify, X_noise, y_noise, noise_folds)
    loses: [q13]
    mistake: still-leaking
  - id: leaky-way-keeps-every-column
    answers:
      q13: |
        chosen_once = top_features(X_noise, y_noise, 10)
        leaky_predictions = cross_validate(mean_classifier, X_noise, y_noise, noise_folds)

        def choose_then_classify(X_known, y_known, X_new):
            chosen = top_features(X_known, y_known, 10)
            predictions = mean_classifier(X_known[:, chosen], y_known, X_new[:, chosen])
            return predictions

        honest_predictions = cross_validate(choose_then_classify, X_noise, y_noise, noise_folds)
    loses: [q13]
    mistake: all-features-used
  - id: blind-leaks-without-filling
    answers:
      q14: |
        leaks = [3, 5]
    loses: [q14]
    mistake: filling-leak-missed
  - id: leaks-without-tuning
    answers:
      q14: |
        leaks = [1, 3]
    loses: [q14]
    mistake: tuning-leak-missed
  - id: leaks-with-change-of-units
    answers:
      q14: |
        leaks = [1, 2, 3, 5]
    loses: [q14]
    mistake: fixed-step-is-no-leak
  - id: leaks-with-shared-folds
    answers:
      q14: |
        leaks = [1, 3, 5, 6]
    loses: [q14]
    mistake: shared-folds-are-no-leak
  - id: roc-at-or-above
    answers:
      q15: |
        def roc_points(scores, y, thresholds):
            false_positive_rates = np.array([np.mean(scores[y == 0] >= t) for t in thresholds])
            true_positive_rates = np.array([np.mean(scores[y == 1] >= t) for t in thresholds])
            return false_positive_rates, true_positive_rates
    loses: [q15]
    mistake: tie-flagged
  - id: roc-rates-swapped
    answers:
      q15: |
        def roc_points(scores, y, thresholds):
            false_positive_rates = np.array([np.mean(scores[y == 0] > t) for t in thresholds])
            true_positive_rates = np.array([np.mean(scores[y == 1] > t) for t in thresholds])
            return true_positive_rates, false_positive_rates
    loses: [q15]
    mistake: rates-swapped
  - id: roc-shares-of-all-rows
    answers:
      q15: |
        def roc_points(scores, y, thresholds):
            false_positive_rates = np.array([np.mean((scores > t) & (y == 0)) for t in thresholds])
            true_positive_rates = np.array([np.mean((scores > t) & (y == 1)) for t in thresholds])
            return false_positive_rates, true_positive_rates
    loses: [q15]
    mistake: divided-by-all-rows
  - id: roc-specificity
    answers:
      q15: |
        def roc_points(scores, y, thresholds):
            false_positive_rates = np.array([np.mean(scores[y == 0] <= t) for t in thresholds])
            true_positive_rates = np.array([np.mean(scores[y == 1] > t) for t in thresholds])
            return false_positive_rates, true_positive_rates
    loses: [q15]
    mistake: specificity-returned
  - id: threshold-costs-swapped
    answers:
      q16: |
        def cheapest_threshold(scores, y, thresholds, miss_cost):
            flagged = scores > thresholds[:, np.newaxis]
            misses = np.sum(~flagged[:, y == 1], axis=1)
            false_alarms = np.sum(flagged[:, y == 0], axis=1)
            return thresholds[np.argmin(misses + miss_cost * false_alarms)]
    loses: [q16]
    mistake: costs-swapped
  - id: threshold-by-accuracy
    answers:
      q16: |
        def cheapest_threshold(scores, y, thresholds, miss_cost):
            flagged = scores > thresholds[:, np.newaxis]
            misses = np.sum(~flagged[:, y == 1], axis=1)
            false_alarms = np.sum(flagged[:, y == 0], axis=1)
            return thresholds[np.argmin(misses + false_alarms)]
    loses: [q16]
    mistake: miss-cost-ignored
  - id: threshold-last-of-a-tie
    answers:
      q16: |
        def cheapest_threshold(scores, y, thresholds, miss_cost):
            lowest = np.inf
            for t in thresholds:
                cost = miss_cost * sum(scores[y == 1] <= t) + sum(scores[y == 0] > t)
                if cost <= lowest:
                    lowest, best = cost, t
            return best
    loses: [q16]
    mistake: highest-tied-threshold
  - id: threshold-from-rates
    answers:
      q16: |
        def cheapest_threshold(scores, y, thresholds, miss_cost):
            false, true = roc_points(scores, y, thresholds)
            return thresholds[np.argmin(miss_cost * (1 - true) + false)]
    loses: [q16]
    mistake: rates-for-counts
  - id: sign-test-one-sided
    answers:
      q17: |
        def sign_test(y, predicted_a, predicted_b):
            a = np.count_nonzero((predicted_a == y) & (predicted_b != y))
            b = np.count_nonzero((predicted_a != y) & (predicted_b == y))
            ways = sum(math.comb(a + b, i) for i in range(min(a, b) + 1))
            return min(1, ways * 0.5 ** (a + b))
    loses: [q17]
    mistake: one-tail
  - id: sign-test-range-too-short
    answers:
      q17: |
        def sign_test(y, predicted_a, predicted_b):
            a = np.count_nonzero((predicted_a == y) & (predicted_b != y))
            b = np.count_nonzero((predicted_a != y) & (predicted_b == y))
            ways = sum(math.comb(a + b, i) for i in range(min(a, b)))
            return min(1, 2 * ways * 0.5 ** (a + b))
    loses: [q17]
    may_lose: [q18]
    mistake: observed-split-left-out
  - id: sign-test-not-capped
    answers:
      q17: |
        def sign_test(y, predicted_a, predicted_b):
            a = np.count_nonzero((predicted_a == y) & (predicted_b != y))
            b = np.count_nonzero((predicted_a != y) & (predicted_b == y))
            ways = sum(math.comb(a + b, i) for i in range(min(a, b) + 1))
            return 2 * ways * 0.5 ** (a + b)
    loses: [q17]
    mistake: not-capped
  - id: sign-test-on-all-errors
    answers:
      q17: |
        def sign_test(y, predicted_a, predicted_b):
            a = np.count_nonzero(predicted_b != y)
            b = np.count_nonzero(predicted_a != y)
            ways = sum(math.comb(a + b, i) for i in range(min(a, b) + 1))
            return min(1, 2 * ways * 0.5 ** (a + b))
    loses: [q17]
    mistake: shared-errors-counted
  - id: sign-test-sums-to-b
    answers:
      q17: |
        def sign_test(y, predicted_a, predicted_b):
            a = np.count_nonzero((predicted_a == y) & (predicted_b != y))
            b = np.count_nonzero((predicted_a != y) & (predicted_b == y))
            ways = sum(math.comb(a + b, i) for i in range(b + 1))
            return min(1, 2 * ways * 0.5 ** (a + b))
    loses: [q17]
    may_lose: [q18]
    mistake: larger-count-summed
  - id: report-errors-swapped
    answers:
      q18: |
        predicted = {name: finalists[name](X_train, y_train, X_holdout) for name in finalists}
        wrong = np.array([predicted[name] != y_holdout for name in finalists])
        report = Table().with_columns(
            "Classifier", list(finalists),
            "Accuracy", 1 - wrong.mean(axis=1),
            "Missed", wrong[:, y_holdout == 0].sum(axis=1),
            "False alarms", wrong[:, y_holdout == 1].sum(axis=1),
        )
        p_values = np.array([sign_test(y_holdout, predicted[name], predicted["k-NN"]) for name in finalists])
        report
    loses: [q18]
    mistake: errors-swapped
  - id: report-learns-from-the-holdout
    answers:
      q18: |
        predicted = {name: finalists[name](X_holdout, y_holdout, X_holdout) for name in finalists}
        wrong = np.array([predicted[name] != y_holdout for name in finalists])
        report = Table().with_columns(
            "Classifier", list(finalists),
            "Accuracy", 1 - wrong.mean(axis=1),
            "Missed", wrong[:, y_holdout == 1].sum(axis=1),
            "False alarms", wrong[:, y_holdout == 0].sum(axis=1),
        )
        p_values = np.array([sign_test(y_holdout, predicted[name], predicted["k-NN"]) for name in finalists])
        report
    loses: [q18]
    mistake: learnt-from-the-holdout
  - id: report-of-rates
    answers:
      q18: |
        predicted = {name: finalists[name](X_train, y_train, X_holdout) for name in finalists}
        wrong = np.array([predicted[name] != y_holdout for name in finalists])
        report = Table().with_columns(
            "Classifier", list(finalists),
            "Accuracy", 1 - wrong.mean(axis=1),
            "Missed", wrong[:, y_holdout == 1].mean(axis=1),
            "False alarms", wrong[:, y_holdout == 0].mean(axis=1),
        )
        p_values = np.array([sign_test(y_holdout, predicted[name], predicted["k-NN"]) for name in finalists])
        report
    loses: [q18]
    mistake: errors-do-not-add-up
  - id: class-scores-without-priors
    answers:
      q19: |
        def class_scores(X_known, y_known, X_new):
            covariance = pooled_covariance(X_known, y_known)
            columns = []
            for code in np.unique(y_known):
                mean = X_known[y_known == code].mean(axis=0)
                w = np.linalg.solve(covariance, mean)
                columns.append(X_new @ w - w @ mean / 2)
            return np.column_stack(columns)
    loses: [q19]
    mistake: prior-left-out
  - id: class-scores-prior-not-logged
    answers:
      q19: |
        def class_scores(X_known, y_known, X_new):
            covariance = pooled_covariance(X_known, y_known)
            columns = []
            for code in np.unique(y_known):
                mean = X_known[y_known == code].mean(axis=0)
                w = np.linalg.solve(covariance, mean)
                columns.append(X_new @ w - w @ mean / 2 + np.mean(y_known == code))
            return np.column_stack(columns)
    loses: [q19]
    mistake: prior-not-logged
  - id: class-scores-without-half
    answers:
      q19: |
        def class_scores(X_known, y_known, X_new):
            covariance = pooled_covariance(X_known, y_known)
            columns = []
            for code in np.unique(y_known):
                mean = X_known[y_known == code].mean(axis=0)
                w = np.linalg.solve(covariance, mean)
                columns.append(X_new @ w - w @ mean + np.log(np.mean(y_known == code)))
            return np.column_stack(columns)
    loses: [q19]
    mistake: half-left-out
  - id: class-scores-for-wine-only
    answers:
      q19: |
        def class_scores(X_known, y_known, X_new):
            covariance = pooled_covariance(X_known, y_known)
            columns = []
            for code in range(3):
                mean = X_known[y_known == code].mean(axis=0)
                w = np.linalg.solve(covariance, mean)
                columns.append(X_new @ w - w @ mean / 2 + np.log(np.mean(y_known == code)))
            return np.column_stack(columns)
    loses: [q19]
    mistake: three-classes-assumed
  - id: directions-not-sorted
    answers:
      q20: |
        def fisher_directions(X, y):
            between = 0
            for code in np.unique(y):
                gap = X[y == code].mean(axis=0) - X.mean(axis=0)
                between = between + np.mean(y == code) * np.outer(gap, gap)
            values, vectors = np.linalg.eig(np.linalg.solve(pooled_covariance(X, y), between))
            return vectors.real[:, :2]
    loses: [q20]
    mistake: not-the-largest-eigenvalues
  - id: directions-in-rising-order
    answers:
      q20: |
        def fisher_directions(X, y):
            between = 0
            for code in np.unique(y):
                gap = X[y == code].mean(axis=0) - X.mean(axis=0)
                between = between + np.mean(y == code) * np.outer(gap, gap)
            values, vectors = np.linalg.eig(np.linalg.solve(pooled_covariance(X, y), between))
            return vectors.real[:, np.argsort(values.real)[-2:]]
    loses: [q20]
    mistake: not-the-largest-eigenvalues
  - id: directions-from-rows
    answers:
      q20: |
        def fisher_directions(X, y):
            between = 0
            for code in np.unique(y):
                gap = X[y == code].mean(axis=0) - X.mean(axis=0)
                between = between + np.mean(y == code) * np.outer(gap, gap)
            values, vectors = np.linalg.eig(np.linalg.solve(pooled_covariance(X, y), between))
            return vectors.real[np.argsort(-values.real)[:2]].T
    loses: [q20]
    mistake: rows-for-columns
  - id: directions-by-eigh
    answers:
      q20: |
        def fisher_directions(X, y):
            between = 0
            for code in np.unique(y):
                gap = X[y == code].mean(axis=0) - X.mean(axis=0)
                between = between + np.mean(y == code) * np.outer(gap, gap)
            values, vectors = np.linalg.eigh(np.linalg.solve(pooled_covariance(X, y), between))
            return vectors.real[:, np.argsort(-values.real)[:2]]
    loses: [q20]
    mistake: other-directions
  - id: directions-with-equal-weights
    answers:
      q20: |
        def fisher_directions(X, y):
            between = 0
            for code in np.unique(y):
                gap = X[y == code].mean(axis=0) - X.mean(axis=0)
                between = between + np.outer(gap, gap)
            values, vectors = np.linalg.eig(np.linalg.solve(pooled_covariance(X, y), between))
            return vectors.real[:, np.argsort(-values.real)[:2]]
    loses: [q20]
    mistake: classes-not-weighted
  - id: blind-covariance-from-np-cov
    answers:
      q06: |
        def pooled_covariance(X, y):
            total = np.zeros((X.shape[1], X.shape[1]))
            for c in np.unique(y):
                rows = X[y == c]
                total = total + np.cov(rows.T) * len(rows)
            return total / len(X)

        def lda_scores(X_known, y_known, X_new):
            mu0 = np.mean(X_known[y_known == 0], axis=0)
            mu1 = np.mean(X_known[y_known == 1], axis=0)
            w = np.linalg.solve(pooled_covariance(X_known, y_known), mu1 - mu0)
            return X_new @ w - w @ (mu0 + mu1) / 2
    loses: [q06]
    mistake: divisor-of-np-cov
  - id: covariances-averaged
    answers:
      q06: |
        def pooled_covariance(X, y):
            total = np.zeros((X.shape[1], X.shape[1]))
            for c in np.unique(y):
                rows = X[y == c]
                total = total + np.cov(rows.T)
            return total / len(np.unique(y))

        def lda_scores(X_known, y_known, X_new):
            mu0 = np.mean(X_known[y_known == 0], axis=0)
            mu1 = np.mean(X_known[y_known == 1], axis=0)
            w = np.linalg.solve(pooled_covariance(X_known, y_known), mu1 - mu0)
            return X_new @ w - w @ (mu0 + mu1) / 2
    loses: [q06]
    mistake: class-covariances-averaged
  - id: blind-slice-of-rows
    answers:
      q04: |
        def knn_predict(X_known, y_known, X_new, k):
            nearest = np.argsort(squared_distances(X_known, X_new), axis=1)[:k]
            votes = np.sum(y_known[nearest], axis=1)
            predictions = votes > k / 2
            return predictions
    loses: [q04, q05, q09, q11, q18]
    mistake: rows-sliced
  - id: blind-distances-not-upright
    answers:
      q03: |
        def squared_distances(X_known, X_new):
            new_squares = np.sum(X_new ** 2, axis=1)
            known_squares = np.sum(X_known ** 2, axis=1)
            products = X_new @ X_known.T
            squared = new_squares - 2 * products + known_squares
            return squared
    loses: [q03, q04, q05, q09, q11, q18]
    mistake: shapes-do-not-fit
  - id: blind-threshold-position
    answers:
      q16: |
        def cheapest_threshold(scores, y, thresholds, miss_cost):
            costs = []
            for t in thresholds:
                misses = np.count_nonzero(scores[y == 1] <= t)
                alarms = np.count_nonzero(scores[y == 0] > t)
                costs.append(miss_cost * misses + alarms)
            return np.argmin(costs)
    loses: [q16]
    mistake: position-for-value
  - id: blind-alarms-counted-as-misses
    answers:
      q18: |
        report = Table(["Classifier", "Accuracy", "Missed", "False alarms"])
        p_values = np.array([])
        knn = finalists["k-NN"](X_train, y_train, X_holdout)
        for name in finalists:
            p = finalists[name](X_train, y_train, X_holdout)
            report = report.with_row([name, np.mean(p == y_holdout), sum((p == 1) & (y_holdout == 0)), sum((p == 1) & (y_holdout == 0))])
            p_values = np.append(p_values, sign_test(y_holdout, p, knn))
        report
    loses: [q18]
    mistake: errors-do-not-add-up
  - id: leaks-without-copies
    answers:
      q14: |
        leaks = [1, 5]
    loses: [q14]
    mistake: copying-leak-missed

equivalent_mutants:
  "q12 r = y + y.mean @ X - X.mean axis=0 / len y * X.std axis=0 * y.std": >
    Each centred column sums to zero, so a constant added to y changes no product.
  "q12 r = y - y.mean @ X + X.mean axis=0 / len y * X.std axis=0 * y.std": >
    Centred y sums to zero, so a constant added to a column changes no product.
