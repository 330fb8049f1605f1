"""What staff decided: the one part of a results folder that grading cannot make again."""
