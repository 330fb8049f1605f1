# Nearest neighbors
root-left-out: These are the squares of the distances. One step of the formula is missing.
city-blocks: >
  It adds up the absolute differences, like walking along a grid of streets. Use the straight-line
  distance.
summed-before-squaring: The differences were added before they were squared, so positive and negative ones cancel. Square each one first.
summed-down-columns: It has one value for each column, and should have one for each row. Check the `axis` of your sum.
one-distance: It is a single number for the whole matrix. Give your sum an `axis`, so that each row gets its own.
bad-positions: >
  Rows are selected by position. `np.sort` gives the distances themselves, and `np.argsort` gives their
  positions. Also check which axis you sort and slice.
one-neighbour: Each row got the class of its single nearest neighbor. Let all `k` neighbors vote.
nearest-skipped: >
  The nearest row was left out of the vote. Positions start at 0, and a new row is not one of the known
  rows.
farthest-rows: The rows that voted are the farthest ones. Which end of the sorted order holds the smallest distances?
share-for-class: It holds the proportion of votes for class 1. Turn each proportion into a prediction, 0 or 1.
one-prediction: It is one prediction, and should be one for each row of `X_new`. Look for a `return` inside the loop, or a sum without an `axis`.
rows-sliced: It has `k` predictions, and should have one for each row of `X_new`. A slice like `[:k]` keeps the first rows of a matrix. You want the first columns.
tied-vote: A tied vote gave class 1. Class 1 needs more than half of the votes.
shapes-do-not-fit: >
  Print the shape of each array. The products should be m by n, and the m values for the new rows must
  be a column before you add them.
root-taken: These are the distances themselves. This function returns their squares.
known-rows-first: It has a row for each known row. It should have a row for each new row, and a column for each known one.
middle-term: >
  The squared lengths are correct, but the term with the dot products is too small. Look at the middle
  term of the formula again.
still-raw-units: These are the predictions in raw units. Does each column get its own mean and SD, and does `knn_predict` get the converted arrays?
scaled-apart: >
  The new rows were converted with their own means and SDs, so the two sets are in different units.
  Which rows should the means and SDs come from?
scaled-together: >
  The new rows were used to compute the means and SDs, which is a leak. Compute them from only the known
  rows.
new-rows-not-scaled: The known rows are in standard units, but the new rows are still raw. Convert both.

# Linear scores
total-covariance: It is the covariance of all rows together, which includes the gaps between the classes. Which mean should each row be measured from?
two-classes-only: Rows of class 2 were left out. Go through every class in `y`.
scatter-not-divided: It is the sum over the rows. The formula also has a divisor.
divisor-of-np-cov: >
  Each class's part is a little too large. `np.cov` divides by the number of rows minus 1, so
  multiplying by the number of rows does not give the original sum.
class-covariances-averaged: >
  It is the simple average of the classes' covariances, so a small class counts as much as a large one.
  Add up the terms of all the rows, and divide once.
classes-for-scores: It holds predicted classes. Return the scores themselves, before they are compared with anything.
offset-left-out: >
  It is `w` times each row, with nothing subtracted. A point halfway between the class means should have
  a score of 0.
overall-mean-for-midpoint: >
  The score is 0 at the mean of all rows, which is nearer to the larger class. It should be 0 halfway
  between the two class means.
covariance-ignored: These are the mean classifier's scores. LDA's weights also depend on the pooled covariance.
targets-zero-one: >
  The fit used 0 and 1 as its targets, so a score of 0 is not the boundary. Change the classes into
  targets first.
ones-left-out: The fit has no bias, so its boundary must pass through the origin. Add the column of ones.

# Cross-validation
fold-not-set-aside: >
  The classifier learned from every row, including those that it predicted. Leave the fold out of the
  known rows.
learns-from-the-fold: The classifier learned from the fold itself. It should learn from all the other rows.
results-in-fold-order: >
  The results are correct, but they are grouped by fold. Put each result in the position of its own row.
results-cut-to-integers: The results lost their decimals. Store them in an array of floats, and do not convert them.
first-fold-only: Only the first fold has results. Is `return` inside the loop?
five-folds-assumed: With six folds, the last fold got no results. Take the fold numbers from `folds`.
other-k-values: Its `k` column should hold the six numbers in `k_values`.
counts-for-proportions: It holds numbers of rows. Divide, so that each is a proportion between 0 and 1.
tested-on-known-rows: >
  It looks like the classifiers predicted the same rows that they learned from. Use `cross_validate`,
  and make sure that it passes its check.
error-rate: The values are very low. Are you counting the wrong predictions instead of the correct ones?
same-k-throughout: Every row has the same accuracy. Does the classifier get a different `k` each time?
not-out-of-300: Each accuracy should be a whole number of rows out of 300. Use the training rows and not the holdout, and do not round.
raw-neighbours-compared: These are the accuracies in raw units. Use `with_k`, which converts to standard units.
scaled-before-the-folds: All 300 rows were put into standard units before cross-validation, so each fold helped to set its own scale. Use `with_k` on the raw rows.
position-for-value: It is the position of the best value. Return the value at that position.
accuracy-for-k: It is the best accuracy. Return the `k` that has that accuracy.
lowest-accuracy: It is the `k` with the lowest accuracy. Check the direction of your sort.
smallest-tied-k: >
  When accuracies tied, it chose the smallest `k`. Sorting and `np.argmax` both give the first of the
  tied rows, so your code must handle the tie.
take-with-booleans: It is not one of the most accurate rows. If you gave `take` an array of `True` and `False`, it read them as rows 1 and 0. Use `where` for a condition.
other-names: Its `Classifier` column should hold the four names in `contenders`.

# Leakage
sign-kept: It skipped a strong negative correlation. That is as useful as a positive one.
weakest-features: These are the weakest columns. `np.argsort` puts the smallest values first.
strongest-last: These are the correct columns in the wrong order. Put the strongest first.
covariance-for-correlation: >
  It favors a column just because its values are large. A correlation does not depend on the units.
correlations-for-positions: It holds the correlations. Return the positions of their columns.
still-leaking: It is the same as `leaky_predictions`. `choose_then_classify` must choose its own features, from `X_known` and `y_known`.
all-features-used: These predictions use all 400 features. Give `mean_classifier` only the chosen columns.
filling-leak-missed: A mean is learned from data. In each option, ask which rows it came from.
fixed-step-is-no-leak: One option that you picked learns nothing from the data. Would that step change if the holdout rows were different?
copying-leak-missed: In each option, ask whether a row that is set aside could also be among the known rows.
tuning-on-training-is-no-leak: >
  One option that you picked tunes the classifier without using the rows that test it. That is the
  correct way to tune.
tuning-leak-missed: >
  Keeping the best of several classifiers is part of learning. In each option, ask which rows affected
  the choice.
shared-folds-are-no-leak: >
  When two classifiers use the same folds, neither of them learns from the rows set aside. It makes the
  comparison fairer.

# Costs
rates-swapped: The two arrays are in the wrong order. The rates for the benign rows come first.
tie-flagged: A score equal to the threshold was flagged. Flag only the scores that are strictly above it.
divided-by-all-rows: The counts were divided by the number of all rows. Each rate is a proportion of one class.
divided-by-flagged-rows: >
  The counts were divided by the number of flagged rows. Each rate is a proportion of one true class.
specificity-returned: >
  The first array is the proportion of benign rows that were not flagged. It should be the proportion
  that were flagged.
cost-for-threshold: It is the smallest cost. Return the threshold that has that cost.
miss-cost-ignored: It is the threshold with the fewest errors. Each miss should count `miss_cost` times.
costs-swapped: >
  It avoids false alarms by accepting more misses. A miss is a malignant row that is not flagged.
  Multiply the number of misses by `miss_cost`.
highest-tied-threshold: When costs tied, it chose the highest threshold. Return the lowest.
rates-for-counts: >
  The cost was computed from rates, as if the two classes were equally large. Use the numbers of misses
  and of false alarms.

# The holdout
one-tail: It is half of the P-value. An equally uneven split in the other direction also counts.
observed-split-left-out: The sum stops one term early, so it leaves out the split that was observed. `range` does not include its end.
observed-split-alone: It is the chance of exactly this split. Add the splits that are even more uneven.
shared-errors-counted: Rows that both classifiers get wrong were counted. Count only those on which one is right and the other is wrong.
shared-successes-counted: Rows that both classifiers get right were counted. Count only those on which one is right and the other is wrong.
larger-count-summed: >
  It is 1 although the split is uneven. The sum should stop at the smaller of the two counts, which
  could be either one.
not-capped: It is above 1, but a chance is never above 1. See what the text says about equal counts.
errors-do-not-add-up: >
  In each row, the correct predictions, the misses and the false alarms should add up to the 269 holdout
  rows. A miss is malignant but predicted benign, and a false alarm is benign but predicted malignant.
  Check both conditions. Also check that both are counts, and that `Accuracy` is not rounded.
other-finalists: Its `Classifier` column should hold the five names in `finalists`.
other-rival: The fourth value compares k-NN with itself, so it should be 1. Test each finalist against k-NN, in the order of `finalists`. If you have changed `sign_test`, run this question's cell again.
sign-test-comes-first: >
  The cause is in `sign_test`, which does not give 1 for two classifiers that never disagree. Fix it so
  that it passes its own check, and then run this question's cell again.
errors-swapped: >
  The columns `Missed` and `False alarms` look swapped. A miss is a tumor whose true class is 1, so a
  lower threshold can never give more of them.
learnt-from-the-holdout: The finalists learned from the holdout itself. The known rows should be the training rows.

# More than two classes
prior-left-out: The scores ignore how common each class is. Add the last term of the formula.
prior-not-logged: The prior itself was added. The formula adds its logarithm.
half-left-out: The middle term is twice as large as it should be.
three-classes-assumed: With four classes, it gave only three columns. Take the classes from `y_known`.
not-the-largest-eigenvalues: Its first column is an eigenvector, but not the one with the largest eigenvalue. Sort the eigenvalues yourself, largest first.
rows-for-columns: It holds rows of the matrix that `np.linalg.eig` returns. Each eigenvector is a column of that matrix.
other-directions: >
  Its columns are not the best directions for a small example. Does `pooled_covariance` pass its check?
  In B, is each class mean measured from the mean of all rows? Is the inverse on the left of B, in a
  matrix product? Use `np.linalg.eig`, because that product is not symmetric.
classes-not-weighted: Every class counted equally in B. Weight each class by its proportion of the rows.
