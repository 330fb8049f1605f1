right:
  - id: group-means-in-another-order
    answers:
      q01: |
        group_means = two_back.group("Class", np.average)
        group_means = group_means.relabeled(1, "Memory mean").relabeled(2, "2-Back mean")
        group_means = group_means.sort("Class", descending=True)
  - id: means-as-a-tuple
    answers:
      q02: |
        def class_means(X, y):
            return np.mean(X[y == 0], axis=0), np.mean(X[y == 1], axis=0)
  - id: means-by-column-loop
    answers:
      q02: |
        def class_means(X, y):
            means = np.zeros((2, X.shape[1]))
            for k in (0, 1):
                for j in range(X.shape[1]):
                    means[k, j] = sum(X[y == k, j]) / sum(y == k)
            return means
  - id: nearest-by-argmin
    answers:
      q03: |
        def nearest_mean(points, means):
            return ((points[:, None] - means) ** 2).sum(axis=2).argmin(axis=1)
  - id: nearest-by-loop
    answers:
      q03: |
        def nearest_mean(points, means):
            classes = np.array([])
            for x in points:
                nearer = np.sqrt(sum((x - means[1]) ** 2)) < np.sqrt(sum((x - means[0]) ** 2))
                classes = np.append(classes, 1 if nearer else 0)
            return classes
  - id: threshold-from-squared-lengths
    answers:
      q04: |
        def mean_rule(X, y):
            m0, m1 = class_means(X, y)
            return m1 - m0, (np.dot(m1, m1) - np.dot(m0, m0)) / 2
  - id: mean-rule-doubled
    answers:
      q04: |
        def mean_rule(X, y):
            m0, m1 = class_means(X, y)
            return [2 * (m1 - m0), m1 @ m1 - m0 @ m0]
  - id: classify-with-booleans
    answers:
      q05: |
        def classify(X, w, c):
            return X.dot(w) > c
  - id: classify-as-a-list
    answers:
      q05: |
        def classify(X, w, c):
            return [1 if sum(row * w) > c else 0 for row in X]
  - id: leave-out-with-delete
    answers:
      q07: |
        def leave_one_out(fit, X, y):
            predictions = []
            for i in range(len(X)):
                w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
                predictions.append(X[i] @ w > c)
            return predictions
  - id: leave-out-with-slices
    answers:
      q07: |
        def leave_one_out(fit, X, y):
            predictions = np.zeros(len(y))
            for i in range(len(y)):
                rule = fit(np.vstack([X[:i], X[i + 1:]]), np.append(y[:i], y[i + 1:]))
                predictions[i] = classify(X[i].reshape(1, -1), *rule)[0]
            return predictions
  - id: missed-by-position-and-sorted
    answers:
      q09: |
        predictions = leave_one_out(mean_rule, X_sim, y_sim)
        missed = two_back.take(np.flatnonzero(predictions != y_sim)).sort("Memory")
        mean_accuracy = 1 - missed.num_rows / two_back.num_rows
  - id: divisor-n-minus-two
    answers:
      q10: |
        def pooled_covariance(X, y):
            scatters = [(sum(y == k) - 1) * np.cov(X[y == k], rowvar=False) for k in (0, 1)]
            return sum(scatters) / (len(y) - 2)
  - id: pooled-by-outer-products
    answers:
      q10: |
        def pooled_covariance(X, y):
            means = class_means(X, y)
            return sum(np.outer(x - means[k], x - means[k]) for x, k in zip(X, y)) / len(X)
  - id: pooled-by-centring-in-place
    answers:
      q10: |
        def pooled_covariance(X, y):
            X = X.copy()
            X -= class_means(X, y)[y]
            return np.cov(X.T, bias=True)
  - id: choices-as-array-and-set
    answers:
      q11: what_changes = np.array([5, 3, 1])
      q20: true_of_rule = {4, 2}
  - id: log-of-the-density
    answers:
      q12: |
        def log_density(x, mean, covariance):
            gap = x - mean
            height = np.exp(-0.5 * gap.T @ np.linalg.inv(covariance) @ gap)
            return np.log(height / np.sqrt(np.linalg.det(2 * np.pi * covariance)))
  - id: likelier-by-argmax
    answers:
      q13: |
        def likelier_class(points, means, covariance):
            return [np.argmax([log_density(x, mean, covariance) for mean in means]) for x in points]
  - id: likelier-by-weights
    answers:
      q13: |
        def likelier_class(points, means, covariance):
            w = np.linalg.inv(covariance) @ (means[1] - means[0])
            return classify(points, w, w @ (means[0] + means[1]) / 2)
  - id: lda-with-inverse-and-unit-length
    answers:
      q14: |
        def lda_rule(X, y):
            m0, m1 = class_means(X, y)
            w = np.linalg.inv(pooled_covariance(X, y)).dot(m1 - m0)
            w = w / np.linalg.norm(w)
            return w, (w @ m0 + w @ m1) / 2
  - id: lda-from-total-covariance-is-the-same-rule
    answers:
      q14: |
        def lda_rule(X, y):
            m0, m1 = class_means(X, y)
            w = np.linalg.solve(np.cov(X.T), m1 - m0)
            return w, w @ (m0 + m1) / 2
  - id: eight-points-with-divisor-six
    answers:
      q16: |
        means_8 = [[1, 1, 1], [2, 1, 1]]
        scatter_8 = [[12, 0, -1], [0, 4, -3], [-1, -3, 4]]
        w_8 = [0.525, 0.225, 0.3]
        c_8 = 1.3125
  - id: eight-points-in-code
    answers:
      q16: |
        means_8 = class_means(X_8, y_8)
        scatter_8 = 8 * pooled_covariance(X_8, y_8)
        w_8, c_8 = lda_rule(X_8, y_8)
  - id: scores-and-errors-typed
    answers:
      q17: |
        scores_8 = [1.7, 1.7, 1.4, 0.8, 2.8, 3.5, 0.6, 1.5]
        misclassified_8 = [8, 7]
  - id: listed-weights-by-solving
    answers:
      q18: |
        values = np.array([-0.1, 1.5, -0.7, -3.5, 2.1])
        listed_w = np.linalg.lstsq(X_8[1:5] - X_8[0], values[1:] - values[0])[0]
        odd_point = 6
  - id: distance-without-unit-rule
    answers:
      q19: |
        def unit_rule(w, c):
            return [w / np.sqrt(w @ w), c / np.sqrt(w @ w)]

        def signed_distance(X, w, c):
            return [(np.dot(x, w) - c) / sum(w ** 2) ** 0.5 for x in X]
  - id: results-by-rows-and-reversed
    answers:
      q21: |
        def accuracy(fit, labels):
            w, c = fit(train.select(labels).values, train["Class"])
            right = classify(holdout.select(labels).values, w, c) == holdout["Class"]
            return np.count_nonzero(right) / holdout.num_rows

        results = Table(["Features", "Mean classifier", "LDA"]).with_rows([
            [2, accuracy(mean_rule, top_two), accuracy(lda_rule, top_two)],
            [30, accuracy(mean_rule, all_thirty), accuracy(lda_rule, all_thirty)],
        ]).sort("Features", descending=True)
  - id: blind-nearest-with-if
    answers:
      q03: |
        def nearest_mean(points, means):
            distances_0 = np.sqrt(np.sum((points - means[0]) ** 2, axis=1))
            distances_1 = np.sqrt(np.sum((points - means[1]) ** 2, axis=1))
            classes = []
            for i in range(len(points)):
                if distances_1[i] < distances_0[i]:
                    classes.append(1)
                else:
                    classes.append(0)
            return np.array(classes)
  - id: blind-mean-rule-with-dot
    answers:
      q04: |
        def mean_rule(X, y):
            means = class_means(X, y)
            w = means[1] - means[0]
            c = np.dot(w, (means[0] + means[1]) / 2)
            return w, c
  - id: blind-classify-with-append
    answers:
      q05: |
        def classify(X, w, c):
            classes = np.array([])
            for row in X:
                if np.dot(w, row) > c:
                    classes = np.append(classes, 1)
                else:
                    classes = np.append(classes, 0)
            return classes
  - id: blind-leave-out-with-item
    answers:
      q07: |
        def leave_one_out(fit, X, y):
            predictions = []
            for i in range(len(X)):
                others = np.arange(len(X)) != i
                w, c = fit(X[others], y[others])
                prediction = classify(X[[i]], w, c).item(0)
                predictions.append(prediction)
            return np.array(predictions, dtype=int)
  - id: blind-missed-by-extra-column
    answers:
      q09: |
        mean_predictions = leave_one_out(mean_rule, X_sim, y_sim)
        mean_accuracy = np.count_nonzero(mean_predictions == y_sim) / len(y_sim)
        missed = two_back.with_column("Wrong", mean_predictions != y_sim).where("Wrong", True).drop("Wrong")
        mean_accuracy
  - id: blind-deviations-by-loop
    answers:
      q10: |
        def pooled_covariance(X, y):
            means = class_means(X, y)
            deviations = []
            for i in range(len(X)):
                deviations.append(X[i] - means[y[i]])
            D = np.array(deviations)
            return D.T @ D / len(X)
  - id: blind-density-term-by-term
    answers:
      q12: |
        def log_density(x, mean, covariance):
            gap = x - mean
            squared_distance = np.dot(gap, np.linalg.solve(covariance, gap))
            return -0.5 * squared_distance - 0.5 * np.log(np.linalg.det(covariance)) - len(x) / 2 * np.log(2 * np.pi)
  - id: blind-likelier-with-if
    answers:
      q13: |
        def likelier_class(points, means, covariance):
            classes = []
            for p in points:
                if log_density(p, means[1], covariance) > log_density(p, means[0], covariance):
                    classes.append(1)
                else:
                    classes.append(0)
            return np.array(classes)
  - id: blind-eight-points-as-lists
    answers:
      q16: |
        means_8 = [[1, 1, 1], [2, 1, 1]]
        scatter_8 = [[12, 0, -1], [0, 4, -3], [-1, -3, 4]]
        w_8 = np.array([0.7, 0.3, 0.4])
        c_8 = 1.75
        lda_rule(X_8, y_8)
  - id: blind-length-by-sum
    answers:
      q19: |
        def unit_rule(w, c):
            length = np.sqrt(sum(w ** 2))
            normal = w / length
            offset = c / length
            return normal, offset


        def signed_distance(X, w, c):
            u, b = unit_rule(w, c)
            return X @ u - b
  - id: blind-results-written-out
    answers:
      q21: |
        def holdout_accuracy(fit, labels):
            w, c = fit(train.select(labels).values, train.column("Class"))
            predicted = classify(holdout.select(labels).values, w, c)
            return np.mean(predicted == holdout.column("Class"))


        results = Table().with_columns(
            "Features", [2, 30],
            "Mean classifier", [holdout_accuracy(mean_rule, top_two), holdout_accuracy(mean_rule, all_thirty)],
            "LDA", [holdout_accuracy(lda_rule, top_two), holdout_accuracy(lda_rule, all_thirty)])
        results
  - id: blind-training-predictions-happen-to-agree
    answers:
      q09: |
        mean_predictions = classify(X_sim, *mean_rule(X_sim, y_sim))
        mean_accuracy = np.count_nonzero(mean_predictions == y_sim) / len(y_sim)
        missed = two_back.with_column("Wrong", mean_predictions != y_sim).where("Wrong", True).drop("Wrong")
        mean_accuracy

wrong:
  - id: group-without-a-function
    answers:
      q01: group_means = two_back.group("Class")
    loses: [q01]
    mistake: rows-counted
  - id: group-with-median
    answers:
      q01: group_means = two_back.group("Class", np.median)
    loses: [q01]
    mistake: wrong-columns
  - id: means-in-reverse
    answers:
      q02: |
        def class_means(X, y):
            return np.array([X[y == 1].mean(axis=0), X[y == 0].mean(axis=0)])
    loses: [q02]
    mistake: means-swapped
  - id: means-over-all-rows
    answers:
      q02: |
        def class_means(X, y):
            return np.array([X[y == k].sum(axis=0) / len(X) for k in (0, 1)])
    loses: [q02]
    mistake: divided-by-all-rows
  - id: medians
    answers:
      q02: |
        def class_means(X, y):
            return np.array([np.median(X[y == k], axis=0) for k in (0, 1)])
    loses: [q02]
    mistake: median-for-mean
  - id: mean-without-axis
    answers:
      q02: |
        def class_means(X, y):
            return np.array([X[y == 0].mean(), X[y == 1].mean()])
    loses: [q02, q04, q09, q10, q14, q21]
    mistake: features-averaged-together
  - id: mean-along-rows
    answers:
      q02: |
        def class_means(X, y):
            return np.array([X[y == 0].mean(axis=1), X[y == 1].mean(axis=1)])
    loses: [q02, q04, q09, q10, q14, q21]
    mistake: mean-along-the-wrong-axis
  - id: overall-mean-twice
    answers:
      q02: |
        def class_means(X, y):
            return np.array([X.mean(axis=0), X.mean(axis=0)])
    loses: [q02, q04, q09, q10, q14, q21]
    mistake: classes-not-separated
  - id: nearest-tie-to-1
    answers:
      q03: |
        def nearest_mean(points, means):
            return ((points - means[1]) ** 2).sum(axis=1) <= ((points - means[0]) ** 2).sum(axis=1)
    loses: [q03]
    mistake: tie-to-class-1
  - id: nearest-by-absolute-differences
    answers:
      q03: |
        def nearest_mean(points, means):
            return abs(points - means[1]).sum(axis=1) < abs(points - means[0]).sum(axis=1)
    loses: [q03]
    mistake: city-block-distance
  - id: nearest-by-argmax
    answers:
      q03: |
        def nearest_mean(points, means):
            return np.argmax([np.linalg.norm(points - mean, axis=1) for mean in means], axis=0)
    loses: [q03]
    mistake: farther-mean
  - id: norm-without-axis
    answers:
      q03: |
        def nearest_mean(points, means):
            return int(np.linalg.norm(points - means[1]) < np.linalg.norm(points - means[0]))
    loses: [q03]
    mistake: not-one-distance-per-point
  - id: mean-rule-reversed
    answers:
      q04: |
        def mean_rule(X, y):
            m0, m1 = class_means(X, y)
            return m0 - m1, (m0 - m1) @ (m0 + m1) / 2
    loses: [q04]
    mistake: wrong-sign
  - id: mean-rule-not-halved
    answers:
      q04: |
        def mean_rule(X, y):
            m0, m1 = class_means(X, y)
            return m1 - m0, (m1 - m0) @ (m0 + m1)
    loses: [q04]
    mistake: midpoint-not-halved
  - id: mean-rule-through-overall-mean
    answers:
      q04: |
        def mean_rule(X, y):
            m0, m1 = class_means(X, y)
            return m1 - m0, (m1 - m0) @ X.mean(axis=0)
    loses: [q04]
    mistake: threshold-at-overall-mean
  - id: mean-rule-half-the-gap
    answers:
      q04: |
        def mean_rule(X, y):
            m0, m1 = class_means(X, y)
            w = m1 - m0
            return w, w @ w / 2
    loses: [q04]
    mistake: half-the-gap-for-midpoint
  - id: threshold-with-star
    answers:
      q04: |
        def mean_rule(X, y):
            m0, m1 = class_means(X, y)
            return m1 - m0, (m1 - m0) * (m0 + m1) / 2
    loses: [q04, q09, q21]
    mistake: threshold-is-an-array
  - id: classify-at-least
    answers:
      q05: |
        def classify(X, w, c):
            return (X @ w >= c).astype(int)
    loses: [q05]
    mistake: tie-to-class-1
  - id: classify-below
    answers:
      q05: |
        def classify(X, w, c):
            return (X @ w <= c).astype(int)
    loses: [q05]
    mistake: flipped-classes
  - id: classify-against-zero
    answers:
      q05: |
        def classify(X, w, c):
            return (X @ w > 0).astype(int)
    loses: [q05]
    mistake: threshold-ignored
  - id: nothing-left-out
    answers:
      q07: |
        def leave_one_out(fit, X, y):
            return classify(X, *fit(X, y))
    loses: [q07]
    mistake: row-not-left-out
  - id: mean-rule-written-in
    answers:
      q07: |
        def leave_one_out(fit, X, y):
            predictions = []
            for i in range(len(X)):
                w, c = mean_rule(np.delete(X, i, axis=0), np.delete(y, i))
                predictions.append(int(X[i] @ w > c))
            return np.array(predictions)
    loses: [q07]
    mistake: fit-ignored
  - id: correctness-returned
    answers:
      q07: |
        def leave_one_out(fit, X, y):
            predictions = []
            for i in range(len(X)):
                w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
                predictions.append((X[i] @ w > c) == y[i])
            return np.array(predictions)
    loses: [q07]
    mistake: right-or-wrong-for-class
  - id: accuracy-returned
    answers:
      q07: |
        def leave_one_out(fit, X, y):
            predictions = []
            for i in range(len(X)):
                w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
                predictions.append(X[i] @ w > c)
            return np.mean(np.array(predictions) == y)
    loses: [q07, q09]
    mistake: one-number-for-all-rows
  - id: arrays-appended
    answers:
      q07: |
        def leave_one_out(fit, X, y):
            predictions = []
            for i in range(len(X)):
                w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
                predictions.append(classify(X[[i]], w, c))
            return np.array(predictions)
    loses: [q07, q09]
    mistake: one-array-per-row
  - id: labels-not-shortened
    answers:
      q07: |
        def leave_one_out(fit, X, y):
            predictions = []
            for i in range(len(X)):
                w, c = fit(np.delete(X, i, axis=0), y)
                predictions.append(int(X[i] @ w > c))
            return np.array(predictions)
    loses: [q07, q09]
    mistake: shapes-in-the-loop
  - id: missed-with-take
    answers:
      q09: |
        predictions = leave_one_out(mean_rule, X_sim, y_sim)
        mean_accuracy = np.mean(predictions == y_sim)
        missed = two_back.take(predictions != y_sim)
    loses: [q09]
    mistake: take-with-booleans
  - id: accuracy-as-a-count
    answers:
      q09: |
        predictions = leave_one_out(mean_rule, X_sim, y_sim)
        mean_accuracy = np.sum(predictions == y_sim)
        missed = two_back.where(predictions != y_sim)
    loses: [q09]
    mistake: count-for-proportion
  - id: error-rate-for-accuracy
    answers:
      q09: |
        predictions = leave_one_out(mean_rule, X_sim, y_sim)
        missed = two_back.where(predictions != y_sim)
        mean_accuracy = missed.num_rows / 30
    loses: [q09]
    mistake: accuracy-and-table-disagree
  - id: right-and-wrong-swapped
    answers:
      q09: |
        predictions = leave_one_out(mean_rule, X_sim, y_sim)
        mean_accuracy = np.mean(predictions != y_sim)
        missed = two_back.where(predictions == y_sim)
    loses: [q09]
    mistake: worse-than-guessing
  - id: total-covariance-by-np-cov
    answers:
      q10: |
        def pooled_covariance(X, y):
            return np.cov(X.T)
    loses: [q10]
    mistake: total-covariance
  - id: total-covariance-by-hand
    answers:
      q10: |
        def pooled_covariance(X, y):
            D = X - X.mean(axis=0)
            return D.T @ D / len(X)
    loses: [q10]
    mistake: total-covariance
  - id: average-of-covariances
    answers:
      q10: |
        def pooled_covariance(X, y):
            return (np.cov(X[y == 0].T) + np.cov(X[y == 1].T)) / 2
    loses: [q10]
    mistake: classes-weighted-equally
  - id: np-cov-weighted-by-size
    answers:
      q10: |
        def pooled_covariance(X, y):
            return sum(np.mean(y == k) * np.cov(X[y == k].T) for k in (0, 1))
    loses: [q10]
    mistake: divisors-mixed
  - id: np-cov-of-deviations
    answers:
      q10: |
        def pooled_covariance(X, y):
            return np.cov((X - class_means(X, y)[y]).T)
    loses: [q10]
    mistake: wrong-divisor
  - id: scatter-for-covariance
    answers:
      q10: |
        def pooled_covariance(X, y):
            D = X - class_means(X, y)[y]
            return D.T @ D
    loses: [q10]
    mistake: scatter-not-divided
  - id: pooled-variances-only
    answers:
      q10: |
        def pooled_covariance(X, y):
            return np.diag(np.var(X - class_means(X, y)[y], axis=0))
    loses: [q10]
    mistake: variances-only
  - id: transpose-on-the-wrong-factor
    answers:
      q10: |
        def pooled_covariance(X, y):
            D = X - class_means(X, y)[y]
            return D @ D.T / len(X)
    loses: [q10, q14, q21]
    mistake: rows-as-features
  - id: density-without-inverse
    answers:
      q12: |
        def log_density(x, mean, covariance):
            gap = x - mean
            return -(gap @ covariance @ gap + np.log(np.linalg.det(2 * np.pi * covariance))) / 2
    loses: [q12]
    mistake: covariance-not-inverted
  - id: density-without-constants
    answers:
      q12: |
        def log_density(x, mean, covariance):
            gap = x - mean
            return -0.5 * gap @ np.linalg.solve(covariance, gap)
    loses: [q12]
    mistake: constants-dropped
  - id: density-for-two-features
    answers:
      q12: |
        def log_density(x, mean, covariance):
            gap = x - mean
            distance = gap @ np.linalg.solve(covariance, gap)
            return -distance / 2 - np.log(np.linalg.det(covariance)) / 2 - np.log(2 * np.pi)
    loses: [q12]
    mistake: dimension-fixed
  - id: density-not-logged
    answers:
      q12: |
        def log_density(x, mean, covariance):
            gap = x - mean
            height = np.exp(-0.5 * gap @ np.linalg.solve(covariance, gap))
            return height / np.sqrt(np.linalg.det(2 * np.pi * covariance))
    loses: [q12]
    mistake: density-for-logarithm
  - id: likelier-by-plain-distance
    answers:
      q13: |
        def likelier_class(points, means, covariance):
            return nearest_mean(points, means)
    loses: [q13]
    mistake: covariance-ignored
  - id: likelier-by-argmin
    answers:
      q13: |
        def likelier_class(points, means, covariance):
            return [np.argmin([log_density(x, mean, covariance) for mean in means]) for x in points]
    loses: [q13]
    mistake: less-likely-class
  - id: likelier-tie-to-1
    answers:
      q13: |
        def likelier_class(points, means, covariance):
            return [log_density(x, means[1], covariance) >= log_density(x, means[0], covariance)
                    for x in points]
    loses: [q13]
    mistake: tie-to-class-1
  - id: lda-without-inverse
    answers:
      q14: |
        def lda_rule(X, y):
            m0, m1 = class_means(X, y)
            w = pooled_covariance(X, y) @ (m1 - m0)
            return w, w @ (m0 + m1) / 2
    loses: [q14]
    mistake: covariance-not-inverted
  - id: lda-with-reciprocals
    answers:
      q14: |
        def lda_rule(X, y):
            m0, m1 = class_means(X, y)
            w = pooled_covariance(X, y) ** -1 @ (m1 - m0)
            return w, w @ (m0 + m1) / 2
    loses: [q14]
    mistake: inverted-entry-by-entry
  - id: lda-with-star
    answers:
      q14: |
        def lda_rule(X, y):
            m0, m1 = class_means(X, y)
            w = np.linalg.inv(pooled_covariance(X, y)) * (m1 - m0)
            return w, w @ (m0 + m1) / 2
    loses: [q14, q21]
    mistake: weights-are-a-matrix
  - id: lda-reversed
    answers:
      q14: |
        def lda_rule(X, y):
            m0, m1 = class_means(X, y)
            w = np.linalg.solve(pooled_covariance(X, y), m0 - m1)
            return w, w @ (m0 + m1) / 2
    loses: [q14]
    mistake: wrong-sign
  - id: lda-through-overall-mean
    answers:
      q14: |
        def lda_rule(X, y):
            m0, m1 = class_means(X, y)
            w = np.linalg.solve(pooled_covariance(X, y), m1 - m0)
            return w, w @ X.mean(axis=0)
    loses: [q14]
    mistake: threshold-at-overall-mean
  - id: lda-with-the-mean-rules-threshold
    answers:
      q14: |
        def lda_rule(X, y):
            m0, m1 = class_means(X, y)
            w = np.linalg.solve(pooled_covariance(X, y), m1 - m0)
            return w, mean_rule(X, y)[1]
    loses: [q14]
    mistake: threshold-for-other-weights
  - id: eight-total-scatter
    answers:
      q16: |
        means_8 = np.array([[1, 1, 1], [2, 1, 1]])
        scatter_8 = np.array([[14, 0, -1], [0, 4, -3], [-1, -3, 4]])
        w_8 = np.linalg.solve(scatter_8 / 8, means_8[1] - means_8[0])
        c_8 = w_8 @ means_8.mean(axis=0)
    loses: [q16]
    mistake: total-covariance
  - id: eight-signs-lost
    answers:
      q16: |
        means_8 = np.array([[1, 1, 1], [2, 1, 1]])
        scatter_8 = np.array([[12, 0, 1], [0, 4, 3], [1, 3, 4]])
        w_8 = np.linalg.solve(scatter_8 / 8, means_8[1] - means_8[0])
        c_8 = w_8 @ means_8.mean(axis=0)
    loses: [q16]
    mistake: products-miscalculated
  - id: eight-scatter-divided
    answers:
      q16: |
        means_8 = np.array([[1, 1, 1], [2, 1, 1]])
        scatter_8 = np.array([[12, 0, -1], [0, 4, -3], [-1, -3, 4]]) / 8
        w_8 = np.array([0.7, 0.3, 0.4])
        c_8 = 1.75
    loses: [q16]
    mistake: scatter-not-whole
  - id: eight-threshold-not-halved
    answers:
      q16: |
        means_8 = np.array([[1, 1, 1], [2, 1, 1]])
        scatter_8 = np.array([[12, 0, -1], [0, 4, -3], [-1, -3, 4]])
        w_8 = np.array([0.7, 0.3, 0.4])
        c_8 = 3.5
    loses: [q16]
    mistake: threshold-off-centre
  - id: eight-reversed
    answers:
      q16: |
        means_8 = np.array([[1, 1, 1], [2, 1, 1]])
        scatter_8 = np.array([[12, 0, -1], [0, 4, -3], [-1, -3, 4]])
        w_8 = np.array([-0.7, -0.3, -0.4])
        c_8 = -1.75
    loses: [q16]
    mistake: treated-score-lower
  - id: scores-less-threshold
    answers:
      q17: |
        scores_8 = X_8 @ w_8 - c_8
        misclassified_8 = np.flatnonzero((scores_8 > 0) != y_8) + 1
    loses: [q17]
    mistake: threshold-subtracted
  - id: positions-for-point-numbers
    answers:
      q17: |
        scores_8 = X_8 @ w_8
        misclassified_8 = np.where((scores_8 > c_8) != y_8)[0]
    loses: [q17]
    mistake: counted-from-zero
  - id: listed-weights-assumed-a-multiple
    answers:
      q18: |
        listed_w = 2 * w_8
        odd_point = 6
    loses: [q18]
    mistake: weights-do-not-fit
  - id: odd-point-by-its-sign
    answers:
      q18: |
        listed_w = [1.4, 0.6, -0.8]
        odd_point = 8
    loses: [q18]
    mistake: misclassified-for-miscalculated
  - id: offset-left-alone
    answers:
      q19: |
        def unit_rule(w, c):
            return w / np.linalg.norm(w), c

        def signed_distance(X, w, c):
            normal, offset = unit_rule(w, c)
            return X @ normal - offset
    loses: [q19]
    mistake: offset-not-scaled
  - id: no-square-root
    answers:
      q19: |
        def unit_rule(w, c):
            return w / (w @ w), c / (w @ w)

        def signed_distance(X, w, c):
            normal, offset = unit_rule(w, c)
            return X @ normal - offset
    loses: [q19]
    mistake: length-squared
  - id: unsigned-distance
    answers:
      q19: |
        def unit_rule(w, c):
            return w / np.linalg.norm(w), c / np.linalg.norm(w)

        def signed_distance(X, w, c):
            return abs(X @ w - c) / np.linalg.norm(w)
    loses: [q19]
    mistake: sign-dropped
  - id: score-for-distance
    answers:
      q19: |
        def unit_rule(w, c):
            return w / np.linalg.norm(w), c / np.linalg.norm(w)

        def signed_distance(X, w, c):
            return X @ w - c
    loses: [q19]
    mistake: length-of-w-ignored
  - id: training-accuracy
    answers:
      q21: |
        def accuracy(fit, labels):
            w, c = fit(train.select(labels).values, train["Class"])
            right = classify(train.select(labels).values, w, c) == train["Class"]
            return np.mean(right)

        results = Table(["Features", "Mean classifier", "LDA"]).with_rows([
            [2, accuracy(mean_rule, top_two), accuracy(lda_rule, top_two)],
            [30, accuracy(mean_rule, all_thirty), accuracy(lda_rule, all_thirty)],
        ])
    loses: [q21]
    mistake: not-out-of-189
  - id: fitted-to-the-holdout
    answers:
      q21: |
        def accuracy(fit, labels):
            w, c = fit(holdout.select(labels).values, holdout["Class"])
            right = classify(holdout.select(labels).values, w, c) == holdout["Class"]
            return np.mean(right)

        results = Table(["Features", "Mean classifier", "LDA"]).with_rows([
            [2, accuracy(mean_rule, top_two), accuracy(lda_rule, top_two)],
            [30, accuracy(mean_rule, all_thirty), accuracy(lda_rule, all_thirty)],
        ])
    loses: [q21]
    mistake: fitted-on-holdout
  - id: accuracy-in-per-cent
    answers:
      q21: |
        def accuracy(fit, labels):
            w, c = fit(train.select(labels).values, train["Class"])
            right = classify(holdout.select(labels).values, w, c) == holdout["Class"]
            return 100 * np.mean(right)

        results = Table(["Features", "Mean classifier", "LDA"]).with_rows([
            [2, accuracy(mean_rule, top_two), accuracy(lda_rule, top_two)],
            [30, accuracy(mean_rule, all_thirty), accuracy(lda_rule, all_thirty)],
        ])
    loses: [q21]
    mistake: count-for-proportion
  - id: columns-swapped
    answers:
      q21: |
        def accuracy(fit, labels):
            w, c = fit(train.select(labels).values, train["Class"])
            right = classify(holdout.select(labels).values, w, c) == holdout["Class"]
            return np.mean(right)

        results = Table(["Features", "Mean classifier", "LDA"]).with_rows([
            [2, accuracy(lda_rule, top_two), accuracy(mean_rule, top_two)],
            [30, accuracy(lda_rule, all_thirty), accuracy(mean_rule, all_thirty)],
        ])
    loses: [q21]
    mistake: rules-swapped
  - id: wider-bells-make-a-band
    answers:
      q06: wider_bells = 4
    loses: [q06]
    mistake: overlap-makes-a-band
  - id: left-out-mean-comes-nearer
    answers:
      q08: left_out_gap = 4
    loses: [q08]
    mistake: mean-moves-towards-row
  - id: pooled-changes-too
    answers:
      q11: what_changes = [1, 2, 3, 5]
    loses: [q11]
    mistake: shift-changes-spread
  - id: total-stays
    answers:
      q11: what_changes = [1, 5]
    loses: [q11]
    mistake: total-includes-the-gap
  - id: boundary-stays-straight
    answers:
      q15: separate_covariances = 3
    loses: [q15]
    mistake: cancelling-assumed
  - id: any-factor-is-harmless
    answers:
      q20: true_of_rule = [2, 4, 5]
    loses: [q20]
    mistake: negative-factor
  - id: lda-weight-grows-too
    answers:
      q22: new_units = 1
    loses: [q22]
    mistake: covariance-undoes-units
  - id: blind-nearest-tie-to-1
    answers:
      q03: |
        def nearest_mean(points, means):
            distances_0 = np.sqrt(np.sum((points - means[0]) ** 2, axis=1))
            distances_1 = np.sqrt(np.sum((points - means[1]) ** 2, axis=1))
            classes = []
            for i in range(len(points)):
                if distances_1[i] <= distances_0[i]:
                    classes.append(1)
                else:
                    classes.append(0)
            return np.array(classes)
    loses: [q03]
    mistake: tie-to-class-1
  - id: blind-mean-rule-for-fit
    answers:
      q07: |
        def leave_one_out(fit, X, y):
            predictions = []
            for i in range(len(X)):
                others = np.arange(len(X)) != i
                w, c = mean_rule(X[others], y[others])
                prediction = classify(X[[i]], w, c).item(0)
                predictions.append(prediction)
            return np.array(predictions, dtype=int)
    loses: [q07]
    mistake: fit-ignored
  - id: blind-class-covariances-averaged
    answers:
      q10: |
        def pooled_covariance(X, y):
            means = class_means(X, y)
            D0 = X[y==0]-means[0]; D1 = X[y==1]-means[1]
            return (D0.T @ D0/len(D0) + D1.T @ D1/len(D1))/2
    loses: [q10]
    mistake: classes-weighted-equally
  - id: blind-two-features-in-last-term
    answers:
      q12: |
        def log_density(x, mean, covariance):
            gap = x - mean
            squared_distance = np.dot(gap, np.linalg.solve(covariance, gap))
            return -0.5 * squared_distance - 0.5 * np.log(np.linalg.det(covariance)) - 2 / 2 * np.log(2 * np.pi)
    loses: [q12]
    mistake: dimension-fixed
  - id: blind-inverse-with-star
    answers:
      q14: |
        def lda_rule(X, y):
            means = class_means(X, y)
            covariance = pooled_covariance(X, y)
            w = np.linalg.inv(covariance) * (means[1] - means[0])
            c = np.dot(w, (means[0] + means[1]) / 2)
            return w, c
    loses: [q14, q21]
    mistake: weights-are-a-matrix
  - id: blind-one-product-wrong
    answers:
      q16: |
        means_8 = [[1, 1, 1], [2, 1, 1]]
        scatter_8 = [[12, 0, -3], [0, 4, -3], [-3, -3, 4]]
        w_8 = np.array([0.7, 0.3, 0.4])
        c_8 = 1.75
        lda_rule(X_8, y_8)
    loses: [q16]
    mistake: products-miscalculated
  - id: blind-positions-from-arange
    answers:
      q17: |
        scores_8 = X_8 @ w_8
        misclassified_8 = np.arange(8)[classify(X_8, w_8, c_8) != y_8]
        misclassified_8
    loses: [q17]
    mistake: counted-from-zero
  - id: blind-listed-sign-put-right
    answers:
      q18: |
        listed_w = np.array([1.4, 0.6, 0.8])
        odd_point = 6
    loses: [q18]
    mistake: weights-do-not-fit
  - id: blind-threshold-for-offset
    answers:
      q19: |
        def unit_rule(w, c):
            length = np.sqrt(sum(w ** 2))
            normal = w / length
            offset = c / length
            return normal, offset


        def signed_distance(X, w, c):
            u, b = unit_rule(w, c)
            return X @ u - c
    loses: [q19]
    mistake: offset-not-scaled
  - id: blind-step-across-boundary
    answers:
      q20: |
        true_of_rule = [1, 5]
    loses: [q20]
    mistake: step-leaves-boundary
  - id: blind-fitted-to-all-rows
    answers:
      q21: |
        def holdout_accuracy(fit, labels):
            w, c = fit(wdbc.select(labels).values, wdbc.column("Class"))
            predicted = classify(holdout.select(labels).values, w, c)
            return np.mean(predicted == holdout.column("Class"))


        results = Table().with_columns(
            "Features", [2, 30],
            "Mean classifier", [holdout_accuracy(mean_rule, top_two), holdout_accuracy(mean_rule, all_thirty)],
            "LDA", [holdout_accuracy(lda_rule, top_two), holdout_accuracy(lda_rule, all_thirty)])
        results
    loses: [q21]
    mistake: fitted-on-all-rows
  - id: true-classes-for-predictions
    answers:
      q07: |
        def leave_one_out(fit, X, y):
            return np.array([y[i] for i in range(len(X))])
    loses: [q07, q09]
    mistake: true-classes-returned
  - id: eight-square-miscounted
    answers:
      q16: |
        means_8 = [[1, 1, 1], [2, 1, 1]]
        scatter_8 = [[10, 0, -1], [0, 4, -3], [-1, -3, 4]]
        w_8 = np.array([0.7, 0.3, 0.4])
        c_8 = 1.75
        lda_rule(X_8, y_8)
    loses: [q16]
    mistake: squares-miscalculated
  - id: eight-elimination-slip
    answers:
      q16: |
        means_8 = [[1, 1, 1], [2, 1, 1]]
        scatter_8 = [[12, 0, -1], [0, 4, -3], [-1, -3, 4]]
        w_8 = np.array([0.7, 0.4, 0.3])
        c_8 = 1.75
        lda_rule(X_8, y_8)
    loses: [q16]
    mistake: equations-not-solved
  - id: one-error-overlooked
    answers:
      q17: |
        scores_8 = X_8 @ w_8
        misclassified_8 = [7]
    loses: [q17]
    mistake: errors-do-not-fit-scores
  - id: lda-weight-stays
    answers:
      q22: |
        new_units = 3
    loses: [q22]
    mistake: same-weight-new-score
