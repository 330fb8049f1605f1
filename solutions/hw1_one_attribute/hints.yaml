# The table, the shuffle and the split
id-kept: >
  It still has the `ID` column. `drop` returns a new table and leaves the old one as it was, so give
  the name `patients` to its result.
other-columns-changed: It should have ten columns, the nine attributes and `Class`. Remove `ID` and nothing else.
rows-reordered: Its rows are not in the file's order. Leave the shuffling for the next question.
with-replacement: >
  Some patients appear more than once and others are missing. Unless you tell it otherwise, `sample`
  puts each row back before it draws the next.
not-shuffled: >
  Its rows are not in a random order. Sorting is not shuffling, and `sample` returns a new table, so
  give the name `shuffled` to its result.
rows-broken-up: >
  Some of its rows are not in `patients`. Shuffle whole rows, so that each patient's ratings and class
  stay together.
rows-repeated: >
  It is the same one or two rows over and over. `take` wants row numbers, and reads `False` and `True`
  as rows 0 and 1.
halves-overlap: >
  Together with `train`, it should hold every patient exactly once, but some are repeated and others
  are missing. Check that q02 passes, then start `holdout` at the row of `shuffled` where `train` stops.
one-row-left-out: >
  It has 341 rows and should have 342, so one patient is in neither set. Which is the last row that
  `train` takes, and which is the last row of `shuffled`?
split-not-shuffled: It is one end of the file, never shuffled. Check that q02 passes, and take the rows from `shuffled`.
unusable-table: >
  It needs many different patients, of both classes, before this question can be marked. Go back to
  where you made it.

# Counts and shares
train-relabelled: >
  `relabel` has changed a label of `train` itself. Run your q03 cell again to get `train` back, then
  `select` first and relabel that new table.
not-training-rows: It does not cover as many patients as `train` has. Explore the training set alone.
other-values: Its values are not those of `Uniformity of Cell Size` and `Class` in `train`. Check the table and the column that you started from.
grouped-not-pivoted: It has one `count` column, as `group` gives. Use `pivot`, which gives each class a column of its own.
pivot-swapped: The classes run down the side and the ratings across the top. Try the two labels in the other order.
not-one-row-a-rating: Its `Uniformity` column should hold ratings from 1 to 10, each at most once.
divided-by-length: The counts were divided by how many counts there are. What should the proportions add up to?
divided-by-largest: The largest count became 1, so the results add up to more than 1. What is each count a part of?
whole-number-division: Every result is 0. `//` and arrays of integers both throw away fractions, so use `/` on the whole array.
shares-of-each-rating: >
  Each row adds up to 1, so it shows how a rating divides between the classes. Here each class's column
  should add up to 1.
shares-do-not-add-up: >
  `Benign` and `Malignant` should each add up to 1. Check that q06 passes, give it one class's counts at
  a time, and do not round.
position-for-label: >
  `Benign` was computed from the ratings themselves. A number in `column(...)` is a position, and the
  labels that `pivot` made are text.
class-columns-mixed-up: The benign patients should have the lower ratings. Check which column of `counts` belongs to which class.

# The rule and its accuracy
if-on-an-array: An `if` needs one `True` or `False`, but comparing an array gives a whole array of them. Could that array be your answer?
tie-called-malignant: A rating equal to the threshold was predicted malignant. The rule says above the threshold.
threshold-ignored: It compares with 3 whatever threshold it is given. Use the argument `threshold`.
proportion-not-count: It is given as a proportion, but the question asks how many. Leave the dividing for later.
differences-counted: It counts the positions where the arrays differ. Count those where they agree.
only-ones-counted: It misses some agreements. Two 0s agree, and so do two 1s.
every-position-counted: It is the length of the arrays. Count only the comparisons that came out `True`.
count-not-proportion: It looks like a number of patients. An accuracy is a proportion, so divide by how many were tested.
mostly-wrong: >
  It says that the rule is wrong more often than right. Check that q08 and q09 pass, that you count the
  right predictions, and that you divide by the size of `holdout`.
not-out-of-holdout: >
  It looks rounded, or worked out on another table. Count the right predictions in `holdout`, divide by
  its number of rows, and keep every digit.
coin-toss: One half is what tossing a coin would score. The baseline always gives the same class, and the classes differ in size.
minority-class: It is below one half. The baseline predicts the commoner class, so which patients does it get right?
baseline-from-train: It counts the patients in `train`. The training set only chooses the class, and the score comes from `holdout`.
baseline-uses-ratings: It is too high for a baseline, which never looks at a rating and gives everyone the same class.

# Choosing
position-not-threshold: >
  It is one too low, which is the best threshold's position in the list. Positions start at 0, so use
  that position to look up the threshold.
threshold-one-too-high: It is one too high. Check that q08 passes, since a rating equal to the threshold is predicted benign.
score-not-threshold: It is the number of patients that the best threshold gets right. Return the threshold that earned that score.
accuracy-not-threshold: It is the best accuracy. Return the threshold that earned it.
first-or-worst-threshold: >
  It is the first threshold, which is the worst one here. Check that q08 and q09 pass, that you look
  for the largest score, and that `return` comes after the loop.
last-threshold: It is the last threshold that the loop tried. After the loop, use the scores to pick one.
not-thresholds: Its `Threshold` column should hold whole numbers from 1 to 9. Check that q12 passes, and which list went into which column.
one-attribute-throughout: Its rows do not tell the nine attributes apart. Inside the loop, use the column that `attribute` names.
one-threshold-throughout: Every attribute has the same threshold. Check that q12 passes, and let it find each attribute's own.
not-out-of-train: >
  Its accuracies look rounded, or worked out on another table. Use `train` throughout, divide by its
  number of rows, and keep every digit.
loser-chosen: That attribute comes at or near the bottom of the contest. Unless you tell it otherwise, `sort` puts the smallest value first.
not-an-attribute: It should be the full label of one of the nine attributes.
not-the-winner: Another attribute has a higher training accuracy. Rank the rows of `contest` by that column alone.
not-the-winning-threshold: It is not the best threshold of the winning attribute. Take it from the same row of `contest` as `winner`.

# Kinds of mistake
and-on-arrays: Join conditions on arrays with `&`, not `and`, and put each condition in its own parentheses.
errors-swapped: False positives and false negatives have changed places. Rows are the actual class, and columns are the prediction.
positives-first: The malignant class comes first in it. Row 0 and column 0 are for the benign class.
or-for-and: Some patients are counted in several cells. A patient belongs in a cell only if both conditions hold.
not-holdout-rows: Its four counts should add up to the number of patients in `holdout`. Check that q15 passes, and which table you used.
rows-are-not-actual: >
  Its bottom row should add up to the number of malignant patients in `holdout`. Check that q15 passes,
  and the order of the two arguments that you gave it.
matrix-of-another-rule: >
  Its left column should add up to the number of patients in `holdout` whom the first rule predicts benign.
  Check that q08 passes, and that these are the predictions of q10's rule, not those of the contest's winner.
rate-too-low: It is too low. Put the right predictions for one class on top, and divide by the patients of that class alone.
out-of-everyone: It was divided by all the patients. Divide by the patients of one class alone.
column-for-row: It was divided by a column's total, which counts predictions. The patients of one actual class make up a row.
rates-swapped: It is the other rate. Sensitivity is about the malignant patients, and specificity about the benign ones.

# Many splits
same-rows-every-time: All 200 values are the same. Each turn of the loop should test only the holdout rows of its own `order`.
not-out-of-342: >
  Its values look rounded, or worked out on the wrong number of rows. Test the 342 rows that come after
  the first 341, divide by how many they are, and keep every digit.
training-rows-tested: It scores the rule on the front of each `order`, where the training rows are. The holdout rows come after them.
accuracies-of-another-rule: Its mean is not what this rule scores. Check the column and the threshold against the question.
own-shuffles: >
  Its values look like accuracies, but not those of the splits in `orders`. Run the cell that makes `orders`
  again, then pick the rows of `patients` with each `order` in turn, with no `sample` or shuffle of your own.
ratings-and-classes-unpaired: >
  The values are too low for this rule. Check that q08 and q09 pass, and pick out the ratings and the
  classes with the same row numbers.
