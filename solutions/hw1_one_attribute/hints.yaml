# The table, the shuffle and the split
id-kept: >
  It still has the `ID` column. `drop` returns a new table and does not change the old one, so assign
  its result to `patients`.
other-columns-changed: It should have ten columns, the nine attributes and `Class`. Remove `ID` and nothing else.
rows-reordered: Its rows are not in the file's order. Do not shuffle them until the next question.
with-replacement: >
  Some patients appear more than once and others are missing. By default, `sample` puts each row back
  before it draws the next one.
not-shuffled: >
  Its rows are not in a random order. Sorting is not shuffling. `sample` returns a new table, so assign
  its result to `shuffled`.
rows-broken-up: >
  Some of its rows are not in `patients`. Shuffle whole rows, so that each patient's ratings and class
  stay together.
rows-repeated: >
  It repeats the same one or two rows many times. `take` needs row numbers, and it treats `False` and
  `True` as rows 0 and 1.
halves-overlap: >
  Together with `train`, it should hold every patient exactly once, but some are repeated and others
  are missing. Check that q02 passes, then start `holdout` at the row of `shuffled` where `train` stops.
one-row-left-out: >
  It has 341 rows and should have 342, so one patient is in neither set. Which is the last row that
  `train` takes, and which is the last row of `shuffled`?
split-not-shuffled: >
  It holds the first or last rows of the file, without shuffling. Check that q02 passes, and take the
  rows from `shuffled`.
unusable-table: >
  It needs many different patients, of both classes, before this question can be graded. Go back to the
  cell where you made it.

# Counts and shares
train-relabelled: >
  `relabel` has changed a label of `train` itself. Run your q03 cell again to get `train` back, then
  `select` first and relabel that new table.
not-training-rows: It does not have the same number of patients as `train`. Explore only the training set.
other-values: Its values are not those of `Uniformity of Cell Size` and `Class` in `train`. Check the table and the column that you started from.
grouped-not-pivoted: >
  It has one `count` column, like the result of `group`. Use `pivot`, which gives each class its own
  column.
pivot-swapped: The classes are the rows and the ratings are the columns. Try the two labels in the other order.
not-one-row-a-rating: Its `Uniformity` column should hold ratings from 1 to 10, each at most once.
divided-by-length: The counts were divided by the length of the array. What should the proportions add up to?
divided-by-largest: The largest count became 1, so the results add up to more than 1. What is each count a part of?
whole-number-division: >
  Every result is 0. `//` and arrays of integers both remove the fractional part, so use `/` on the
  whole array.
shares-of-each-rating: >
  Each row adds up to 1, so it shows how each rating is divided between the classes. Here each class's
  column should add up to 1.
shares-do-not-add-up: >
  `Benign` and `Malignant` should each add up to 1. Check that q06 passes, give it one class's counts at
  a time, and do not round.
position-for-label: >
  `Benign` was computed from the ratings themselves. A number in `column(...)` is a position, and the
  labels that `pivot` made are text.
class-columns-mixed-up: The benign patients should have the lower ratings. Check which column of `counts` belongs to which class.

# The rule and its accuracy
if-on-an-array: An `if` needs one `True` or `False`, but comparing an array gives a whole array of them. Could that array be your answer?
tie-called-malignant: >
  A rating equal to the threshold was predicted malignant. The rule predicts malignant only above the
  threshold.
threshold-ignored: It always compares with 3, even when it is given another threshold. Use the argument `threshold`.
proportion-not-count: It is given as a proportion, but the question asks how many. Do not divide yet.
differences-counted: It counts the positions where the arrays differ. Count the positions where they are equal.
only-ones-counted: It misses some matches. Two 0s are a match, and two 1s are also a match.
every-position-counted: It is the length of the arrays. Count only the comparisons that are `True`.
count-not-proportion: It looks like a number of patients. An accuracy is a proportion, so divide by how many were tested.
mostly-wrong: >
  It says that the rule is wrong more often than it is correct. Check that q08 and q09 pass, that you
  count the correct predictions, and that you divide by the size of `holdout`.
not-out-of-holdout: >
  It looks rounded, or computed from another table. Count the correct predictions in `holdout`, divide
  by its number of rows, and keep every digit.
coin-toss: >
  One half is the accuracy of tossing a coin. The baseline always gives the same class, and the classes
  differ in size.
minority-class: >
  It is below one half. The baseline predicts the more common class, so which patients does it get
  right?
baseline-from-train: >
  It counts the patients in `train`. Use the training set only to choose the class, and measure the
  accuracy on `holdout`.
baseline-uses-ratings: It is too high for a baseline, which never looks at a rating and gives everyone the same class.

# Choosing
position-not-threshold: >
  It is too low by 1, so it equals the best threshold's position in the list. Positions start at 0. Use
  that position to look up the threshold.
threshold-one-too-high: >
  It is too high by 1. Check that q08 passes, because a rating equal to the threshold is predicted
  benign.
score-not-threshold: >
  It is the number of patients that the best threshold classifies correctly. Return the threshold that
  has that score.
accuracy-not-threshold: It is the best accuracy. Return the threshold that has that accuracy.
first-or-worst-threshold: >
  It is the first threshold, which is the worst one here. Check that q08 and q09 pass, that you look
  for the largest score, and that `return` comes after the loop.
last-threshold: It is the last threshold that the loop tried. After the loop, use the scores to pick one.
not-thresholds: Its `Threshold` column should hold whole numbers from 1 to 9. Check that q12 passes, and which list went into which column.
one-attribute-throughout: >
  Its rows do not show the nine attributes separately. Inside the loop, use the column whose label is
  `attribute`.
one-threshold-throughout: >
  Every attribute has the same threshold. Check that q12 passes, and use it to find a threshold for each
  attribute.
not-out-of-train: >
  Its accuracies look rounded, or computed from another table. Use `train` in every step, divide by its
  number of rows, and keep every digit.
loser-chosen: That attribute is one of the worst in the contest. By default, `sort` puts the smallest value first.
not-an-attribute: It should be the full label of one of the nine attributes.
not-the-winner: Another attribute has a higher training accuracy. Rank the rows of `contest` by only that column.
not-the-winning-threshold: It is not the best threshold of the winning attribute. Take it from the same row of `contest` as `winner`.

# Kinds of mistakes
and-on-arrays: Join conditions on arrays with `&`, not `and`, and put each condition in its own parentheses.
errors-swapped: >
  False positives and false negatives are swapped. Rows are the actual class, and columns are the
  prediction.
positives-first: The malignant class comes first in it. Row 0 and column 0 are for the benign class.
or-for-and: Some patients are counted in several cells. A patient belongs in a cell only if both conditions are true.
not-holdout-rows: Its four counts should add up to the number of patients in `holdout`. Check that q15 passes, and which table you used.
rows-are-not-actual: >
  Its bottom row should add up to the number of malignant patients in `holdout`. Check that q15 passes,
  and the order of the two arguments that you gave it.
matrix-of-another-rule: >
  Its left column should add up to the number of patients in `holdout` that the first rule predicts
  benign. Check that q08 passes, and that you used the rule of q10, not the contest's winner.
rate-too-low: >
  It is too low. Count the correct predictions for one class, and divide by the number of patients in
  only that class.
out-of-everyone: It was divided by the number of all patients. Divide by the number of patients in only one class.
column-for-row: It was divided by a column's total, which counts predictions. The patients of one actual class make up a row.
rates-swapped: It is the other rate. Sensitivity is about the malignant patients, and specificity about the benign ones.

# Many splits
same-rows-every-time: >
  All 200 values are the same. Each iteration of the loop should test only the holdout rows of its own
  `order`.
not-out-of-342: >
  Its values look rounded, or computed from the wrong number of rows. Test the 342 rows that come after
  the first 341, divide by the number of those rows, and keep every digit.
training-rows-tested: >
  It tests the rule on the first part of each `order`, which holds the training rows. The holdout rows
  come after them.
accuracies-of-another-rule: >
  Its mean does not match the accuracy of this rule. Check that you used the column and the threshold in
  the question.
own-shuffles: >
  Its values look like accuracies, but not for the splits in `orders`. Run the cell that makes `orders`
  again. Then use each `order` to select rows of `patients`. Do not use `sample` or shuffle the rows
  yourself.
ratings-and-classes-unpaired: >
  The values are too low for this rule. Check that q08 and q09 pass, and select the ratings and the
  classes with the same row numbers.
