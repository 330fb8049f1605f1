# Projections
products-not-added: It holds the separate products. What does a dot product do with them next?
entries-crossed: It pairs the first entry of one vector with the second of the other. Pair like with like.
root-forgotten: It is the square of the length. One step of Pythagoras is left.
entries-added: >
  It takes the length of the vector to be the sum of its entries. That is the walk along two sides of
  the triangle, and the arrow takes the third.
length-of-the-point: It is the length of `point`. The question asks about `direction`.
projected-on-the-point: It is the shadow of `direction` on `point`. The question asks for the reverse.
shadow-out-of-reach: >
  The shadow in the picture lies ahead of the origin, and no shadow is longer than the arrow that
  casts it. Compare your number with the picture.
length-ignored: It would double if the vector doubled, yet the shadows would stay where they are.
divided-by-squared-length: >
  It counts how many copies of the vector fit into the shadow. The question asks for the shadow's
  own length.
divided-by-row-length: It divides by the length of each point. Whose length should not matter?
sign-dropped: A point whose foot lies behind the origin came out positive. Keep the sign.
two-features-only: It uses the first two columns only. Let it work for any number of columns.
shapes-do-not-fit: >
  `*` pairs entries off, so it cannot combine one number for each row with one number for each
  column. Each row needs its own multiple of a whole vector.
not-a-unit-vector: The feet are on the right line, but too far out. How long is the vector that you stretch?
leftover-returned: It is the part of each point that is perpendicular to `v`. Return the part along `v`.
decimals-cut-off: >
  The decimals were cut off. An array made like `X` holds only whole numbers when `X` does, so start
  from `np.zeros(X.shape)`.

# Argmax
lowest-score-wins: Each point got the class with the lower score. Which score should win?
score-for-class: It holds the winning scores. Return the position of each winner.
best-point-for-each-class: It has one entry for each class, and needs one for each point. Check `axis`.
axis-missing: It is a single position in the whole matrix of scores. Find a winner for each point.
scores-rescaled: It ignores how long the vectors are. Here a longer vector should give a larger score.
vectors-as-columns: It treats the columns of `V` as the vectors, but they are its rows.
tie-to-the-last: A tie went to the higher-numbered class. Which class does the question give it to?
two-classes-only: It never predicts class 2. `V` may have any number of rows.
count-for-proportion: It looks like a number of rows. Give a proportion, between 0 and 1.
clusters-look-mixed: >
  Most points should be classified correctly. Check the predictions against the picture, and that you
  count the rows where `Predicted` agrees with `Class`.
error-rate: It is the proportion of rows that are classified wrongly. Accuracy counts the others.

# Features and units
negative-correlation-missed: It leaves out `gloss`, which falls sharply as `Class` rises. That is a strong feature too.
class-as-a-feature: It includes `Class`, which is perfectly correlated with itself. Leave it out.
weakest-features: It holds the weakest features. Check the direction of the sort.
strongest-last: It holds the right features in the reverse order. Put the strongest first.
covariance-for-correlation: It favours features whose numbers are large. A correlation does not depend on units.
k-ignored: It holds two labels whatever `k` is.
holdout-too-early: It comes from the holdout rows, which must wait for Part 6. Use the training rows.
fitted-on-the-wrong-rows: It measures `X` by its own means and SDs. Which matrix should they come from?
divided-by-variance: It divides by the variance, which is in squared units. Divide by the SD.
sample-sd: Its SD divides by one less than the number of rows, as pandas does. Use the SD that the question names.
not-centred: It rescales the values but does not move them. An average value should come out as 0.
brackets-missing: Only the mean was divided by the SD. Python divides before it subtracts.
one-mean-for-all: It uses one mean and one SD for the whole matrix. Each column needs its own, so give an `axis`.
arguments-swapped: It has a row for each training tumour. Which argument of `standard_units` is converted?
training-rows-off-centre: >
  Its columns do not average 0, as they would in their own standard units. Which rows supply the means?
holdout-on-its-own-ruler: >
  Its columns average exactly 0, so the holdout rows supplied their own means. Which rows should
  supply them?
not-out-of-379: It is not a whole number of tumours out of 379. Use the training rows, and do not round.

# Thresholds
threshold-on-another-scale: >
  A row whose scalar projection is below `t` got class 1. Check that it is the scalar projection that
  you compare, and that you compare it with `t`.
tie-counted: A projection equal to `t` came out as 1. Which class does a tie get?
score-as-threshold: >
  It is one of the scores. Every candidate lies halfway between two different scores, so remove the
  repeats first.
position-or-accuracy: It looks like the winner's position or its accuracy. Return the threshold itself.
worst-threshold: It is the candidate with the fewest rows right. Check what you count, and which side of it is class 1.
largest-of-the-best: Several candidates are equally good, and it is the largest. Which one does the question want?
last-gap-missed: The best candidate lies between the two highest scores, and was passed over. Is it in your list?
raw-units: Its values are as large as raw perimeters. Project the rows that are in standard units.
not-a-candidate: >
  It is not halfway between two neighbouring values of `train_scores`. Fit it to the training rows,
  and do not round it.

# Bases
not-mirrored: These are the predictions for the unmirrored points. Classify the mirrored ones.
both-columns-negated: It negates both columns, which turns the plot upside down. A mirror changes only one.
half-lost: It treats the two vectors as equally long. Look again at the malignant one.
classes-reversed: >
  Every prediction is reversed. Check that row 0 of `V` is the benign vector, and that it is the first
  column that you negate.
mirror-tie: A point whose two scores are equal came out as malignant. Which class does a tie get?
a-feature-is-missing: One weight is 0, yet each of the two features appears in one of the scores.
still-mirrored: >
  By its rule a larger perimeter counts as more benign, as if the plot were still mirrored. Write the
  benign score in terms of the original x.
malignant-score-underweighted: >
  By its rule (-1, 5) is not malignant. Work out that point's two scores, and look again at the sign and
  the size of the weight on y.
benign-score-underweighted: >
  By its rule (3, -4) is not malignant. Work out that point's two scores. Which feature does the shorter
  vector multiply?
points-to-benign: It is positive on the benign side. Check the direction of the inequality.
slope-of-w: It is the slope of the arrow `mirror_w`. The boundary is perpendicular to that arrow.
solved-for-x: It gives x in terms of y. Solve for y.
slope-sign: It has the wrong sign for your `mirror_w`. Check the sign as you solve for y.
line-and-rule-disagree: >
  It is not the boundary of your `mirror_w`. Put `=` in the place of `>` in your rule, and solve for y.
matrices-do-not-fit: >
  The shapes do not fit. Write down the shape of each matrix in your product. On which side of `C` does
  `B` stand?
perpendiculars-dropped: >
  It holds dot products with the basis vectors, which are coordinates only for perpendicular unit
  vectors. Try multiplying your result by `B`, and see whether `X` comes back.
basis-as-columns: It treats the columns of `B` as the basis vectors, but they are its rows.
wrong-way-round: It treats `X` as coordinates and builds points from them. The question asks for the reverse.
right-angle-demanded: It takes a basis to need a right angle. Look again at the slanted grid.
sign-or-length: Neither signs nor lengths decide the matter. Ask which points the two vectors can reach.
same-line: It includes a pair in which one vector is a multiple of the other. Where can their combinations go?
zero-vector: It includes a pair with the zero vector. Where do steps along that one take you?
nearly-parallel: It leaves out a pair that is nearly parallel. Is either vector exactly a multiple of the other?

# The holdout table
not-proportions: It holds counts or percentages. Give proportions, between 0 and 1.
not-out-of-190: Its values are not whole numbers of tumours out of 190. Use the holdout rows, and do not round.
a-fix-does-badly: >
  One of the last three is too low. Check that it is given rows in standard units, and that you
  count the predictions that are right.
