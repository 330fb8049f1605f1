# Targets and the column of ones
zero-left-as-zero: Class 0 is still 0 in the result. Which target should it get?
targets-swapped: The targets are swapped. Class 1 gets the positive one.
input-changed: >
  It changed the array that it was given, so `eight_y` no longer holds 0 and 1. `t = y` does not make a
  copy. Build a new array, then run the notebook again from the top.
ones-last: The ones are in the last column. The bias comes first, so the ones must also come first.
row-of-ones: It has a new row of ones, which is an extra point. Each point needs an extra feature instead.
one-added-to-features: It added 1 to every value. Keep the features as they are, and put a new column next to them.
ones-wrong-length: >
  The shapes do not match. The new column needs one entry for each row of `X`. `np.column_stack` treats
  a flat array as a column, but `np.hstack` does not.

# The error and its gradient
residual-reversed: Every sign is reversed. A residual is the score minus the target.
classes-for-targets: >
  It matches a calculation in which the controls (class 0) have a target of 0. Where should you use the
  targets?
third-residual-wrong: The residual of point 3 is wrong. Calculate its score on paper, including the bias, and compare.
smaller-than-one-term: >
  It is not larger than the largest single squared residual. Square every residual, and take the sum,
  not the mean.
summed-before-squaring: >
  The residuals were added and then squared, so positive and negative ones canceled. Which step should
  come first?
mean-for-sum: It matches an error that is averaged over the points. In this homework it is a sum.
factor-of-two: A factor of 2 is missing or extra. Compare each term with the formula in the text.
residuals-not-squared: It adds up the absolute values of the residuals. Square each one.
square-root-taken: It is the length of the vector of residuals. The error has no square root.
terms-not-added: It gives one squared residual for each point. The error is a single number.
shapes-clash: >
  Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix product, and
  check whether the argument already has its column of ones.

# The normal equations
product-reversed: It has a row and a column for each point. Swap the two factors of the product.
corner-is-not-n: >
  Its top left entry is the dot product of the first column of `eight_A` with itself, so it should equal
  the number of points. Is the first column of `eight_A` all ones?
entry-by-entry: >
  It is a matrix, but it should have one weight for each column. `*` and `/` work entry by entry. Use
  `@` or `np.linalg.solve`.
equations-not-met: >
  Multiplying `left_side` by these weights does not give `right_side`. Solve the equations, and do
  not round or rescale the result.
all-of-lstsq: "`np.linalg.lstsq` returns four things. The weights are only the first of them."
ones-missing: One weight is missing, so there is no bias. Add the column of ones first.
bias-last: The bias is the last weight. It should be the first.
weights-rescaled: The weights have been scaled to length 1. Leave them as the equations give them.

# Predicting
tie-counted: A score of exactly 0 got class 1. Which class should a tie get?
cut-at-half: A small positive score got class 0. Which number is halfway between the two targets?
bias-ignored: It classifies as if the first weight were not there. The score includes the bias.
signs-for-classes: It gives the signs of the scores, -1, 0 and 1. The classes are 0 and 1.
targets-for-classes: It gives -1 and +1, which are the targets for fitting. The classes are 0 and 1.
scores-for-classes: It gives the scores themselves. Turn each one into a class.
changed-points-fitted: These are the weights of the changed points. Fit again, to `old_X`.
changed-points-scored: These are scores of the changed points. Which array holds the old ones?
scores-off-centre: >
  With four points in each class, least-squares scores have a mean of 0, but these do not. Include the
  bias, and use `old_weights` with `old_X`.

# LDA
total-covariance: >
  It matches the covariance of all rows around one mean, which includes the gap between the classes.
  Which mean should each row be centered on?
ratio-upside-down: It divides LDA's weights by the least-squares weights. Swap the numerator and the denominator.
covariances-averaged: >
  It matches a simple average of the two classes' covariances. When the classes differ in size, every
  row should still count equally.
scatter-not-divided: >
  The ratios are too large by a factor equal to the number of rows. The pooled covariance is an average,
  not a sum.
steps-misshapen: >
  One of the steps has the wrong shape. It may be several lines before the line that caused the error.
  Print the `.shape` of each step. A class mean needs one number for each feature, so use `axis=0`. The
  pooled covariance has a row and a column for each feature. The ratios do not include the bias.
covariance-ignored: It divides by only the gap between the means. LDA also uses the covariance.

# The far point
class-for-score: >
  It is 0, as if the score were equal to the target. `predict` gives a class, not a score. Compute the
  score itself.
far-error-too-small: >
  It is too small for a point so far away. Check that the score comes from `cluster_weights`, the fit
  without the far point, and that you squared the residual.
target-not-subtracted: It is the square of the score. A residual is the difference between the score and the target.
far-point-left-out: They equal `cluster_weights`. Fit to all 41 points.
far-point-in-wrong-class: They fit the far point as class 0. It belongs to class 1.
share-for-count: It is a proportion. The question asks how many points.
right-ones-counted: That is most of the points. Count those whose prediction differs from their class.
weights-from-before: It is 0, as it was before the far point was added. Predict with `dragged_weights`.

# Standard units
own-mean-and-sd: It uses the mean and SD of `table`. Both should come from `train`.
class-left-in: It has one column too many. `Class` is what we predict, so it is not a feature.
sd-with-n-less-one: >
  Every value is a little too small, which happens when the SD divides by n - 1. That is the default in
  pandas, but `np.std` divides by n.
variance-for-sd: It divides by the variance. Standard units divide by the SD.
one-mean-for-all: >
  It uses one mean and one SD for the whole array. Each column needs its own, so use the `axis`
  argument.
features-in-rows: It has a row for each feature. It should have a row for each row of `table`.
not-a-plain-array: >
  A table, or the array of records that `to_array()` makes, cannot do this arithmetic. Turn the
  table's `.columns` into an array, as the question shows.

# Collinear features and ridge
fits-run-together: >
  It is one flat array of 90 numbers, which is what `np.append` makes. Collect the fits in a list, and
  turn that list into an array.
same-fit-every-time: All 30 fits are the same. Use `rows` to select each resample.
classes-not-resampled: >
  The features were resampled but the classes were not, so they no longer match. Select the same rows of
  both.
sum-is-not-steadier: >
  It should be much smaller than `radius_sd`. Add two columns of `twin_weights`, not two rows or two
  SDs. Then take the SD of those 30 sums.
row-for-column: >
  It is the SD of one row of `twin_weights`, which holds the three weights of a single fit. The 30
  weights on radius are a column.
not-the-sd-of-a-weight: >
  It is not the SD of any one column of `twin_weights`. Select the 30 weights on radius, and use
  `np.std` on only those.
perimeter-for-radius: It is the SD of the weights on perimeter. Columns are counted from 0.
bias-for-radius: It is the SD of the bias. Which column holds the weight on radius?
bias-in-the-sum: The sums include the bias. Add only the two feature weights.
identity-wrong-size: >
  Two arrays have shapes that do not match. The penalty's matrix needs a row and a column for each
  weight, including the bias.
bias-penalised: The penalty was applied to the bias as well as the other weights. The bias should not be penalized.
penalty-on-every-entry: >
  The penalty was added to every entry of the matrix. It belongs on part of the diagonal only.
penalty-squared: It matches a fit with the square of the penalty. Use the penalty as it is given.
penalty-ignored: These are the plain least-squares weights. The penalty has had no effect.

# Choosing and reporting
penalties-reordered: It should hold the six values of `penalties`, in their order.
not-proportions: It holds counts or percentages. An accuracy is a proportion, between 0 and 1.
below-chance: >
  It is no better than tossing a coin. Count the predictions that equal the classes. Compare the
  predictions with 0 and 1, not with the targets.
other-rows-scored: >
  It is not a whole number of rows out of the set that it should describe. Check which rows you measured
  accuracy on, and do not round.
refitted-on-test-rows: >
  It matches weights that were fitted to the same rows that test them. Fit only to the training rows.
not-a-penalty: It is not one of `penalties`. Give the penalty itself, not its position or accuracy.
not-the-best-row: Another row of `ridge_table` has a higher validation accuracy.
