"""Simulated edits to the toy notebook, which ends with w01 (prose) and w02 (a plot).

Its cells there are: w01's prompt, w01-answer, a cell that ends w01 and holds w02's prompt,
w02-answer, the cell with w02's end marker, and the cell below that.
"""

import base64
import copy
import io

from PIL import Image

from support import code_cell

WORDS = "The classes overlap on one score."
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'


def image(kind="png", color="red"):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), color).save(file, kind)
    return base64.b64encode(file.getvalue()).decode()


PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"


def shown(data, kind="display_data"):
    return {"output_type": kind, "metadata": {}, "data": data}


def printed(text, name="stdout"):
    return {"output_type": "stream", "name": name, "text": [text]}


def prose(source, kind="markdown", **more):
    return {"cell_type": kind, "metadata": {}, "source": source, **more}


def code(source, *outputs):
    return {**code_cell(source), "outputs": list(outputs)}


class Copy:
    """Cells are given by question, and by how far they lie below its answer cell."""

    def __init__(self, notebook):
        self.notebook = copy.deepcopy(notebook)
        self.cells = self.notebook["cells"]
        self._released = list(self.cells)
        for cell in self.cells:
            cell["source"] = "".join(cell["source"])

    def cell(self, question, offset=0):
        ids = [cell["id"] for cell in self._released]
        return self._released[ids.index(f"{question}-answer") + offset]

    def set(self, question, offset=0, **fields):
        self.cell(question, offset).update(fields)
        return self

    def type(self, question, offset, before="", after=""):
        source = self.cell(question, offset)["source"]
        return self.set(question, offset, source=before + source + after)

    def swap(self, question, offset, old, new):
        source = self.cell(question, offset)["source"]
        assert old in source
        return self.set(question, offset, source=source.replace(old, new))

    def add(self, question, offset, cell):
        """Below that cell."""
        position = self.cells.index(self.cell(question, offset)) + 1
        self.cells.insert(position, {**cell, "id": f"{len(self.cells):08x}"})
        return self

    def delete(self, question, offset):
        self.cells.remove(self.cell(question, offset))
        return self

    def plot(self, *outputs):
        return self.set("w02", source="scores.scatter(0)", outputs=list(outputs))

    def without_ids(self):
        cells = [{key: cell[key] for key in cell if key != "id"} for cell in self.cells]
        return {**self.notebook, "cells": cells}


FIGURE = shown({"image/png": PNG, "text/plain": ["<Figure size 640x480 with 1 Axes>"]})

# The first release read these in full. format_1/results.json holds what it made of them.
READ_IN_FULL = {
    "blank": lambda nb: nb,
    "blank-and-run": lambda nb: nb.set(
        "w02", outputs=[shown({"text/plain": "Ellipsis"}, "execute_result")]
    ),
    "emptied": lambda nb: nb.set("w01", source="").set("w02", source=""),
    "typed": lambda nb: nb.set("w01", source=f"{WORDS}\n\n$a < b$ \n").plot(FIGURE),
    "below-placeholder": lambda nb: nb.type("w01", 0, after=f"\n\n{WORDS}"),
    "added-cells": lambda nb: (
        nb.add("w01", 0, prose(WORDS))
        .add("w01", -1, prose("First."))
        .add("w01", 0, prose(""))
        .add("w02", 0, code("plt.plot([1])", FIGURE))
    ),
    "replaced-cell": lambda nb: nb.add("w01", 0, prose(WORDS, "raw")).delete("w01", 0),
    "title-echoed": lambda nb: nb.plot(
        shown({"text/plain": "Text(0.5, 1.0, 'Scores')"}, "execute_result"), FIGURE
    ),
    "lines-echoed": lambda nb: nb.plot(
        shown({"text/plain": "[<matplotlib.lines.Line2D at 0x7f>]"}, "execute_result"), FIGURE
    ),
    "warned": lambda nb: nb.plot(printed("UserWarning: no labels", "stderr"), FIGURE, FIGURE),
    "raised": lambda nb: nb.plot({"output_type": "error", "ename": "NameError", "traceback": []}),
    "scratch-around": lambda nb: (
        nb.set("w01", source=WORDS)
        .plot(FIGURE)
        .add("w01", -2, code("len(scores)", printed("20")))
        .add("w02", 1, code("scores.num_rows", printed("20")))
    ),
}
