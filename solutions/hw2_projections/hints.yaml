# Projections
products-not-added: It holds the separate products. What does a dot product do with them next?
entries-crossed: >
  It pairs the first entry of one vector with the second entry of the other. Pair the entries that are
  in the same position.
root-forgotten: It is the square of the length. One step of the Pythagorean theorem is left.
entries-added: >
  It uses the sum of the vector's entries as its length. That is the distance along two sides of the
  triangle, but the arrow is the third side.
length-of-the-point: It is the length of `point`. The question asks about `direction`.
projected-on-the-point: It is the shadow of `direction` on `point`. The question asks for the reverse.
shadow-out-of-reach: >
  The shadow in the plot is ahead of the origin, and a shadow is never longer than its arrow. Compare
  your number with the plot.
length-ignored: It would double if the vector doubled, but the shadows would stay where they are.
divided-by-squared-length: >
  It counts how many copies of the vector fit into the shadow. The question asks for the shadow's
  own length.
divided-by-row-length: It divides by the length of each point. Which vector's length should not affect the result?
sign-dropped: A point whose foot is behind the origin got a positive value. Keep the sign.
two-features-only: It uses only the first two columns. Make it work for any number of columns.
shapes-do-not-fit: >
  `*` multiplies matching entries, so it cannot combine one number for each row with one number for each
  column. Each row needs its own multiple of a whole vector.
not-a-unit-vector: >
  The projections are on the correct line, but too far from the origin. How long is the vector that you
  multiply?
leftover-returned: It is the part of each point that is perpendicular to `v`. Return the part along `v`.
decimals-cut-off: >
  The decimals were lost. If `X` holds integers, an array made like `X` can hold only integers. Start
  from `np.zeros(X.shape)` instead.

# Argmax
lowest-score-wins: Each point got the class with the lower score. Which score should win?
score-for-class: It holds the winning scores. Return the position of each winner.
best-point-for-each-class: It has one entry for each class, and needs one for each point. Check `axis`.
axis-missing: It is a single position in the whole matrix of scores. Find a winner for each point.
scores-rescaled: It ignores how long the vectors are. Here a longer vector should give a larger score.
vectors-as-columns: It treats the columns of `V` as the vectors, but they are its rows.
tie-to-the-last: >
  A tie went to the class with the higher number. Which class should get a tie, according to the
  question?
two-classes-only: It never predicts class 2. `V` may have any number of rows.
count-for-proportion: It looks like a number of rows. Give a proportion, between 0 and 1.
clusters-look-mixed: >
  Most points should be classified correctly. Compare the predictions with the plot, and check that you
  count the rows where `Predicted` equals `Class`.
error-rate: It is the proportion of rows that are classified incorrectly. Accuracy counts the other rows.

# Features and units
negative-correlation-missed: >
  It leaves out `gloss`, which decreases a lot as `Class` increases. That is also a strong feature.
class-as-a-feature: It includes `Class`, which is perfectly correlated with itself. Leave it out.
weakest-features: It holds the weakest features. Check the direction of the sort.
strongest-last: It holds the correct features in the reverse order. Put the strongest first.
covariance-for-correlation: It favors features whose numbers are large. A correlation does not depend on units.
k-ignored: It holds two labels, even when `k` is not 2.
holdout-too-early: It comes from the holdout rows, which we save for Part 6. Use the training rows.
fitted-on-the-wrong-rows: It converts `X` with its own means and SDs. Which matrix should they come from?
divided-by-variance: It divides by the variance, which is in squared units. Divide by the SD.
sample-sd: Its SD divides by the number of rows minus 1, as pandas does. Use the SD that the question names.
not-centred: It rescales the values but does not shift them. An average value should become 0.
brackets-missing: Only the mean was divided by the SD. Python divides before it subtracts.
one-mean-for-all: It uses one mean and one SD for the whole matrix. Each column needs its own, so give an `axis`.
arguments-swapped: It has a row for each training tumor. Which argument of `standard_units` is converted?
training-rows-off-centre: >
  Its columns do not have mean 0, as they would in their own standard units. Which rows should the means
  come from?
holdout-on-its-own-ruler: >
  Its columns have a mean of exactly 0, so the means came from the holdout rows. Which rows should they
  come from?
not-out-of-379: It is not a whole number of tumors out of 379. Use the training rows, and do not round.

# Thresholds
threshold-on-another-scale: >
  A row whose scalar projection is below `t` got class 1. Check that you compare the scalar projection,
  and that you compare it with `t`.
tie-counted: A projection equal to `t` got class 1. Which class should a tie get?
score-as-threshold: >
  It is one of the scores. Every candidate lies halfway between two different scores, so remove the
  repeats first.
position-or-accuracy: It looks like the winner's position or its accuracy. Return the threshold itself.
worst-threshold: >
  It is the candidate with the fewest correct rows. Check what you count, and which side of the
  threshold is class 1.
largest-of-the-best: >
  Several candidates are equally good, and it is the largest of them. Which one does the question ask
  for?
last-gap-missed: The best candidate is between the two highest scores, and it was skipped. Is it in your list?
raw-units: Its values are as large as raw perimeters. Project the rows that are in standard units.
not-a-candidate: >
  It is not halfway between two neighboring values of `train_scores`. Fit it to the training rows, and
  do not round it.

# Bases
not-mirrored: These are the predictions for the unmirrored points. Classify the mirrored ones.
both-columns-negated: >
  It changes the sign of both columns, which turns the plot upside down. A mirror changes only one
  column.
half-lost: It treats the two vectors as equally long. Look again at the malignant one.
classes-reversed: >
  Every prediction is reversed. Check that row 0 of `V` is the benign vector, and that you change the
  sign of the first column.
mirror-tie: A point whose two scores are equal was predicted malignant. Which class should a tie get?
a-feature-is-missing: One weight is 0, but each of the two features appears in one of the scores.
still-mirrored: >
  With this rule, a larger perimeter counts as more benign, as if the plot were still mirrored. Write
  the benign score in terms of the original x.
malignant-score-underweighted: >
  With this rule, (-1, 5) is not malignant. Calculate that point's two scores, and check the sign and
  the size of the weight on y.
benign-score-underweighted: >
  With this rule, (3, -4) is not malignant. Calculate that point's two scores. Which feature does the
  shorter vector multiply?
points-to-benign: It is positive on the benign side. Check the direction of the inequality.
slope-of-w: It is the slope of the arrow `mirror_w`. The boundary is perpendicular to that arrow.
solved-for-x: It gives x in terms of y. Solve for y.
slope-sign: It has the wrong sign for your `mirror_w`. Check the sign as you solve for y.
line-and-rule-disagree: It is not the boundary of your `mirror_w`. Replace `>` with `=` in your rule, and solve for y.
matrices-do-not-fit: >
  The shapes do not match. Write down the shape of each matrix in your product. Is `B` on the left or on
  the right of `C`?
perpendiculars-dropped: >
  It holds dot products with the basis vectors, which are coordinates only for perpendicular unit
  vectors. Multiply your result by `B`, and see whether you get `X`.
basis-as-columns: It treats the columns of `B` as the basis vectors, but they are its rows.
wrong-way-round: It treats `X` as coordinates and builds points from them. The question asks for the reverse.
right-angle-demanded: It assumes that a basis needs a right angle. Look again at the slanted grid.
sign-or-length: Signs and lengths do not decide whether a pair is a basis. Ask which points the two vectors can reach.
same-line: >
  It includes a pair in which one vector is a multiple of the other. Which points can their combinations
  reach?
zero-vector: It includes a pair with the zero vector. Where do steps along that vector take you?
nearly-parallel: It leaves out a pair that is nearly parallel. Is either vector exactly a multiple of the other?

# The holdout table
not-proportions: It holds counts or percentages. Give proportions, between 0 and 1.
not-out-of-190: Its values are not whole numbers of tumors out of 190. Use the holdout rows, and do not round.
a-fix-does-badly: >
  One of the last three accuracies is too low. Check that the classifier gets rows in standard units,
  and that you count the correct predictions.
