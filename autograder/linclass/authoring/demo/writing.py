"""Simulated answers to the manual questions of the first homework."""

import random
import re
from collections.abc import Mapping

_CHOICE = re.compile(r"\[([^\[\]]*)\]")

# In these patterns, [a|b] stands for either a or b. Each part has a right and a wrong pattern.
_WHY_NOT_THE_HOLDOUT = (
    (
        "[With 81 rules to try|When many rules are nearly tied|Since we kept only the top score"
        "|Out of so many candidates], [the winner|the best one|whichever comes first] "
        "[got a bit lucky|is partly **lucky**|fits some noise|was helped by chance]. "
        "[That luck does not repeat|New patients have other quirks|It *overfits* a little"
        "|So $\\text{acc}_{\\text{train}} > \\text{acc}_{\\text{holdout}}$ on average].",
        "[The holdout patients are harder to classify|There is one more row in `holdout`"
        "|The holdout set must have more outliers|Accuracy always goes down over time].",
    ),
    (
        "[Their number|That score|The top score|It] [is too optimistic|will be too high"
        "|is biased upward] [for the same reason|since it is a maximum, $\\max_r \\hat{a}_r$"
        "|because `holdout` now acts as training data|as the rule was picked on those rows].",
        "[Nothing, because the holdout set is random|It is too low, as 342 rows are too few"
        "|They should report the mean of all the scores|It ignores the training set].",
    ),
    (
        "[No|They cannot|Not any more], because [those patients helped to pick the rule"
        "|the same luck would show up again|that data is used up]. "
        "[They need fresh patients|Only unseen rows can test it|`train` could be the test now].",
        "[Yes, by running it again|Yes, if they shuffle `holdout` first"
        "|Yes, since that is what a holdout set is for|I am not sure about this part].",
    ),
)
_ADVICE = (
    "[I would lower it to LOW|Lower the threshold|The clinic should use $t = LOW$"
    "|My advice: **go down to LOW**], [because|since|as] [a missed cancer can be fatal"
    "|one more test does little harm|sending a sick person home is the worse error"
    "|a false alarm only costs time and worry].",
    "[Keep it at 3|I would not change it|Raise the threshold], [because|since] "
    "[its accuracy is already high|extra tests are expensive|false alarms scare people].",
)
_COUNTS = (
    "[At 3|With $t = 3$|Now] [there are|we get|I count] MISSED3 [missed cancers|misses] "
    "and ALARMS3 false alarms, [but|while] [at LOW|with LOW] [it is|we see|I found] MISSEDLOW "
    "and ALARMSLOW.",
    "[Going|Moving] from 3 to LOW, [misses|missed cancers] [change|go] from MISSED3 to MISSEDLOW "
    "[and|while] false alarms [go|move] from ALARMS3 to ALARMSLOW.",
    "\n\n| $t$ | Missed | False alarms |\n|---|---|---|\n| 3 | MISSED3 | ALARMS3 |\n"
    "| LOW | MISSEDLOW | ALARMSLOW |\n\n",
)
_RATES = (
    "[At LOW|There|With the lower threshold], [sensitivity is higher and specificity is lower"
    "|we gain sensitivity but lose specificity|$\\frac{TP}{TP + FN}$ rises and "
    "$\\frac{TN}{TN + FP}$ falls].",
    "[Both sensitivity and specificity go up|At LOW, specificity is higher and sensitivity lower"
    "|Sensitivity stays the same].",
)
_STOCK_ANSWERS = "Overfitting.", "I ran out of time."
_LABELS = "Proportion of the class", "Share of that class's training patients", "Proportion"
_PLOTS = {
    'shares.barh("Uniformity")\nplt.xlabel("LABEL")\nplt.show()': 7,
    'shares.barh("Uniformity")\nplt.show()': 1,
    'counts.barh("Uniformity")\nplt.xlabel("Number of patients")\nplt.show()': 1,
    'shares.barh("Uniformity", "Malignant")\nplt.xlabel("Proportion")\nplt.show()': 1,
}

COPIED = (
    "1. Think of 81 people flipping coins in a gym: somebody gets a streak of heads, and we hand "
    "them a trophy for skill. Next week that champion is as ordinary as the rest.\n"
    "2. My classmate has only moved the tournament into another gym, so the trophy still rewards "
    "a fluke.\n3. No, replaying a recording of the same flips proves nothing."
)


def plot_answer(chance: random.Random) -> str:
    (code,) = chance.choices(list(_PLOTS), list(_PLOTS.values()))
    return code.replace("LABEL", chance.choice(_LABELS))


def holdout_answer(chance: random.Random, skill: float) -> str:
    if chance.random() > skill + 0.2:
        return chance.choice(_STOCK_ANSWERS)
    parts = (_part(patterns, chance, skill) for patterns in _WHY_NOT_THE_HOLDOUT)
    return "\n".join(f"{number}. {part}" for number, part in enumerate(parts, start=1))


def clinic_answer(
    chance: random.Random, skill: float, mistakes: Mapping[int, tuple[int, int]]
) -> str:
    """`mistakes` has the student's own missed cancers and false alarms, by threshold."""
    low = chance.choice((1, 2, 2))
    parts = [_part(_ADVICE, chance, skill), _part(_RATES, chance, skill)]
    if mistakes and chance.random() < skill + 0.2:
        counts = expanded(chance.choice(_COUNTS), chance)
        for name, threshold in (("3", 3), ("LOW", low)):
            missed, alarms = mistakes[threshold][:: 1 if chance.random() < skill + 0.3 else -1]
            counts = counts.replace(f"MISSED{name}", str(missed))
            counts = counts.replace(f"ALARMS{name}", str(alarms))
        parts.insert(1, counts)
    return " ".join(parts).replace("LOW", str(low))


def _part(patterns: tuple[str, str], chance: random.Random, skill: float) -> str:
    return expanded(patterns[chance.random() > skill], chance)


def expanded(pattern: str, chance: random.Random) -> str:
    """One of the texts that a pattern stands for."""
    return _CHOICE.sub(lambda found: chance.choice(found[1].split("|")), pattern)
