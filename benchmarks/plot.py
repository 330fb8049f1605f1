"""The picture in docs/benchmarks.md."""

from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np


def plot_throughput(seconds: dict[str, tuple[float, float]], path: Path) -> None:
    """`seconds` has otter's and our time for a class of 300, by assignment."""
    rows = np.arange(len(seconds))
    otter, ours = np.array(list(seconds.values())).T
    figure, axes = plt.subplots(figsize=(8, 1 + 0.52 * len(rows)), layout="constrained")
    bars = axes.barh(rows - 0.2, otter, 0.38, color="#D55E00", label="otter run")
    axes.bar_label(bars, [f"{value / 60:.0f} min" for value in otter], padding=4)
    bars = axes.barh(rows + 0.2, ours, 0.38, color="#0072B2", label="linclass grade")
    speed_ups = [f"{us:.1f} s: {them / us:.0f}x" for them, us in seconds.values()]
    axes.bar_label(bars, speed_ups, padding=4)
    axes.set_yticks(rows, list(seconds))
    axes.set(xlabel="Seconds for 300 simulated submissions", xlim=(0, otter.max() * 1.12))
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    figure.savefig(path, dpi=130)
