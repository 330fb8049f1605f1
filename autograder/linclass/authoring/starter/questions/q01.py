import numpy as np
from checks import Mistake, hidden, public, right, wrong
from datascience import Table

MEDIAN = Mistake("Used the median", "This is the median. The question asks for the mean.")


@public
def test_form(mean_height):
    mean_height.number(0, 20)


@hidden
def test_value(mean_height):
    heights = Table.read_table("seedlings.csv").column("Height")
    mean_height.equals(heights.mean(), mistakes={MEDIAN: np.median(heights)})


right('mean_height = sum(seedlings.column("Height")) / seedlings.num_rows')
wrong('mean_height = np.median(seedlings.column("Height"))', shows=MEDIAN)
