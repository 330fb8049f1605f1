# Model-written answers. None is a real student's.
right:
  - id: drop-by-position
    answers:
      q01: |
        raw = Table.read_table("breast-cancer.csv")
        patients = raw.drop(0)
  - id: select-the-rest
    answers:
      q01: |
        raw = Table.read_table("breast-cancer.csv")
        patients = raw.select(np.arange(1, 11))
  - id: read-with-pandas
    answers:
      q01: |
        import pandas as pd
        patients = Table.from_df(pd.read_csv("breast-cancer.csv").drop(columns="ID"))
  - id: shuffle-method
    answers:
      q02: |
        np.random.seed(TERM_SEED)
        shuffled = patients.shuffle()
  - id: shuffle-with-no-seed
    answers:
      q02: |
        shuffled = patients.sample(683, with_replacement=False)
  - id: shuffle-with-own-seed
    answers:
      q02: |
        shuffled = patients.take(np.random.RandomState(2718).permutation(patients.num_rows))
  - id: shuffle-by-random-key
    answers:
      q02: |
        keys = np.random.default_rng().random(683)
        shuffled = patients.with_column("Key", keys).sort("Key").drop("Key")
  - id: split-by-slices
    answers:
      q03: |
        train = shuffled.take[:341]
        holdout = shuffled.take[341:]
  - id: split-by-exclude
    answers:
      q03: |
        train = shuffled.take(range(341))
        holdout = shuffled.exclude(range(341))
  - id: split-method
    answers:
      q03: |
        train, holdout = shuffled.split(341)
  - id: split-from-the-other-end
    answers:
      q03: |
        holdout = shuffled.take(np.arange(342))
        train = shuffled.take(np.arange(342, 683))
  - id: relabeled-first
    answers:
      q04: |
        uniformity = train.relabeled("Uniformity of Cell Size", "Uniformity").select("Class", "Uniformity")
  - id: two-columns-built-afresh
    answers:
      q04: |
        uniformity = Table().with_columns(
            "Uniformity", train.column("Uniformity of Cell Size"), "Class", train.column("Class")
        ).sort("Uniformity")
  - id: counts-highest-first
    answers:
      q05: |
        counts = uniformity.pivot(columns="Class", rows="Uniformity").sort("Uniformity", descending=True)
  - id: counts-by-loop
    answers:
      q05: |
        counts = Table(["Uniformity", "0", "1"])
        for rating in np.arange(1, 11):
            found = uniformity.column("Class")[uniformity.column("Uniformity") == rating]
            counts = counts.with_row([rating, sum(found == 0), sum(found == 1)])
  - id: proportions-as-list
    answers:
      q06: |
        def proportions(values):
            total = sum(values)
            return [value / total for value in values]
  - id: proportions-by-append
    answers:
      q06: |
        def proportions(values):
            result = make_array()
            for value in values:
                result = np.append(result, value / values.sum())
            return result
  - id: shares-from-counts-table
    answers:
      q07: |
        shares = counts.select("Uniformity").with_columns(
            "Malignant", counts["1"] / sum(counts["1"]), "Benign", counts["0"] / sum(counts["0"])
        )
  - id: predict-booleans
    answers:
      q08: |
        def predict(ratings, threshold):
            return ratings > threshold
  - id: predict-with-where
    answers:
      q08: |
        def predict(ratings, threshold):
            return np.where(ratings <= threshold, 0, 1)
  - id: predict-with-loop
    answers:
      q08: |
        def predict(ratings, threshold):
            result = make_array()
            for rating in ratings:
                if rating > threshold:
                    result = np.append(result, 1)
                else:
                    result = np.append(result, 0)
            return result
  - id: predict-as-list
    answers:
      q08: |
        def predict(ratings, threshold):
            return [int(rating > threshold) for rating in ratings]
  - id: count-with-sum
    answers:
      q09: |
        def count_equal(a, b):
            return np.sum(a == b)
  - id: count-the-differences
    answers:
      q09: |
        def count_equal(first, second):
            return len(first) - np.count_nonzero(first - second)
  - id: count-with-loop
    answers:
      q09: |
        def count_equal(first, second):
            total = 0
            for i in range(len(first)):
                if first[i] == second[i]:
                    total = total + 1
            return total
  - id: accuracy-as-mean
    answers:
      q10: |
        holdout_accuracy = np.mean((holdout["Uniformity of Cell Size"] > 3) == holdout["Class"])
  - id: accuracy-with-where
    answers:
      q10: |
        caught = holdout.where("Uniformity of Cell Size", are.above(3)).where("Class", 1).num_rows
        cleared = holdout.where("Uniformity of Cell Size", are.below(4)).where("Class", 0).num_rows
        holdout_accuracy = (caught + cleared) / 342
  - id: baseline-by-group
    answers:
      q11: |
        majority_class = train.group("Class").sort("count", descending=True).column("Class").item(0)
        baseline_accuracy = holdout.where("Class", majority_class).num_rows / holdout.num_rows
  - id: baseline-with-count-equal
    answers:
      q11: |
        baseline_accuracy = count_equal(np.zeros(342), holdout.column("Class")) / 342
  - id: last-tied-threshold
    answers:
      q12: |
        def best_threshold(ratings, classes):
            best, most = 0, -1
            for threshold in range(1, 10):
                right = count_equal(predict(ratings, threshold), classes)
                if right >= most:
                    best, most = threshold, right
            return best
  - id: fewest-mistakes
    answers:
      q12: |
        def best_threshold(ratings, classes):
            return min(range(1, 10), key=lambda t: np.sum((ratings > t) != classes))
  - id: threshold-from-a-table
    answers:
      q12: |
        def best_threshold(ratings, classes):
            tried = Table().with_column("Threshold", np.arange(1, 10))
            scores = tried.apply(lambda t: np.mean(predict(ratings, t) == classes), "Threshold")
            return tried.with_column("Score", scores).sort("Score", descending=True).column(0).item(0)
  - id: contest-row-by-row-and-sorted
    answers:
      q13: |
        classes = train.column("Class")
        contest = Table(["Attribute", "Threshold", "Training accuracy"])
        for attribute in attributes:
            ratings = train.column(attribute)
            threshold = best_threshold(ratings, classes)
            accuracy = count_equal(predict(ratings, threshold), classes) / train.num_rows
            contest = contest.with_row([attribute, threshold, accuracy])
        contest = contest.sort("Training accuracy")
  - id: winner-by-argmax
    answers:
      q14: |
        top = np.argmax(contest.column("Training accuracy"))
        winner = contest.column("Attribute")[top]
        winner_threshold = best_threshold(train.column(winner), train.column("Class"))
        winner_accuracy = np.mean((holdout.column(winner) > winner_threshold) == holdout.column("Class"))
  - id: winner-by-sorting
    answers:
      q14: |
        ranked = contest.sort("Training accuracy", descending=True)
        winner = ranked.column("Attribute").item(0)
        winner_threshold = ranked.column("Threshold").item(0)
        winner_accuracy = np.mean(predict(holdout.column(winner), winner_threshold) == holdout.column("Class"))
  - id: last-tied-winner
    answers:
      q14: |
        top = contest.sort("Training accuracy").row(8)
        winner, winner_threshold = top.item("Attribute"), top.item("Threshold")
        winner_accuracy = count_equal(predict(holdout[winner], winner_threshold), holdout["Class"]) / 342
  - id: confusion-by-loop
    answers:
      q15: |
        def confusion(predicted, actual):
            cells = np.zeros((2, 2))
            for guess, truth in zip(predicted, actual):
                cells[int(truth), int(guess)] += 1
            return cells
  - id: confusion-by-products
    answers:
      q15: |
        def confusion(predicted, actual):
            predicted = np.array(predicted, dtype=int)
            return np.array([1 - actual, actual]) @ np.array([1 - predicted, predicted]).T
  - id: rates-by-unpacking
    answers:
      q16: |
        matrix = confusion(predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class"))
        (tn, fp), (fn, tp) = matrix
        sensitivity = tp / (tp + fn)
        specificity = 1 - fp / (tn + fp)
  - id: rates-from-the-table
    answers:
      q16: |
        matrix = confusion(predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class"))
        sensitivity = np.mean(holdout.where("Class", 1).column("Uniformity of Cell Size") > 3)
        specificity = np.mean(holdout.where("Class", 0).column("Uniformity of Cell Size") <= 3)
  - id: splits-by-append
    answers:
      q17: |
        is_right = (patients["Uniformity of Cell Size"] > 3) == patients["Class"]
        accuracies = make_array()
        for order in orders:
            accuracies = np.append(accuracies, np.mean(is_right[order[-342:]]))
  - id: splits-of-the-shuffled-table
    answers:
      q17: |
        all_ratings = shuffled.column("Uniformity of Cell Size")
        all_classes = shuffled.column("Class")
        accuracies = []
        for order in orders:
            rows = order[341:]
            accuracies.append(count_equal(predict(all_ratings[rows], 3), all_classes[rows]) / len(rows))
  - id: blind-whole-notebook
    answers:
      q06: |
        def proportions(values):
            return values / sum(values)
      q08: |
        def predict(ratings, threshold):
            return ratings > threshold
      q11: |
        majority_class = 0
        baseline_accuracy = holdout.where("Class", majority_class).num_rows / holdout.num_rows
      q12: |
        def best_threshold(ratings, classes):
            thresholds = np.arange(1, 10)
            scores = []
            for threshold in thresholds:
                scores.append(count_equal(predict(ratings, threshold), classes))
            return thresholds.item(np.argmax(scores))
      q14: |
        best_row = contest.sort("Training accuracy", descending=True).row(0)
        winner = best_row.item("Attribute")
        winner_threshold = best_row.item("Threshold")
        winner_predictions = predict(holdout.column(winner), winner_threshold)
        winner_accuracy = count_equal(winner_predictions, holdout_classes) / holdout.num_rows
      q16: |
        matrix = confusion(holdout_predictions, holdout_classes)
        sensitivity = matrix[1, 1] / (matrix[1, 1] + matrix[1, 0])
        specificity = matrix[0, 0] / (matrix[0, 0] + matrix[0, 1])

wrong:
  - id: drop-not-assigned
    answers:
      q01: |
        patients = Table.read_table("breast-cancer.csv")
        patients.drop("ID")
    loses: [q01]
    mistake: id-kept
  - id: last-attribute-dropped
    answers:
      q01: |
        patients = Table.read_table("breast-cancer.csv").drop("ID", "Mitoses")
    loses: [q01, q13, q14]
    mistake: other-columns-changed
  - id: shuffled-while-reading
    answers:
      q01: |
        patients = Table.read_table("breast-cancer.csv").drop("ID").shuffle()
    loses: [q01]
    mistake: rows-reordered
  - id: sample-with-replacement
    answers:
      q02: |
        np.random.seed(TERM_SEED)
        shuffled = patients.sample()
    loses: [q02]
    mistake: with-replacement
  - id: choice-with-replacement
    answers:
      q02: |
        np.random.seed(TERM_SEED)
        shuffled = patients.take(np.random.choice(683, 683))
    loses: [q02]
    mistake: with-replacement
  - id: sample-not-assigned
    answers:
      q02: |
        patients.sample(with_replacement=False)
        shuffled = patients
    loses: [q02]
    mistake: not-shuffled
  - id: sorted-for-shuffled
    answers:
      q02: |
        shuffled = patients.sort("Mitoses")
    loses: [q02]
    mistake: not-shuffled
  - id: columns-shuffled-apart
    answers:
      q02: |
        np.random.seed(TERM_SEED)
        shuffled = patients.shuffle().with_column("Mitoses", patients.shuffle().column("Mitoses"))
    loses: [q02]
    mistake: rows-broken-up
  - id: both-halves-from-the-top
    answers:
      q03: |
        train = shuffled.take(np.arange(341))
        holdout = shuffled.take(np.arange(342))
    loses: [q03]
    mistake: halves-overlap
  - id: halves-sampled-separately
    answers:
      q03: |
        train = shuffled.sample(341, with_replacement=False)
        holdout = shuffled.sample(342, with_replacement=False)
    loses: [q03]
    mistake: halves-overlap
  - id: split-of-the-unshuffled-table
    answers:
      q03: |
        train = patients.take(np.arange(341))
        holdout = patients.take(np.arange(341, 683))
    loses: [q03]
    mistake: split-not-shuffled
  - id: one-row-skipped
    answers:
      q03: |
        train = shuffled.take(np.arange(341))
        holdout = shuffled.take(np.arange(342, 683))
    loses: [q03]
    mistake: one-row-left-out
  - id: take-with-booleans
    answers:
      q03: |
        in_train = np.arange(683) < 341
        train = shuffled.take(in_train)
        holdout = shuffled.take(~in_train)
    loses: [q03, q04, q05, q07, q10, q11, q13, q14, q16]
    mistake: wrong-shape
  - id: train-relabelled-in-place
    answers:
      q04: |
        uniformity = train.relabel("Uniformity of Cell Size", "Uniformity").select("Uniformity", "Class")
    loses: [q04, q13, q14]
    mistake: train-relabelled
  - id: train-relabelled-and-worked-around
    answers:
      q04: |
        uniformity = train.relabel("Uniformity of Cell Size", "Uniformity").select("Uniformity", "Class")
      q13: |
        classes = train.column("Class")
        contest = Table(["Attribute", "Threshold", "Training accuracy"])
        for attribute in attributes:
            ratings = train.column(attributes.index(attribute))
            threshold = best_threshold(ratings, classes)
            accuracy = count_equal(predict(ratings, threshold), classes) / train.num_rows
            contest = contest.with_row([attribute, threshold, accuracy])
      q14: |
        ranked = contest.sort("Training accuracy", descending=True)
        winner = ranked.column("Attribute").item(0)
        winner_threshold = ranked.column("Threshold").item(0)
        winner_accuracy = np.mean(predict(holdout.column(winner), winner_threshold) == holdout.column("Class"))
    loses: [q04]
    mistake: train-relabelled
  - id: explored-all-patients
    answers:
      q04: |
        uniformity = patients.select("Uniformity of Cell Size", "Class").relabel(0, "Uniformity")
    loses: [q04]
    mistake: not-training-rows
  - id: shape-for-size
    answers:
      q04: |
        uniformity = train.select("Uniformity of Cell Shape", "Class").relabel(0, "Uniformity")
    loses: [q04]
    mistake: other-values
  - id: long-label-kept
    answers:
      q04: |
        uniformity = train.select("Uniformity of Cell Size", "Class")
      q05: |
        counts = uniformity.pivot("Class", uniformity.labels[0])
      q07: |
        shares = Table().with_columns(
            "Uniformity", counts.column(0),
            "Benign", proportions(counts.column("0")),
            "Malignant", proportions(counts.column("1")),
        )
    loses: [q04]
    mistake: wrong-columns
  - id: pivot-the-other-way
    answers:
      q05: |
        counts = uniformity.pivot("Uniformity", "Class")
    loses: [q05, q07]
    mistake: pivot-swapped
  - id: group-for-pivot
    answers:
      q05: |
        counts = uniformity.group(["Uniformity", "Class"])
    loses: [q05, q07]
    mistake: grouped-not-pivoted
  - id: counted-the-holdout-set
    answers:
      q05: |
        counts = holdout.pivot("Class", "Uniformity of Cell Size").relabel(0, "Uniformity")
    loses: [q05]
    mistake: not-training-rows
  - id: divided-by-len
    answers:
      q06: |
        def proportions(values):
            return values / len(values)
    loses: [q06]
    mistake: divided-by-length
  - id: divided-by-max
    answers:
      q06: |
        def proportions(values):
            return values / max(values)
    loses: [q06]
    mistake: divided-by-largest
  - id: percentages
    answers:
      q06: |
        def proportions(values):
            return 100 * values / sum(values)
    loses: [q06]
    mistake: percentage
  - id: proportions-rounded
    answers:
      q06: |
        def proportions(values):
            return np.round(values / sum(values), 2)
    loses: [q06]
    mistake: rounded
  - id: shares-across-each-row
    answers:
      q07: |
        totals = counts.column("0") + counts.column("1")
        shares = Table().with_columns(
            "Uniformity", counts.column("Uniformity"),
            "Benign", counts.column("0") / totals,
            "Malignant", counts.column("1") / totals,
        )
    loses: [q07]
    mistake: shares-of-each-rating
  - id: shares-of-all-patients
    answers:
      q07: |
        shares = Table().with_columns(
            "Uniformity", counts.column("Uniformity"),
            "Benign", counts.column("0") / train.num_rows,
            "Malignant", counts.column("1") / train.num_rows,
        )
    loses: [q07]
    mistake: shares-do-not-add-up
  - id: columns-by-number
    answers:
      q07: |
        shares = Table().with_columns(
            "Uniformity", counts.column("Uniformity"),
            "Benign", proportions(counts.column(0)),
            "Malignant", proportions(counts.column(1)),
        )
    loses: [q07]
    mistake: position-for-label
  - id: classes-the-other-way
    answers:
      q07: |
        shares = Table().with_columns(
            "Uniformity", counts.column("Uniformity"),
            "Benign", proportions(counts.column("1")),
            "Malignant", proportions(counts.column("0")),
        )
    loses: [q07]
    mistake: class-columns-mixed-up
  - id: at-least-the-threshold
    answers:
      q08: |
        def predict(ratings, threshold):
            return (ratings >= threshold).astype(int)
    loses: [q08]
    mistake: tie-called-malignant
  - id: below-the-threshold
    answers:
      q08: |
        def predict(ratings, threshold):
            return np.where(ratings > threshold, 0, 1)
    loses: [q08]
    may_lose: [q13, q14]
    mistake: flipped-classes
  - id: always-three
    answers:
      q08: |
        def predict(ratings, threshold):
            return ratings > 3
    loses: [q08, q12, q13]
    may_lose: [q14]
    mistake: threshold-ignored
  - id: if-on-the-whole-array
    answers:
      q08: |
        def predict(ratings, threshold):
            if ratings > threshold:
                return 1
            return 0
    loses: [q08, q10, q12, q13, q14, q16, q17]
    mistake: if-on-an-array
  - id: mean-for-count
    answers:
      q09: |
        def count_equal(first, second):
            return np.mean(first == second)
    loses: [q09]
    mistake: proportion-not-count
  - id: count-nonzero-of-difference
    answers:
      q09: |
        def count_equal(first, second):
            return np.count_nonzero(first - second)
    loses: [q09]
    may_lose: [q13, q14]
    mistake: differences-counted
  - id: both-are-one
    answers:
      q09: |
        def count_equal(first, second):
            return np.sum(first * second)
    loses: [q09]
    may_lose: [q12, q13]
    mistake: only-ones-counted
  - id: len-of-comparison
    answers:
      q09: |
        def count_equal(first, second):
            return len(first == second)
    loses: [q09, q10, q12, q13, q14, q17]
    mistake: every-position-counted
  - id: accuracy-on-train
    answers:
      q10: |
        holdout_accuracy = count_equal(predict(train.column("Uniformity of Cell Size"), 3), train.column("Class")) / 341
    loses: [q10]
    mistake: not-out-of-holdout
  - id: accuracy-out-of-683
    answers:
      q10: |
        holdout_accuracy = count_equal(predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class")) / patients.num_rows
    loses: [q10]
    mistake: mostly-wrong
  - id: accuracy-not-divided
    answers:
      q10: |
        holdout_accuracy = count_equal(predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class"))
    loses: [q10]
    mistake: count-not-proportion
  - id: accuracy-in-percent
    answers:
      q10: |
        holdout_accuracy = 100 * np.mean(predict(holdout.column("Uniformity of Cell Size"), 3) == holdout.column("Class"))
    loses: [q10]
    mistake: percentage
  - id: baseline-is-malignant-share
    answers:
      q11: |
        baseline_accuracy = np.mean(holdout.column("Class"))
    loses: [q11]
    mistake: minority-class
  - id: baseline-on-train
    answers:
      q11: |
        baseline_accuracy = train.where("Class", 0).num_rows / train.num_rows
    loses: [q11]
    mistake: baseline-from-train
  - id: baseline-one-half
    answers:
      q11: |
        baseline_accuracy = 1 / 2
    loses: [q11]
    mistake: coin-toss
  - id: argmax-returned
    answers:
      q12: |
        def best_threshold(ratings, classes):
            thresholds = np.arange(1, 10)
            scores = []
            for threshold in thresholds:
                scores.append(count_equal(predict(ratings, threshold), classes))
            return np.argmax(scores)
    loses: [q12]
    mistake: position-not-threshold
  - id: best-score-returned
    answers:
      q12: |
        def best_threshold(ratings, classes):
            thresholds = np.arange(1, 10)
            scores = []
            for threshold in thresholds:
                scores.append(count_equal(predict(ratings, threshold), classes))
            return max(scores)
    loses: [q12, q14]
    mistake: score-not-threshold
  - id: argmin-for-argmax
    answers:
      q12: |
        def best_threshold(ratings, classes):
            thresholds = np.arange(1, 10)
            scores = []
            for threshold in thresholds:
                scores.append(count_equal(predict(ratings, threshold), classes))
            return thresholds[np.argmin(scores)]
    loses: [q12]
    mistake: first-or-worst-threshold
  - id: loop-variable-returned
    answers:
      q12: |
        def best_threshold(ratings, classes):
            thresholds = np.arange(1, 10)
            scores = []
            for threshold in thresholds:
                scores.append(count_equal(predict(ratings, threshold), classes))
            return threshold
    loses: [q12, q13]
    may_lose: [q14]
    mistake: last-threshold
  - id: at-least-inside-the-search
    answers:
      q12: |
        def best_threshold(ratings, classes):
            thresholds = np.arange(1, 10)
            scores = []
            for threshold in thresholds:
                scores.append(np.sum((ratings >= threshold) == classes))
            return thresholds[np.argmax(scores)]
    loses: [q12]
    mistake: threshold-one-too-high
  - id: contest-on-holdout
    answers:
      q13: |
        classes = holdout.column("Class")
        contest = Table(["Attribute", "Threshold", "Training accuracy"])
        for attribute in attributes:
            ratings = holdout.column(attribute)
            threshold = best_threshold(ratings, classes)
            accuracy = count_equal(predict(ratings, threshold), classes) / holdout.num_rows
            contest = contest.with_row([attribute, threshold, accuracy])
    loses: [q13]
    mistake: not-out-of-train
  - id: contest-all-at-three
    answers:
      q13: |
        classes = train.column("Class")
        contest = Table(["Attribute", "Threshold", "Training accuracy"])
        for attribute in attributes:
            ratings = train.column(attribute)
            threshold = 3
            accuracy = count_equal(predict(ratings, threshold), classes) / train.num_rows
            contest = contest.with_row([attribute, threshold, accuracy])
    loses: [q13]
    mistake: one-threshold-throughout
  - id: contest-of-counts
    answers:
      q13: |
        classes = train.column("Class")
        contest = Table(["Attribute", "Threshold", "Training accuracy"])
        for attribute in attributes:
            ratings = train.column(attribute)
            threshold = best_threshold(ratings, classes)
            accuracy = count_equal(predict(ratings, threshold), classes)
            contest = contest.with_row([attribute, threshold, accuracy])
    loses: [q13]
    mistake: count-not-proportion
  - id: contest-of-one-column
    answers:
      q13: |
        classes = train.column("Class")
        contest = Table(["Attribute", "Threshold", "Training accuracy"])
        for attribute in attributes:
            ratings = train.column("Uniformity of Cell Size")
            threshold = best_threshold(ratings, classes)
            accuracy = count_equal(predict(ratings, threshold), classes) / train.num_rows
            contest = contest.with_row([attribute, threshold, accuracy])
    loses: [q13]
    may_lose: [q14]
    mistake: one-attribute-throughout
  - id: sorted-smallest-first
    answers:
      q14: |
        ranked = contest.sort("Training accuracy")
        winner = ranked.column("Attribute").item(0)
        winner_threshold = ranked.column("Threshold").item(0)
        winner_accuracy = np.mean(predict(holdout.column(winner), winner_threshold) == holdout.column("Class"))
    loses: [q14]
    mistake: loser-chosen
  - id: threshold-from-unsorted-table
    answers:
      q14: |
        ranked = contest.sort("Training accuracy", descending=True)
        winner = ranked.column("Attribute").item(0)
        winner_threshold = contest.column("Threshold").item(0)
        winner_accuracy = np.mean(predict(holdout.column(winner), winner_threshold) == holdout.column("Class"))
    loses: [q14]
    mistake: not-the-winning-threshold
  - id: training-accuracy-reported
    answers:
      q14: |
        ranked = contest.sort("Training accuracy", descending=True)
        winner = ranked.column("Attribute").item(0)
        winner_threshold = ranked.column("Threshold").item(0)
        winner_accuracy = ranked.column("Training accuracy").item(0)
    loses: [q14]
    mistake: not-out-of-holdout
  - id: confusion-transposed
    answers:
      q15: |
        def confusion(predicted, actual):
            predicted = np.array(predicted, dtype=int)
            tn = np.count_nonzero((actual == 0) & (predicted == 0))
            fp = np.count_nonzero((actual == 0) & (predicted == 1))
            fn = np.count_nonzero((actual == 1) & (predicted == 0))
            tp = np.count_nonzero((actual == 1) & (predicted == 1))
            return np.array([[tn, fn], [fp, tp]])
    loses: [q15]
    mistake: errors-swapped
  - id: confusion-positives-first
    answers:
      q15: |
        def confusion(predicted, actual):
            predicted = np.array(predicted, dtype=int)
            tn = np.count_nonzero((actual == 0) & (predicted == 0))
            fp = np.count_nonzero((actual == 0) & (predicted == 1))
            fn = np.count_nonzero((actual == 1) & (predicted == 0))
            tp = np.count_nonzero((actual == 1) & (predicted == 1))
            return np.array([[tp, fn], [fp, tn]])
    loses: [q15]
    mistake: positives-first
  - id: confusion-with-or
    answers:
      q15: |
        def confusion(predicted, actual):
            predicted = np.array(predicted, dtype=int)
            tn = np.count_nonzero((actual == 0) | (predicted == 0))
            fp = np.count_nonzero((actual == 0) | (predicted == 1))
            fn = np.count_nonzero((actual == 1) | (predicted == 0))
            tp = np.count_nonzero((actual == 1) | (predicted == 1))
            return np.array([[tn, fp], [fn, tp]])
    loses: [q15]
    mistake: or-for-and
  - id: confusion-with-and
    answers:
      q15: |
        def confusion(predicted, actual):
            predicted = np.array(predicted, dtype=int)
            tn = np.count_nonzero((actual == 0) and (predicted == 0))
            fp = np.count_nonzero((actual == 0) and (predicted == 1))
            fn = np.count_nonzero((actual == 1) and (predicted == 0))
            tp = np.count_nonzero((actual == 1) and (predicted == 1))
            return np.array([[tn, fp], [fn, tp]])
    loses: [q15, q16]
    mistake: and-on-arrays
  - id: confusion-by-pivot
    answers:
      q15: |
        def confusion(predicted, actual):
            table = Table().with_columns("Predicted", predicted, "Actual", actual)
            return np.column_stack(table.pivot("Predicted", "Actual").columns[1:])
    loses: [q15]
    mistake: wrong-shape
  - id: matrix-on-train
    answers:
      q16: |
        matrix = confusion(predict(train.column("Uniformity of Cell Size"), 3), train.column("Class"))
        sensitivity = matrix[1, 1] / matrix[1].sum()
        specificity = matrix[0, 0] / matrix[0].sum()
    loses: [q16]
    mistake: not-holdout-rows
  - id: arguments-swapped
    answers:
      q16: |
        matrix = confusion(holdout.column("Class"), predict(holdout.column("Uniformity of Cell Size"), 3))
        sensitivity = matrix[1, 1] / matrix[1].sum()
        specificity = matrix[0, 0] / matrix[0].sum()
    loses: [q16]
    mistake: rows-are-not-actual
  - id: precision-for-sensitivity
    answers:
      q16: |
        matrix = confusion(predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class"))
        sensitivity = matrix[1, 1] / (matrix[1, 1] + matrix[0, 1])
        specificity = matrix[0, 0] / matrix[0].sum()
    loses: [q16]
    mistake: column-for-row
  - id: specificity-out-of-all
    answers:
      q16: |
        matrix = confusion(predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class"))
        sensitivity = matrix[1, 1] / matrix[1].sum()
        specificity = matrix[0, 0] / matrix.sum()
    loses: [q16]
    mistake: out-of-everyone
  - id: rates-the-other-way
    answers:
      q16: |
        matrix = confusion(predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class"))
        sensitivity = matrix[0, 0] / matrix[0].sum()
        specificity = matrix[1, 1] / matrix[1].sum()
    loses: [q16]
    mistake: rates-swapped
  - id: splits-tested-on-train
    answers:
      q17: |
        all_ratings = patients.column("Uniformity of Cell Size")
        all_classes = patients.column("Class")
        accuracies = []
        for order in orders:
            rows = order[:341]
            accuracies.append(count_equal(predict(all_ratings[rows], 3), all_classes[rows]) / len(rows))
    loses: [q17]
    mistake: training-rows-tested
  - id: splits-use-every-row
    answers:
      q17: |
        all_ratings = patients.column("Uniformity of Cell Size")
        all_classes = patients.column("Class")
        accuracies = []
        for order in orders:
            rows = order
            accuracies.append(count_equal(predict(all_ratings[rows], 3), all_classes[rows]) / len(rows))
    loses: [q17]
    mistake: same-rows-every-time
  - id: classes-not-reordered
    answers:
      q17: |
        all_ratings = patients.column("Uniformity of Cell Size")
        all_classes = patients.column("Class")
        accuracies = []
        for order in orders:
            rows = order[341:]
            accuracies.append(count_equal(predict(all_ratings[rows], 3), all_classes[341:]) / 342)
    loses: [q17]
    mistake: ratings-and-classes-unpaired
  - id: splits-at-least-three
    answers:
      q17: |
        all_ratings = patients.column("Uniformity of Cell Size")
        all_classes = patients.column("Class")
        accuracies = []
        for order in orders:
            rows = order[341:]
            accuracies.append(np.mean((all_ratings[rows] >= 3) == all_classes[rows]))
    loses: [q17]
    mistake: tie-called-malignant
  - id: splits-out-of-341
    answers:
      q17: |
        is_right = (patients["Uniformity of Cell Size"] > 3) == patients["Class"]
        accuracies = [np.sum(is_right[order[341:]]) / 341 for order in orders]
    loses: [q17]
    mistake: not-out-of-342
  - id: splits-above-four
    answers:
      q17: |
        is_right = (patients["Uniformity of Cell Size"] > 4) == patients["Class"]
        accuracies = [np.mean(is_right[order[341:]]) for order in orders]
    loses: [q17]
    mistake: accuracies-of-another-rule
  - id: splits-sampled-afresh
    answers:
      q17: |
        two_columns = patients.select("Uniformity of Cell Size", "Class")
        accuracies = []
        for order in orders:
            held = two_columns.sample(342, with_replacement=False)
            accuracies.append(count_equal(predict(held.column(0), 3), held.column(1)) / 342)
    loses: [q17]
    mistake: own-shuffles
  - id: orders-made-again
    answers:
      q17: |
        orders = [np.random.permutation(683) for _ in range(200)]
        is_right = (patients["Uniformity of Cell Size"] > 3) == patients["Class"]
        accuracies = [np.mean(is_right[order[341:]]) for order in orders]
    loses: [q17]
    mistake: own-shuffles
  - id: blind-baseline-on-train-of-equal-size
    answers:
      q03: |
        train = shuffled.take(np.arange(341))
        holdout = shuffled.take(np.arange(342, 683))
      q11: |
        baseline_accuracy = train.where("Class", 0).num_rows / train.num_rows
    loses: [q03]
    may_lose: [q11]
    mistake: one-row-left-out
  - id: blind-matrix-of-the-winner
    answers:
      # Seed 0's winner, written out, since on some splits the winner is the first rule itself.
      q16: |
        winner_predictions = predict(holdout.column("Uniformity of Cell Size"), 2)
        matrix = confusion(winner_predictions, holdout_classes)
        sensitivity = matrix[1, 1] / (matrix[1, 1] + matrix[1, 0])
        specificity = matrix[0, 0] / (matrix[0, 0] + matrix[0, 1])
    loses: [q16]
    mistake: matrix-of-another-rule
  - id: blind-confusion-not-returned
    answers:
      q15: |
        def confusion(predicted, actual):
            tn = np.count_nonzero((predicted == 0) & (actual == 0))
            fp = np.count_nonzero((predicted == 1) & (actual == 0))
            fn = np.count_nonzero((predicted == 0) & (actual == 1))
            tp = np.count_nonzero((predicted == 1) & (actual == 1))
            np.array([[tn, fp], [fn, tp]])
    loses: [q15, q16]
    mistake: no-return
  - id: blind-baseline-of-class-one
    answers:
      q11: |
        majority_class = 1
        baseline_accuracy = holdout.where("Class", majority_class).num_rows / holdout.num_rows
    loses: [q11]
    mistake: minority-class
