right:
  - id: targets-by-where
    answers:
      q01: |
        def to_targets(y):
            return np.where(y == 0, -1.0, 1.0)
        eight_t = to_targets(eight_y)
  - id: targets-in-a-copy
    answers:
      q01: |
        def to_targets(y):
            t = y.copy()
            t[t == 0] = -1
            return t
        eight_t = to_targets(eight_y)
  - id: targets-as-a-list
    answers:
      q01: |
        def to_targets(y):
            return [1 if code == 1 else -1 for code in y]
        eight_t = to_targets(eight_y)
  - id: ones-by-insert
    answers:
      q02: |
        def add_ones(X):
            return np.insert(X, 0, 1, axis=1)
        eight_A = add_ones(eight_X)
  - id: ones-by-hstack
    answers:
      q02: |
        def add_ones(X):
            return np.hstack([np.ones((X.shape[0], 1)), X])
        eight_A = add_ones(eight_X)
  - id: guess-in-a-loop
    answers:
      q03: |
        guess_residuals = [np.dot(row, guess) - t for row, t in zip(eight_A, eight_t)]
        guess_error = sum(r * r for r in guess_residuals)
  - id: error-by-norm
    answers:
      q04: |
        def squared_error(w, A, t):
            return np.linalg.norm(t - A.dot(w)) ** 2
  - id: error-expanded
    answers:
      q04: |
        def squared_error(w, A, t):
            return w @ A.T @ A @ w - 2 * w @ A.T @ t + np.dot(t, t)
  - id: gradient-by-column
    answers:
      q05: |
        def gradient(w, A, t):
            return [2 * np.dot(column, A @ w - t) for column in A.T]
  - id: equations-by-inverse
    answers:
      q06: |
        left_side = eight_A.T @ eight_A
        right_side = eight_A.T @ eight_t
        eight_weights = np.linalg.inv(left_side) @ right_side
  - id: equations-on-paper
    answers:
      q06: |
        left_side = [[8, 12, 8, 8], [12, 32, 12, 9], [8, 12, 12, 9], [8, 9, 9, 12]]
        right_side = [0, 4, 0, 0]
        eight_weights = np.array([-21, 10, -2, 8]) / 29
  - id: fit-by-inverse
    answers:
      q07: |
        def fit_least_squares(X, y):
            A, t = add_ones(X), to_targets(y)
            return np.linalg.inv(A.T @ A) @ A.T @ t
      q14: |
        def fit_ridge(X, y, penalty):
            A, t = add_ones(X), to_targets(y)
            P = np.diag([0] + [1] * X.shape[1])
            return np.linalg.inv(A.T @ A + penalty * P) @ A.T @ t
  - id: fit-by-pseudoinverse
    answers:
      q07: |
        def fit_least_squares(X, y):
            return np.linalg.pinv(add_ones(X)) @ to_targets(y)
      q14: |
        def fit_ridge(X, y, penalty):
            A, t = add_ones(X), to_targets(y)
            P = np.diag([0] + [1] * X.shape[1])
            return np.linalg.pinv(A.T @ A + penalty * P) @ A.T @ t
  - id: fit-by-lstsq
    answers:
      q07: |
        def fit_least_squares(X, y):
            return np.linalg.lstsq(add_ones(X), to_targets(y), rcond=None)[0]
      q14: |
        def fit_ridge(X, y, penalty):
            extra = np.sqrt(penalty) * np.eye(X.shape[1] + 1)[1:]
            t = np.append(to_targets(y), np.zeros(len(extra)))
            return np.linalg.lstsq(np.vstack([add_ones(X), extra]), t, rcond=None)[0]
  - id: fit-by-qr
    answers:
      q07: |
        def fit_least_squares(X, y):
            Q, R = np.linalg.qr(add_ones(X))
            return np.linalg.solve(R, Q.T @ to_targets(y))
  - id: predict-booleans
    answers:
      q08: |
        def predict(w, X):
            return X @ w[1:] > -w[0]
  - id: predict-in-a-loop
    answers:
      q08: |
        def predict(w, X):
            return [1 if w[0] + np.dot(w[1:], row) > 0 else 0 for row in X]
  - id: report-column-by-column
    answers:
      q09: |
        old_weights = fit_least_squares(old_X, old_y)
        scores = old_weights[0] + old_X @ old_weights[1:]
        classes = scores > 0
        old_report = old_eight.with_column("Score", scores).with_column("Predicted", classes)
  - id: ratios-with-n-less-two
    answers:
      q10: |
        def weight_ratios(X, y):
            gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
            pooled = sum((sum(y == k) - 1) * np.cov(X[y == k].T) for k in (0, 1)) / (len(y) - 2)
            return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, gap)
  - id: ratios-by-outer-products
    answers:
      q10: |
        def weight_ratios(X, y):
            gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
            centred = np.array([row - X[y == code].mean(axis=0) for row, code in zip(X, y)])
            pooled = np.mean([np.outer(row, row) for row in centred], axis=0)
            return fit_least_squares(X, y)[1:] / (np.linalg.inv(pooled) @ gap)
  - id: far-error-by-function
    answers:
      q11: |
        far_error = squared_error(cluster_weights, add_ones(np.array([far_point])), np.array([1]))
        all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
        dragged_weights = fit_least_squares(all_X, all_y)
        dragged_mistakes = np.abs(predict(dragged_weights, cluster_X) - cluster_y).sum()
  - id: standard-units-by-column
    answers:
      q12: |
        def standardised(table, train):
            columns = []
            for label in table.drop("Class").labels:
                known = train.column(label)
                columns.append((table.column(label) - np.mean(known)) / np.std(known))
            return np.column_stack(columns)
  - id: standard-units-through-pandas
    answers:
      q12: |
        def standardised(table, train):
            X, T = table.to_df().iloc[:, :-1], train.to_df().iloc[:, :-1]
            return ((X - T.mean()) / T.std(ddof=0)).to_numpy()
  - id: spreads-with-n-less-one
    answers:
      q13: |
        fits = [fit_least_squares(twin_X[rows], train_y[rows]) for rows in resamples]
        twin_weights = np.array(fits)
        radius_sd = twin_weights[:, 1].std(ddof=1)
        sum_sd = np.std(twin_weights @ [0, 1, 1], ddof=1)
  - id: ridge-by-centring
    answers:
      q14: |
        def fit_ridge(X, y, penalty):
            t, C = to_targets(y), X - X.mean(axis=0)
            w = np.linalg.solve(C.T @ C + penalty * np.eye(X.shape[1]), C.T @ t)
            return np.append(np.mean(t) - X.mean(axis=0) @ w, w)
  - id: table-row-by-row
    answers:
      q15: |
        ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
        for penalty in penalties:
            w = fit_ridge(train_X, train_y, penalty)
            on_train = np.mean(predict(w, train_X) == train_y)
            on_validation = np.mean(predict(w, validation_X) == validation_y)
            ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
        best_penalty = ridge_table.sort("Validation accuracy", descending=True).column("Penalty").item(0)
  - id: largest-of-tied-penalties
    answers:
      q15: |
        ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
        for penalty in penalties:
            w = fit_ridge(train_X, train_y, penalty)
            on_train = np.mean(predict(w, train_X) == train_y)
            on_validation = np.mean(predict(w, validation_X) == validation_y)
            ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
        best_penalty = max(ridge_table.where(2, max(ridge_table.column(2))).column("Penalty"))
  - id: plain-fit-as-ridge
    answers:
      q16: |
        plain_weights = fit_ridge(train_X, train_y, 0)
        ridge_weights = fit_ridge(train_X, train_y, best_penalty)
        def accuracy(w):
            return 1 - np.count_nonzero(predict(w, holdout_X) != holdout_y) / holdout.num_rows
        plain_holdout, ridge_holdout = accuracy(plain_weights), accuracy(ridge_weights)
  - id: blind-targets-in-a-loop
    answers:
      q01: |
        def to_targets(y):
            targets = []
            for label in y:
                if label == 1:
                    targets.append(1)
                else:
                    targets.append(-1)
            return np.array(targets)
        eight_t = to_targets(eight_y)
  - id: blind-built-in-sum
    answers:
      q03: |
        guess_scores = eight_A @ guess
        guess_residuals = guess_scores - eight_t
        guess_error = sum(guess_residuals ** 2)
      q04: |
        def squared_error(w, A, t):
            return sum((A @ w - t) ** 2)
  - id: blind-booleans-in-the-report
    answers:
      q08: |
        def predict(w, X):
            scores = add_ones(X) @ w
            return scores > 0
      q09: |
        old_weights = fit_least_squares(old_X, old_y)
        old_scores = add_ones(old_X) @ old_weights
        old_predictions = predict(old_weights, old_X)
        old_report = old_eight.with_columns("Score", old_scores, "Predicted", old_predictions)
  - id: blind-deviations-in-a-loop
    answers:
      q10: |
        def weight_ratios(X, y):
            mean_0 = np.mean(X[y == 0], axis=0)
            mean_1 = np.mean(X[y == 1], axis=0)
            # Each row of X, less the mean of its own class.
            centred = []
            for i in range(len(y)):
                if y[i] == 0:
                    centred.append(X[i] - mean_0)
                else:
                    centred.append(X[i] - mean_1)
            centred = np.array(centred)
            pooled = centred.T @ centred / len(y)
            v = np.linalg.inv(pooled) @ (mean_1 - mean_0)
            return fit_least_squares(X, y)[1:] / v
  - id: blind-far-score-written-out
    answers:
      q11: |
        far_score = cluster_weights[0] + cluster_weights[1] * far_point[0] + cluster_weights[2] * far_point[1]
        far_error = (far_score - 1) ** 2
        all_X = np.vstack([cluster_X, far_point])
        all_y = np.append(cluster_y, 1)
        dragged_weights = fit_least_squares(all_X, all_y)
        dragged_mistakes = np.count_nonzero(predict(dragged_weights, cluster_X) != cluster_y)
  - id: blind-units-label-by-label
    answers:
      q12: |
        def standardised(table, train):
            features = table.drop("Class")
            train_features = train.drop("Class")
            columns = []
            for label in features.labels:
                c = train_features.column(label)
                columns.append((features.column(label) - np.mean(c)) / np.std(c))
            return np.transpose(columns)
  - id: blind-penalty-by-sorting
    answers:
      q14: |
        def fit_ridge(X, y, penalty):
            A = add_ones(X)
            t = to_targets(y)
            P = np.eye(A.shape[1])
            P[0][0] = 0
            return np.linalg.solve(A.T @ A + penalty * P, A.T @ t)
      q15: |
        training_accuracies = []
        validation_accuracies = []
        for penalty in penalties:
            w = fit_ridge(train_X, train_y, penalty)
            training_accuracies.append(np.mean(predict(w, train_X) == train_y))
            validation_accuracies.append(np.mean(predict(w, validation_X) == validation_y))
        ridge_table = Table().with_columns("Penalty", penalties, "Training accuracy", training_accuracies, "Validation accuracy", validation_accuracies)
        best_penalty = ridge_table.sort("Validation accuracy", descending=True).column("Penalty").item(0)

wrong:
  - id: targets-are-signs
    answers:
      q01: |
        def to_targets(y):
            return np.sign(y)
        eight_t = to_targets(eight_y)
    loses: [q01]
    mistake: zero-left-as-zero
  - id: targets-swapped
    answers:
      q01: |
        def to_targets(y):
            return 1 - 2 * y
        eight_t = to_targets(eight_y)
    loses: [q01]
    mistake: targets-swapped
  - id: targets-written-over-classes
    answers:
      q01: |
        def to_targets(y):
            t = y
            t[t == 0] = -1
            return t
        eight_t = to_targets(eight_y)
    loses: [q01]
    mistake: input-changed
  - id: ones-last
    answers:
      q02: |
        def add_ones(X):
            return np.column_stack([X, np.ones(len(X))])
        eight_A = add_ones(eight_X)
    loses: [q02]
    mistake: ones-last
  - id: eight-ones-always
    answers:
      q02: |
        def add_ones(X):
            return np.column_stack([np.ones(8), X])
        eight_A = add_ones(eight_X)
    loses: [q02, q07, q08, q10, q11, q13, q14, q15, q16]
    mistake: ones-wrong-length
  - id: ones-as-a-row
    answers:
      q02: |
        def add_ones(X):
            return np.vstack([np.ones(X.shape[1]), X])
        eight_A = add_ones(eight_X)
    loses: [q02, q03, q06, q07, q08, q09, q10, q11, q13, q14, q15, q16]
    mistake: row-of-ones
  - id: guess-target-less-score
    answers:
      q03: |
        guess_residuals = eight_t - eight_A @ guess
        guess_error = np.sum(guess_residuals**2)
    loses: [q03]
    mistake: residual-reversed
  - id: guess-against-classes
    answers:
      q03: |
        guess_residuals = eight_A @ guess - eight_y
        guess_error = np.sum(guess_residuals**2)
    loses: [q03]
    mistake: classes-for-targets
  - id: guess-without-bias
    answers:
      q03: |
        guess_residuals = eight_X @ guess[1:] - eight_t
        guess_error = np.sum(guess_residuals**2)
    loses: [q03]
    mistake: third-residual-wrong
  - id: guess-mean-error
    answers:
      q03: |
        guess_residuals = eight_A @ guess - eight_t
        guess_error = np.mean(guess_residuals**2)
    loses: [q03]
    mistake: smaller-than-one-term
  - id: error-mean
    answers:
      q04: |
        def squared_error(w, A, t):
            return np.mean((A @ w - t) ** 2)
    loses: [q04]
    mistake: mean-for-sum
  - id: error-halved
    answers:
      q04: |
        def squared_error(w, A, t):
            return 0.5 * np.sum((A @ w - t) ** 2)
    loses: [q04]
    mistake: factor-of-two
  - id: error-bracket-misplaced
    answers:
      q04: |
        def squared_error(w, A, t):
            return np.sum(A @ w - t) ** 2
    loses: [q04]
    mistake: summed-before-squaring
  - id: error-is-norm
    answers:
      q04: |
        def squared_error(w, A, t):
            return np.linalg.norm(A @ w - t)
    loses: [q04]
    mistake: square-root-taken
  - id: error-not-summed
    answers:
      q04: |
        def squared_error(w, A, t):
            return (A @ w - t) ** 2
    loses: [q04]
    mistake: terms-not-added
  - id: error-absolute
    answers:
      q04: |
        def squared_error(w, A, t):
            return np.sum(np.abs(A @ w - t))
    loses: [q04]
    mistake: residuals-not-squared
  - id: error-adds-ones-again
    answers:
      q04: |
        def squared_error(w, A, t):
            return np.sum((add_ones(A) @ w - t) ** 2)
    loses: [q04]
    mistake: shapes-clash
  - id: error-printed
    answers:
      q04: |
        def squared_error(w, A, t):
            print(np.sum((A @ w - t) ** 2))
    loses: [q04]
    mistake: no-return
  - id: gradient-without-two
    answers:
      q05: |
        def gradient(w, A, t):
            return A.T @ (A @ w - t)
    loses: [q05]
    mistake: factor-of-two
  - id: gradient-downhill
    answers:
      q05: |
        def gradient(w, A, t):
            return 2 * A.T @ (t - A @ w)
    loses: [q05]
    mistake: residual-reversed
  - id: gradient-of-mean
    answers:
      q05: |
        def gradient(w, A, t):
            return 2 * A.T @ (A @ w - t) / len(t)
    loses: [q05]
    mistake: mean-for-sum
  - id: gradient-not-transposed
    answers:
      q05: |
        def gradient(w, A, t):
            return 2 * A @ (A @ w - t)
    loses: [q05]
    mistake: shapes-clash
  - id: equations-with-classes
    answers:
      q06: |
        left_side = eight_A.T @ eight_A
        right_side = eight_A.T @ eight_y
        eight_weights = np.linalg.solve(left_side, right_side)
    loses: [q06]
    mistake: classes-for-targets
  - id: equations-product-reversed
    answers:
      q06: |
        left_side = eight_A @ eight_A.T
        right_side = eight_A.T @ eight_t
        eight_weights = np.linalg.solve(left_side, right_side)
    loses: [q06]
    mistake: product-reversed
  - id: equations-divided
    answers:
      q06: |
        left_side = eight_A.T @ eight_A
        right_side = eight_A.T @ eight_t
        eight_weights = right_side / left_side
    loses: [q06]
    mistake: entry-by-entry
  - id: equations-times-29
    answers:
      q06: |
        left_side = eight_A.T @ eight_A
        right_side = eight_A.T @ eight_t
        eight_weights = [-21, 10, -2, 8]
    loses: [q06]
    mistake: equations-not-met
  - id: fit-to-classes
    answers:
      q07: |
        def fit_least_squares(X, y):
            A = add_ones(X)
            return np.linalg.solve(A.T @ A, A.T @ y)
    loses: [q07]
    mistake: classes-for-targets
  - id: fit-without-ones
    answers:
      q07: |
        def fit_least_squares(X, y):
            return np.linalg.solve(X.T @ X, X.T @ to_targets(y))
    loses: [q07, q09, q10, q11, q13, q16]
    mistake: ones-missing
  - id: fit-normalised
    answers:
      q07: |
        def fit_least_squares(X, y):
            A, t = add_ones(X), to_targets(y)
            w = np.linalg.solve(A.T @ A, A.T @ t)
            return w / np.linalg.norm(w)
    loses: [q07]
    mistake: weights-rescaled
  - id: fit-bias-last
    answers:
      q07: |
        def fit_least_squares(X, y):
            A = np.column_stack([X, np.ones(len(X))])
            return np.linalg.pinv(A) @ to_targets(y)
    loses: [q07]
    mistake: bias-last
  - id: fit-returns-all-of-lstsq
    answers:
      q07: |
        def fit_least_squares(X, y):
            return np.linalg.lstsq(add_ones(X), to_targets(y), rcond=None)
    loses: [q07, q09, q10, q11, q13, q16]
    mistake: all-of-lstsq
  - id: predict-at-least
    answers:
      q08: |
        def predict(w, X):
            return (add_ones(X) @ w >= 0).astype(int)
    loses: [q08]
    mistake: tie-counted
  - id: predict-above-half
    answers:
      q08: |
        def predict(w, X):
            return (add_ones(X) @ w > 0.5).astype(int)
    loses: [q08]
    mistake: cut-at-half
  - id: predict-sign
    answers:
      q08: |
        def predict(w, X):
            return np.sign(add_ones(X) @ w)
    loses: [q08]
    mistake: signs-for-classes
  - id: predict-targets
    answers:
      q08: |
        def predict(w, X):
            return np.where(add_ones(X) @ w > 0, 1, -1)
    loses: [q08]
    mistake: targets-for-classes
  - id: predict-without-bias
    answers:
      q08: |
        def predict(w, X):
            return X @ w[1:] > 0
    loses: [q08, q09]
    mistake: bias-ignored
  - id: report-from-changed-points
    answers:
      q09: |
        old_weights = fit_least_squares(eight_X, eight_y)
        scores = add_ones(old_X) @ old_weights
        classes = predict(old_weights, old_X)
        old_report = old_eight.with_column("Score", scores).with_column("Predicted", classes)
    loses: [q09]
    mistake: changed-points-fitted
  - id: report-scores-changed-points
    answers:
      q09: |
        old_weights = fit_least_squares(old_X, old_y)
        scores = eight_A @ old_weights
        classes = predict(old_weights, old_X)
        old_report = old_eight.with_column("Score", scores).with_column("Predicted", classes)
    loses: [q09]
    mistake: changed-points-scored
  - id: report-without-bias
    answers:
      q09: |
        old_weights = fit_least_squares(old_X, old_y)
        scores = old_X @ old_weights[1:]
        classes = predict(old_weights, old_X)
        old_report = old_eight.with_column("Score", scores).with_column("Predicted", classes)
    loses: [q09]
    mistake: scores-off-centre
  - id: report-signs
    answers:
      q09: |
        old_weights = fit_least_squares(old_X, old_y)
        scores = add_ones(old_X) @ old_weights
        classes = np.sign(scores)
        old_report = old_eight.with_column("Score", scores).with_column("Predicted", classes)
    loses: [q09]
    mistake: wrong-coding
  - id: ratios-total-covariance
    answers:
      q10: |
        def weight_ratios(X, y):
            gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
            pooled = np.cov(X.T)
            return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, gap)
    loses: [q10]
    mistake: total-covariance
  - id: ratios-averaged-covariances
    answers:
      q10: |
        def weight_ratios(X, y):
            gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
            pooled = (np.cov(X[y == 0].T) + np.cov(X[y == 1].T)) / 2
            return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, gap)
    loses: [q10]
    mistake: covariances-averaged
  - id: ratios-scatter
    answers:
      q10: |
        def weight_ratios(X, y):
            gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
            centred = np.array([row - X[y == code].mean(axis=0) for row, code in zip(X, y)])
            pooled = centred.T @ centred
            return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, gap)
    loses: [q10]
    mistake: scatter-not-divided
  - id: ratios-upside-down
    answers:
      q10: |
        def weight_ratios(X, y):
            gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
            centred = np.array([row - X[y == code].mean(axis=0) for row, code in zip(X, y)])
            v = np.linalg.solve(centred.T @ centred / len(X), gap)
            return v / fit_least_squares(X, y)[1:]
    loses: [q10]
    mistake: ratio-upside-down
  - id: ratios-mean-classifier
    answers:
      q10: |
        def weight_ratios(X, y):
            gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
            return fit_least_squares(X, y)[1:] / gap
    loses: [q10]
    mistake: covariance-ignored
  - id: far-residual-not-squared
    answers:
      q11: |
        far_error = np.append(1, far_point) @ cluster_weights - 1
        all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
        dragged_weights = fit_least_squares(all_X, all_y)
        dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    loses: [q11]
    mistake: far-error-too-small
  - id: far-score-squared
    answers:
      q11: |
        far_error = (np.append(1, far_point) @ cluster_weights) ** 2
        all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
        dragged_weights = fit_least_squares(all_X, all_y)
        dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    loses: [q11]
    mistake: target-not-subtracted
  - id: far-point-as-class-0
    answers:
      q11: |
        far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
        all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 0)
        dragged_weights = fit_least_squares(all_X, all_y)
        dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    loses: [q11]
    mistake: far-point-in-wrong-class
  - id: far-point-not-used
    answers:
      q11: |
        far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
        all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
        dragged_weights = fit_least_squares(cluster_X, cluster_y)
        dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    loses: [q11]
    mistake: far-point-left-out
  - id: far-share
    answers:
      q11: |
        far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
        all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
        dragged_weights = fit_least_squares(all_X, all_y)
        dragged_mistakes = np.mean(predict(dragged_weights, cluster_X) != cluster_y)
    loses: [q11]
    mistake: share-for-count
  - id: far-counts-right-ones
    answers:
      q11: |
        far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
        all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
        dragged_weights = fit_least_squares(all_X, all_y)
        dragged_mistakes = sum(predict(dragged_weights, cluster_X) == cluster_y)
    loses: [q11]
    mistake: right-ones-counted
  - id: far-counts-with-old-weights
    answers:
      q11: |
        far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
        all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
        dragged_weights = fit_least_squares(all_X, all_y)
        dragged_mistakes = sum(predict(cluster_weights, cluster_X) != cluster_y)
    loses: [q11]
    mistake: weights-from-before
  - id: units-of-own-table
    answers:
      q12: |
        def standardised(table, train):
            X = np.column_stack(table.drop("Class").columns)
            return (X - X.mean(axis=0)) / X.std(axis=0)
    loses: [q12]
    mistake: own-mean-and-sd
  - id: units-without-axis
    answers:
      q12: |
        def standardised(table, train):
            X = np.column_stack(table.drop("Class").columns)
            T = np.column_stack(train.drop("Class").columns)
            return (X - np.mean(T)) / np.std(T)
    loses: [q12]
    mistake: one-mean-for-all
  - id: units-pandas-sd
    answers:
      q12: |
        def standardised(table, train):
            X, T = table.drop("Class").to_df(), train.drop("Class").to_df()
            return ((X - T.mean()) / T.std()).to_numpy()
    loses: [q12]
    mistake: sd-with-n-less-one
  - id: units-keep-class
    answers:
      q12: |
        def standardised(table, train):
            X, T = np.transpose(table.columns), np.transpose(train.columns)
            return (X - T.mean(axis=0)) / T.std(axis=0)
    loses: [q12, q13, q15, q16]
    mistake: class-left-in
  - id: units-from-records
    answers:
      q12: |
        def standardised(table, train):
            X, T = table.drop("Class").to_array(), train.drop("Class").to_array()
            return (X - T.mean(axis=0)) / T.std(axis=0)
    loses: [q12, q13, q15, q16]
    mistake: not-a-plain-array
  - id: twins-classes-in-old-order
    answers:
      q13: |
        fits = [fit_least_squares(twin_X[rows], train_y) for rows in resamples]
        twin_weights = np.array(fits)
        radius_sd = twin_weights[:, 1].std()
        sum_sd = twin_weights[:, 1:].sum(axis=1).std()
    loses: [q13]
    mistake: classes-not-resampled
  - id: twins-rows-unused
    answers:
      q13: |
        fits = [fit_least_squares(twin_X, train_y) for rows in resamples]
        twin_weights = np.array(fits)
        radius_sd = twin_weights[:, 1].std()
        sum_sd = twin_weights[:, 1:].sum(axis=1).std()
    loses: [q13]
    mistake: same-fit-every-time
  - id: twins-sds-added
    answers:
      q13: |
        fits = [fit_least_squares(twin_X[rows], train_y[rows]) for rows in resamples]
        twin_weights = np.array(fits)
        radius_sd = twin_weights[:, 1].std()
        sum_sd = twin_weights[:, 1].std() + twin_weights[:, 2].std()
    loses: [q13]
    mistake: sum-is-not-steadier
  - id: twins-bias-summed
    answers:
      q13: |
        fits = [fit_least_squares(twin_X[rows], train_y[rows]) for rows in resamples]
        twin_weights = np.array(fits)
        radius_sd = twin_weights[:, 1].std()
        sum_sd = twin_weights.sum(axis=1).std()
    loses: [q13]
    mistake: bias-in-the-sum
  - id: twins-appended-flat
    answers:
      q13: |
        twin_weights = np.array([])
        for rows in resamples:
            twin_weights = np.append(twin_weights, fit_least_squares(twin_X[rows], train_y[rows]))
    loses: [q13]
    mistake: fits-run-together
  - id: ridge-penalises-bias
    answers:
      q14: |
        def fit_ridge(X, y, penalty):
            A, t = add_ones(X), to_targets(y)
            return np.linalg.solve(A.T @ A + penalty * np.eye(A.shape[1]), A.T @ t)
    loses: [q14]
    mistake: bias-penalised
  - id: ridge-adds-a-number
    answers:
      q14: |
        def fit_ridge(X, y, penalty):
            A, t = add_ones(X), to_targets(y)
            return np.linalg.solve(A.T @ A + penalty, A.T @ t)
    loses: [q14]
    mistake: penalty-on-every-entry
  - id: ridge-of-mean-error
    answers:
      q14: |
        def fit_ridge(X, y, penalty):
            A, t = add_ones(X), to_targets(y)
            P = np.diag([0] + [1] * X.shape[1])
            return np.linalg.solve(A.T @ A / len(A) + penalty * P, A.T @ t / len(A))
    loses: [q14]
    mistake: mean-for-sum
  - id: ridge-rows-without-root
    answers:
      q14: |
        def fit_ridge(X, y, penalty):
            A, t = add_ones(X), to_targets(y)
            P = np.diag([0] + [1] * X.shape[1])
            return np.linalg.lstsq(np.vstack([A, penalty * P]), np.append(t, np.zeros(len(P))))[0]
    loses: [q14]
    mistake: penalty-squared
  - id: ridge-identity-too-small
    answers:
      q14: |
        def fit_ridge(X, y, penalty):
            A, t = add_ones(X), to_targets(y)
            return np.linalg.solve(A.T @ A + penalty * np.eye(X.shape[1]), A.T @ t)
    loses: [q14, q15, q16]
    mistake: identity-wrong-size
  - id: table-refits-on-validation
    answers:
      q15: |
        ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
        for penalty in penalties:
            w = fit_ridge(train_X, train_y, penalty)
            on_train = np.mean(predict(w, train_X) == train_y)
            w = fit_ridge(validation_X, validation_y, penalty)
            on_validation = np.mean(predict(w, validation_X) == validation_y)
            ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
        best_penalty = ridge_table.sort("Validation accuracy", descending=True).column("Penalty").item(0)
    loses: [q15]
    mistake: refitted-on-test-rows
  - id: table-scores-the-holdout
    answers:
      q15: |
        ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
        for penalty in penalties:
            w = fit_ridge(train_X, train_y, penalty)
            on_train = np.mean(predict(w, train_X) == train_y)
            on_validation = np.mean(predict(w, holdout_X) == holdout_y)
            ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
        best_penalty = ridge_table.sort("Validation accuracy", descending=True).column("Penalty").item(0)
    loses: [q15]
    mistake: other-rows-scored
  - id: table-of-counts
    answers:
      q15: |
        ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
        for penalty in penalties:
            w = fit_ridge(train_X, train_y, penalty)
            on_train = np.mean(predict(w, train_X) == train_y)
            on_validation = np.sum(predict(w, validation_X) == validation_y)
            ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
        best_penalty = ridge_table.sort("Validation accuracy", descending=True).column("Penalty").item(0)
    loses: [q15]
    mistake: not-proportions
  - id: best-is-an-accuracy
    answers:
      q15: |
        ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
        for penalty in penalties:
            w = fit_ridge(train_X, train_y, penalty)
            on_train = np.mean(predict(w, train_X) == train_y)
            on_validation = np.mean(predict(w, validation_X) == validation_y)
            ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
        best_penalty = max(ridge_table.column("Validation accuracy"))
    loses: [q15]
    mistake: not-a-penalty
  - id: best-sorted-ascending
    answers:
      q15: |
        ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
        for penalty in penalties:
            w = fit_ridge(train_X, train_y, penalty)
            on_train = np.mean(predict(w, train_X) == train_y)
            on_validation = np.mean(predict(w, validation_X) == validation_y)
            ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
        best_penalty = ridge_table.sort("Validation accuracy").column("Penalty").item(0)
    loses: [q15]
    mistake: not-the-best-row
  - id: holdout-error-rate
    answers:
      q16: |
        plain_weights = fit_least_squares(train_X, train_y)
        ridge_weights = fit_ridge(train_X, train_y, best_penalty)
        def accuracy(w):
            return np.mean(predict(w, holdout_X) != holdout_y)
        plain_holdout, ridge_holdout = accuracy(plain_weights), accuracy(ridge_weights)
    loses: [q16]
    mistake: below-chance
  - id: holdout-percentage
    answers:
      q16: |
        plain_weights = fit_least_squares(train_X, train_y)
        ridge_weights = fit_ridge(train_X, train_y, best_penalty)
        def accuracy(w):
            return 100 * np.mean(predict(w, holdout_X) == holdout_y)
        plain_holdout, ridge_holdout = accuracy(plain_weights), accuracy(ridge_weights)
    loses: [q16]
    mistake: percentage
  - id: holdout-is-validation
    answers:
      q16: |
        plain_weights = fit_least_squares(train_X, train_y)
        ridge_weights = fit_ridge(train_X, train_y, best_penalty)
        def accuracy(w):
            return np.mean(predict(w, validation_X) == validation_y)
        plain_holdout, ridge_holdout = accuracy(plain_weights), accuracy(ridge_weights)
    loses: [q16]
    mistake: other-rows-scored
  - id: holdout-fitted-on-itself
    answers:
      q16: |
        plain_weights = fit_least_squares(holdout_X, holdout_y)
        ridge_weights = fit_ridge(train_X, train_y, best_penalty)
        def accuracy(w):
            return np.mean(predict(w, holdout_X) == holdout_y)
        plain_holdout, ridge_holdout = accuracy(plain_weights), accuracy(ridge_weights)
    loses: [q16]
    mistake: refitted-on-test-rows
  - id: blind-residuals-from-classes
    answers:
      q03: |
        guess_scores = eight_A @ guess
        guess_residuals = guess_scores - eight_y
        guess_error = sum(guess_residuals ** 2)
    loses: [q03]
    mistake: classes-for-targets
  - id: blind-means-without-axis
    answers:
      q10: |
        def weight_ratios(X, y):
            mean_0 = np.mean(X[y == 0])
            mean_1 = np.mean(X[y == 1])
            # Each row of X, less the mean of its own class.
            centred = []
            for i in range(len(y)):
                if y[i] == 0:
                    centred.append(X[i] - mean_0)
                else:
                    centred.append(X[i] - mean_1)
            centred = np.array(centred)
            pooled = centred.T @ centred / len(y)
            v = np.linalg.inv(pooled) @ (mean_1 - mean_0)
            return fit_least_squares(X, y)[1:] / v
    loses: [q10]
    mistake: steps-misshapen
  - id: blind-far-class-for-score
    answers:
      q11: |
        far_score = predict(cluster_weights, np.array([far_point]))[0]
        far_error = (far_score - 1) ** 2
        all_X = np.vstack([cluster_X, far_point])
        all_y = np.append(cluster_y, 1)
        dragged_weights = fit_least_squares(all_X, all_y)
        dragged_mistakes = np.count_nonzero(predict(dragged_weights, cluster_X) != cluster_y)
    loses: [q11]
    mistake: class-for-score
  - id: blind-rows-for-columns
    answers:
      q13: |
        fits = []
        for rows in resamples:
            fits.append(fit_least_squares(twin_X[rows], train_y[rows]))
        twin_weights = np.array(fits)
        radius_sd = np.std(twin_weights[1])
        sum_sd = np.std(twin_weights[1] + twin_weights[2])
    loses: [q13]
    mistake: row-for-column
  - id: blind-bias-penalised
    answers:
      q14: |
        def fit_ridge(X, y, penalty):
            A = add_ones(X)
            t = to_targets(y)
            P = np.eye(A.shape[1])
            return np.linalg.solve(A.T @ A + penalty * P, A.T @ t)
    loses: [q14]
    mistake: bias-penalised
  - id: blind-accuracy-for-penalty
    answers:
      q15: |
        training_accuracies = []
        validation_accuracies = []
        for penalty in penalties:
            w = fit_ridge(train_X, train_y, penalty)
            training_accuracies.append(np.mean(predict(w, train_X) == train_y))
            validation_accuracies.append(np.mean(predict(w, validation_X) == validation_y))
        ridge_table = Table().with_columns("Penalty", penalties, "Training accuracy", training_accuracies, "Validation accuracy", validation_accuracies)
        best_penalty = max(validation_accuracies)
    loses: [q15]
    mistake: not-a-penalty
  - id: guess-bracket-misplaced
    answers:
      q03: |
        guess_scores = eight_A @ guess
        guess_residuals = guess_scores - eight_t
        guess_error = sum(guess_residuals) ** 2
    loses: [q03]
    mistake: summed-before-squaring
  - id: ratios-keep-the-bias
    answers:
      q10: |
        def weight_ratios(X, y):
            mean_0 = np.mean(X[y == 0], axis=0)
            mean_1 = np.mean(X[y == 1], axis=0)
            # Each row of X, less the mean of its own class.
            centred = []
            for i in range(len(y)):
                if y[i] == 0:
                    centred.append(X[i] - mean_0)
                else:
                    centred.append(X[i] - mean_1)
            centred = np.array(centred)
            pooled = centred.T @ centred / len(y)
            v = np.linalg.inv(pooled) @ (mean_1 - mean_0)
            return fit_least_squares(X, y) / v
    loses: [q10]
    mistake: steps-misshapen
  - id: twins-columns-counted-from-one
    answers:
      q13: |
        fits = []
        for rows in resamples:
            fits.append(fit_least_squares(twin_X[rows], train_y[rows]))
        twin_weights = np.array(fits)
        radius_sd = np.std(twin_weights[:, 2])
        sum_sd = np.std(twin_weights[:, 1] + twin_weights[:, 2])
    loses: [q13]
    mistake: perimeter-for-radius
  - id: twins-variances
    answers:
      q13: |
        fits = []
        for rows in resamples:
            fits.append(fit_least_squares(twin_X[rows], train_y[rows]))
        twin_weights = np.array(fits)
        radius_sd = np.var(twin_weights[:, 1])
        sum_sd = np.var(twin_weights[:, 1] + twin_weights[:, 2])
    loses: [q13]
    mistake: not-the-sd-of-a-weight
