median-for-mean: It is the median. The question asks for the mean.
tie-counted: A value equal to the threshold came out as 1. Which class does a tie get?
