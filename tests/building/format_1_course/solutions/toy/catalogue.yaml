right:
  - id: list-of-booleans
    answers:
      q04: |
        def above(values, threshold):
            return [value > threshold for value in values]
wrong:
  - id: median
    answers:
      q02: mean_memory = np.median(scores.column("Memory"))
    loses: [q02]
    mistake: median-for-mean
  - id: at-least
    answers:
      q04: |
        def above(values, threshold):
            return values >= threshold
    loses: [q04]
    mistake: tie-counted
