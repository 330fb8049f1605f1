# Means
rows-counted: It counts the rows of each class. Tell `group` what to do with the values that it collects.
mean-outside-the-cloud: A value lies far from the middle of the points in the plot. Is it an average?
mean-along-the-wrong-axis: Check the `axis` of each mean. You want one average for each column.
means-swapped: The mean of class 1 comes first. Row 0 is for class 0, wherever its rows are in the data.
features-averaged-together: It has one number for each class, so the features were averaged together. Give the mean an `axis`.
divided-by-all-rows: >
  Each class's total was divided by the number of rows in both classes. How many rows were added to get
  that total?
median-for-mean: These are the medians. The question asks for the means.
classes-not-separated: Both rows are the mean of all the data. Use `y` to select one class's rows before you average.
two-features-assumed: It uses only the first two columns. `X` may have any number of columns.

# Distances and rules
not-one-distance-per-point: It does not have one class for each point. Each row of `points` needs its own distance, so check the `axis` of your norm or sum.
tie-to-class-1: A point exactly on the boundary got class 1. Which class should a tie get?
city-block-distance: It seems to add up absolute differences. Straight-line distance squares them first.
farther-mean: Each point got the class of the mean that is farther away. Check the direction of your comparison.
threshold-is-an-array: It holds several numbers. `*` multiplies entry by entry, while a dot product also adds the results up.
midpoint-not-halved: >
  `w` is correct, but `c` is twice what it should be. Which point should be on the boundary?
threshold-at-overall-mean: The boundary passes through the mean of all the rows, which is nearer to the larger class. It should be halfway between the class means.
half-the-gap-for-midpoint: >
  `c` is the score of half the difference between the means. That is not the same as the point halfway
  between them.
threshold-for-other-weights: >
  `w` has the correct direction, but `c` belongs to other weights. Compute `c` last, from the same `w`
  that you return.
not-one-score-per-row: Each row of `X` needs one score, its dot product with `w`. Check the operator, and the order of the two arrays.
threshold-ignored: The scores were compared with 0. Where should you use `c`?

# Leave-one-out
shapes-in-the-loop: Check that `fit` gets a matrix and its classes with the same row missing from both, and that `classify` gets a matrix with one row.
one-number-for-all-rows: >
  It is a single number. Return all the predictions, not the accuracy, and return them only after the
  loop ends.
one-array-per-row: >
  Each prediction is a separate array. Take the single number out of the array that `classify` returns.
row-not-left-out: These are the predictions of a rule that has seen the row it is predicting. Fit again for each row, without that row.
fit-ignored: >
  It seems to call `mean_rule`, even when another function is passed in. Call the argument `fit`, so
  that any rule can be tested.
true-classes-returned: These are the true classes in `y`. Return what the fitted rules predict.
right-or-wrong-for-class: It says whether each prediction was correct. Return the predicted classes themselves.
count-for-proportion: It goes above 1, like a count or a percentage. Give a proportion of the rows.
take-with-booleans: It holds copies of the first two rows, because `take` reads `False` and `True` as positions 0 and 1. Which method keeps the rows that meet a condition?
accuracy-and-table-disagree: >
  It does not agree with the number of rows in `missed`. The accuracy counts the correct predictions,
  and `missed` holds all the other rows.
error-rate: It is the proportion predicted incorrectly. Accuracy is the proportion predicted correctly.
right-ones-listed: It holds the ones that are classified correctly. Keep those whose prediction differs from their class.

# Covariance
rows-as-features: >
  It has a row and a column for each individual, not for each feature. Check which factor you transpose.
  Note that `np.cov` expects the features in rows.
total-covariance: The rows were measured from the mean of all the data, so it includes the gap between the classes. Which mean should each row be measured from?
classes-weighted-equally: It gives the two classes' covariances equal weight, although one class has more rows. Every row should count equally.
divisors-mixed: >
  It weights each class's `np.cov` by the size of the class, but `np.cov` divides by that size minus 1.
  Add up the scatter first, and divide once.
not-centred: It is computed from the values themselves. Subtract the correct mean from each row first.
variances-only: The entries off the diagonal are 0, so it misses how the features vary together.
scatter-not-divided: It is the scatter, a sum over the rows. One step remains.
wrong-divisor: It was divided by n - 1, as `np.cov` does for a single group. See which divisors the question allows.

# LDA
covariance-not-inverted: It multiplies by the covariance, which gives more weight to the directions of wide spread. They should get less.
inverted-entry-by-entry: "`1 / covariance` and `covariance ** -1` invert each entry, which is not the inverse of the matrix. Try `np.linalg.solve`."
distance-not-halved: The squared distance counts twice as much as it should. Check the factor in front of each term.
constants-dropped: It has only the term with the distance. The question asks for all three.
determinant-dropped: The term with the determinant is missing.
dimension-fixed: The last term is correct for only one number of features. Take d from the length of `x`.
density-for-logarithm: It is the density itself. The question asks for its logarithm.
covariance-ignored: >
  It is what the mean classifier gives. It does not use the shape of the classes, including the
  correlation between the features.
less-likely-class: Each point got the less likely class. Log densities are often negative, and the greater one still wins.
weights-are-a-matrix: It is a matrix. `*` and `/` work entry by entry, and you need a matrix applied to a vector.

# The eight points
mean-miscalculated: A value is not the average of that feature over the four points of that class. Add up each column again.
scatter-not-symmetric: >
  Entries (j, m) and (m, j) add up the same products, so they must be equal. Find a pair that differs,
  and calculate it again.
scatter-not-whole: Its entries should be whole numbers. Measure each point from its own class's mean, and do not divide yet.
squares-miscalculated: >
  An entry on the diagonal is wrong. Each one is the sum of eight squared deviations, with every point
  measured from its own class's mean.
products-miscalculated: >
  The diagonal is correct, but another entry is not. Multiply the two columns of deviations again, point
  by point, and be careful with the signs.
equations-not-solved: >
  These weights do not solve the three equations. Substitute them into each equation, with your
  `scatter_8` and `means_8`, to find the mistake.
treated-score-lower: It gives the treated group the lower scores. Check the order in which you subtract the means.
threshold-off-centre: >
  With your `w_8`, the boundary does not pass halfway between the class means. Calculate the threshold
  again from those weights.
classes-for-scores: It holds classes. A score is the number that is compared with the threshold.
threshold-subtracted: >
  These values are centered on 0, as if the threshold had been subtracted. Give the scores themselves.
counted-from-zero: It looks like a position in an array, which starts at 0. The `Point` column starts at 1.
errors-do-not-fit-scores: >
  It does not agree with your `scores_8`. Compare each score with the threshold to get a class. Then
  compare that class with the true class.
weights-do-not-fit: >
  No single c turns these weights into the first five listed values. Find the weights of B and A from
  pairs of points that differ in one feature. Then find the weight of C.
misclassified-for-miscalculated: >
  That value puts its point on the wrong side, but it is calculated correctly from the listed weights.
  Calculate each of the last three values yourself, and compare.

# Geometry
offset-not-scaled: "`w` was divided by its length but `c` was not, which moves the boundary."
sign-dropped: A value that should be negative is positive. Keep the sign, because it shows which side is which.
length-squared: It was divided by the squared length of `w`. A square root is missing.
length-of-w-ignored: It would double if `w` and `c` both doubled, but the boundary would stay the same.

# Holdout accuracy
feature-counts: It should hold the numbers 2 and 30.
worse-than-guessing: An accuracy is below one half. Check that you count the predictions that equal the true class.
not-out-of-189: An accuracy is not a whole number of tumors out of 189. Measure it on `holdout`, and do not round.
fitted-on-holdout: >
  The rules were fitted to the same rows that test them. Fit to `train`, and use `holdout` only to
  measure accuracy.
fitted-on-all-rows: The rules were fitted to all of `wdbc`, which includes the holdout rows. Fit only to `train`.
rules-swapped: The labels of the two accuracy columns are swapped.

# Concepts
width-moves-boundary: >
  Both bells were widened by the same amount. Take a point equally far from both means, and compare its
  two heights before and after.
overlap-makes-a-band: >
  More overlap means more errors, but almost every point still has one more likely class. Where are the
  two heights exactly equal?
mean-moves-towards-row: >
  A row pulls its class's mean toward itself. After the row is left out, can that mean be nearer to it?
mean-stays-put: Leaving a row out moves its class's mean. Try five numbers that have a mean of 0 and include a 6.
left-out-row-counted: >
  The mean does move away, but it is now an average of four rows, not five. Try five numbers that have a
  mean of 0 and include a 6.
other-rows-needed: The five deviations from a mean add up to zero. What does that tell you about the sum of the other four?
shift-moves-the-mean: >
  Adding 50 to every value adds 50 to their average. Which of the options are computed from that
  average?
shift-changes-spread: The rows of class 1 and their mean move together. What happens to the deviations?
total-includes-the-gap: The total covariance measures each row from the overall mean. Do the rows stay as near to it when the groups move apart?
only-means-matter: >
  The mean classifier and LDA also use the same means, but their boundaries differ. Write out both log
  densities, each with its own covariance.
cancelling-assumed: LDA's boundary is straight because one term is the same in both log densities. Is it still the same with two covariances?
step-leaves-boundary: A step along the boundary is perpendicular to w. What is the dot product of (12, 5) with w?
scale-matters: Calculate the unit normal and the offset before and after multiplying by 10.
threshold-turns-boundary: The direction of the boundary comes from the unit normal. Does c appear in it?
distance-of-origin: Put x = (0, 0) into the formula for the signed distance, and remember the length of w.
negative-factor: The boundary does not move, but what happens to an inequality when both sides are multiplied by -1?
mean-weight-is-the-gap: The mean classifier's weight is the difference between the feature's two class means. What happens to that difference?
covariance-undoes-units: The gap between the means grows, but so does the feature's variance, and one of the rules divides by it.
same-weight-new-score: >
  LDA's predictions stay the same. Would that be possible if the feature's values were 1,000 times as
  large and its weight did not change?
gap-grows-too: The feature's variance does grow 1,000,000 times, but LDA's weights also depend on the gap between the means.
