"""What a notebook or a test expects of the kernel that runs it, and of the otter package."""

from stock_cases.case import Case, Group, function

HISTORY = Group(
    "history",
    files={"theme.py": "shell = get_ipython()\nshow = display\nin_ipython = __IPYTHON__\n"},
    cases=[
        # First, because under otter `_` stands still once a doctest has printed a value.
        Case(
            "last_outputs",
            ["10", "20", "both = _ + __"],
            ["10", "20;", "both = _"],
            ">>> both\n30",
        ),
        Case(
            "helper_uses_builtins",
            "import theme\nthemed = theme.in_ipython",
            "import theme\nthemed = not theme.shell",
            ">>> themed\nTrue",
        ),
        Case(
            "kind_of_shell",
            "in_jupyter = type(get_ipython()).__name__ == 'ZMQInteractiveShell'",
            "in_jupyter = type(get_ipython()).__name__ == 'TerminalInteractiveShell'",
            ">>> in_jupyter\nTrue",
        ),
        Case(
            "shell_has_a_kernel",
            "ip = get_ipython()\nhas_kernel = 'IPKernelApp' in ip.config and hasattr(ip, 'kernel')",
            "has_kernel = get_ipython() is None",
            ">>> has_kernel\nTrue",
        ),
        Case(
            "inputs",
            "area = pow(3, 2)",
            "area = 9",
            ">>> any('pow(3' in cell for cell in In)\nTrue",
        ),
        Case(
            "inputs_in_a_function",
            "side = abs(-3)",
            "side = 3",
            function("In", "assert 'abs(' in In[-2]"),
        ),
        Case(
            "previous_input",
            "volume = 3 ** 3",
            "volume = 27",
            ">>> '**' in _i, 'check' in _ii\n(True, True)",
        ),
        Case(
            "numbered_input",
            ["mass = 2 * 4", "typed = globals()[f'_i{len(In) - 2}']"],
            ["mass = 8", "typed = globals()[f'_i{len(In) - 2}']"],
            ">>> typed\n'mass = 2 * 4'",
        ),
        Case(
            "outputs",
            "6 * 7",
            "6 * 8",
            ">>> any(value == 42 for value in Out.values() if isinstance(value, int))\nTrue",
        ),
        Case(
            "output_by_number",
            ["'seen'", "again = Out[get_ipython().execution_count - 1]"],
            ["'unseen'", "again = Out[get_ipython().execution_count - 1]"],
            ">>> again\n'seen'",
        ),
        Case(
            "history_magic",
            ["speed = divmod(9, 2)", "%history -f typed.txt"],
            ["speed = (4, 1)", "%history -f typed.txt"],
            ">>> 'divmod(9' in open('typed.txt').read()\nTrue",
        ),
        Case(
            "history_manager",
            "depth = round(2.2)",
            "depth = 2",
            ">>> 'round(' in get_ipython().history_manager.input_hist_raw[-2]\nTrue",
        ),
        Case(
            "own_notebook",
            "mean = sum([2, 4]) / 2",
            "mean = 3.0",
            ">>> from glob import glob\n"
            ">>> ['sum([2' in open(name).read() for name in glob('*.ipynb')]\n[True]",
        ),
        Case(
            "own_notebook_by_name",
            "# I worked alone.",
            "# I had help.",
            function(
                "",
                "import nbformat",
                "cells = nbformat.read('hw.ipynb', 4).cells",
                "assert any('worked alone' in cell.source for cell in cells)",
            ),
        ),
        Case(
            "cell_hook",
            ["ran = []\nget_ipython().events.register('post_run_cell', ran.append)", "pass"],
            "ran = []",
            ">>> len(ran)\n2",
        ),
    ],
)

MAGICS = Group(
    "magics",
    files={"setup_lab.py": "from_script = 4\n", "data/a.txt": "a\n"},
    given=["%load_ext autoreload\n%autoreload 2\n%config InlineBackend.figure_format = 'retina'"],
    cases=[
        # First, because under otter `_` stands still once a doctest has printed a value.
        Case(
            "every_value_is_shown",
            [
                "%config InteractiveShell.ast_node_interactivity = 'all'",
                "11\n12",
                "%config InteractiveShell.ast_node_interactivity = 'last_expr'\nearlier = __",
            ],
            ["11\n12", "earlier = _"],
            ">>> earlier\n11",
        ),
        Case(
            "an_assignment_is_shown",
            [
                "%config InteractiveShell.ast_node_interactivity = 'last_expr_or_assign'",
                "shown = 77",
                "%config InteractiveShell.ast_node_interactivity = 'last_expr'",
                "latest = Out[max(Out)]",
            ],
            ["5", "shown = 77", "latest = Out[max(Out)]"],
            ">>> latest\n77",
        ),
        Case("time_line", "%time timed = 2", "%time timed = 3", ">>> timed\n2"),
        Case("time_cell", "%%time\nslow = 2", "%%time\nslow = 3", ">>> slow\n2"),
        Case(
            "timeit_result",
            "timing = %timeit -o -q -n 1 -r 2 pass",
            "timing = %timeit -o -q -n 1 -r 1 pass",
            ">>> timing.repeat\n2",
        ),
        Case(
            "captured_print",
            "%%capture said\nprint('hi')",
            "%%capture said\nprint('ho')",
            ">>> said.stdout\n'hi\\n'",
        ),
        Case(
            "captured_result",
            "%%capture both\nprint('hi')\n5",
            "%%capture both\nprint('hi')",
            ">>> both.stdout, len(both.outputs)\n('hi\\n', 1)",
        ),
        Case(
            "captured_display",
            "%%capture shown\ndisplay([1, 2])",
            "%%capture shown\ndisplay([1])",
            ">>> shown.outputs[0].data['text/plain']\n'[1, 2]'",
        ),
        Case(
            "written_module",
            ["%%writefile tools.py\nLIMIT = 3", "import tools"],
            ["%%writefile tools.py\nLIMIT = 4", "import tools"],
            function("tools", "assert tools.LIMIT == 3"),
        ),
        Case(
            "module_with_a_typo",
            ["%%writefile loud.py\nWORD = 'a'.upper()", "import loud"],
            ["%%writefile loud.py\nWORD = 'a'.upper(", "import loud"],
            ">>> loud.WORD\n'A'",
        ),
        Case(
            "reloaded_module",
            [
                "%%writefile draft.py\nVERSION = 1",
                "import draft",
                "import os\nopen('draft.py', 'w').write('VERSION = 22')\n"
                "os.utime('draft.py', (4e9, 4e9))",
            ],
            ["%%writefile draft.py\nVERSION = 1", "import draft"],
            ">>> draft.VERSION\n22",
        ),
        Case("run_script", "%run setup_lab.py", "from_script = 5", ">>> from_script\n4"),
        Case(
            "environment",
            "%env LAB_MODE=fast",
            "%env LAB_MODE=slow",
            ">>> import os\n>>> os.environ['LAB_MODE']\n'fast'",
        ),
        Case(
            "change_folder",
            "%cd -q data\nletter = open('a.txt').read()\n%cd -q ..",
            "letter = ''",
            ">>> letter\n'a\\n'",
        ),
        Case(
            "list_names",
            "ratio = 1j\nnames = %who_ls complex",
            "ratio = 1\nnames = %who_ls complex",
            ">>> names\n['ratio']",
        ),
        Case(
            "own_magic",
            [
                "from IPython.core.magic import register_line_magic\n"
                "@register_line_magic\ndef loud(line):\n    return line.upper()",
                "shout = %loud hey",
            ],
            "shout = 'hey'",
            ">>> shout\n'HEY'",
        ),
        Case(
            "text_magics",
            ["%%html\n<b>Hi</b>", "%%markdown\n# Hi", "%xmode Plain\nlen?\nafter = 1"],
            "%xmode Plain\nafter = 2",
            ">>> after\n1",
        ),
        Case(
            "task_from_an_earlier_cell",
            *[
                [
                    f"import asyncio\ntask = asyncio.create_task(asyncio.sleep(0, {n}))",
                    "got = await task",
                ]
                for n in (5, 6)
            ],
            ">>> got\n5",
        ),
        Case(
            "top_level_await",
            "import asyncio\nawaited = await asyncio.sleep(0, 5)",
            "import asyncio\nawaited = await asyncio.sleep(0, 6)",
            ">>> awaited\n5",
        ),
        Case(
            "configured_shell",
            "%config InteractiveShell.cache_size = 500",
            "%config InteractiveShell.cache_size = 400",
            ">>> get_ipython().cache_size\n500",
        ),
    ],
)

_WIDE = "pd.DataFrame({{f'measurement_number_{{n}}': [n + {}] for n in range(5)}})"
DISPLAY = Group(
    "display",
    given=["%matplotlib inline\nimport matplotlib.pyplot as plt, numpy as np, pandas as pd"],
    cases=[
        Case(
            "wide_frame",
            "wide = " + _WIDE.format(0),
            "wide = " + _WIDE.format(1),
            ">>> wide  # doctest: +NORMALIZE_WHITESPACE\n"
            "measurement_number_0 measurement_number_1 measurement_number_2 \\\n0 0 1 2\n"
            "measurement_number_3 measurement_number_4\n0 3 4",
        ),
        Case(
            "many_columns",
            "many = pd.DataFrame([range(20)])",
            "many = pd.DataFrame([range(21)])",
            function("many", "assert '...' not in repr(many)"),
        ),
        Case(
            "pandas_option",
            "pd.set_option('display.precision', 2)\nthirds = pd.Series([1 / 3])",
            "thirds = pd.Series([1 / 3])",
            ">>> thirds\n0    0.33\ndtype: float64",
        ),
        Case(
            "numpy_option",
            "np.set_printoptions(precision=2)\nsixths = np.array([1 / 6])",
            "sixths = np.array([1 / 6])",
            ">>> sixths\narray([0.17])",
        ),
        Case(
            "precision_magic",
            "%precision 3\nninths = np.array([1 / 9])",
            "ninths = np.array([1 / 9])",
            ">>> ninths\narray([0.111])",
        ),
        Case(
            "numpy_truth",
            "middle = float(np.mean([1, 3]))",
            "middle = np.mean([1, 3])",
            ">>> middle == 2\nTrue",
        ),
        Case(
            "display_in_a_doctest",
            "def present():\n    display('table')\n    return 1",
            "def present():\n    print('table')\n    return 1",
            ">>> present()\n1",
        ),
        Case(
            "rich_text",
            "from IPython.display import Markdown\nnote = Markdown('*a*')",
            "from IPython.display import Markdown\nnote = Markdown('a')",
            function("note", "assert note.data == '*a*'"),
        ),
        Case(
            "figure_in_a_function",
            "figure, axes = plt.subplots()\naxes.bar(['a', 'b'], [1, 2])\naxes.set_title('Sales')",
            "figure, axes = plt.subplots()\naxes.bar(['a'], [1])",
            function("axes", "assert len(axes.patches) == 2 and axes.get_title() == 'Sales'"),
        ),
        Case(
            "figures_close_with_their_cell",
            ["plt.plot([1, 2])", "plt.plot([2, 1])\nlines = len(plt.gca().lines)"],
            "plt.plot([1, 2])\nplt.plot([2, 1])\nlines = len(plt.gca().lines)",
            ">>> lines\n1",
        ),
        Case(
            "test_draws_the_plot",
            "def chart():\n    plt.plot([1, 2])\n    plt.xlabel('Day')",
            "def chart():\n    plt.plot([1, 2])",
            function("chart, plt", "plt.figure()", "chart()", "assert plt.gca().get_xlabel()"),
        ),
        Case(
            "figure_size",
            "inches = plt.figure().get_size_inches().tolist()",
            "inches = plt.figure(figsize=(2, 2)).get_size_inches().tolist()",
            ">>> inches\n[6.4, 4.8]",
        ),
        Case(
            "inline_backend",
            "is_inline = 'inline' in plt.get_backend()",
            "is_inline = 'tk' in plt.get_backend()",
            ">>> is_inline\nTrue",
        ),
        Case(
            "widget",
            "import ipywidgets\nslider = ipywidgets.IntSlider(3)\ndisplay(slider)",
            "import ipywidgets\nslider = ipywidgets.IntSlider(4)",
            function("slider", "assert slider.value == 3"),
        ),
    ],
)

_NO_WARNING = function(
    "mean",
    "import warnings",
    "with warnings.catch_warnings(record=True) as caught:",
    "    mean([])",
    "assert not caught",
)
DRAWN = Group(
    "drawn_and_warned",
    given=["import warnings\nimport matplotlib.pyplot as plt, numpy as np\ntwo = [1, 2]"],
    cases=[
        Case(
            "layout_at_the_end_of_a_cell",
            "_, tight = plt.subplots(layout='constrained')",
            "_, tight = plt.subplots()",
            ">>> bool(tight.get_position().x1 > 0.95)\nTrue",
        ),
        Case(
            "colors_after_show",
            "dots = plt.scatter(two, two, c=two)\nplt.show()\nn = len(dots.get_facecolors())",
            "dots = plt.scatter(two, two)\nplt.show()\nn = len(dots.get_facecolors())",
            ">>> n\n2",
        ),
        Case(
            "offset_after_display",
            *[
                f"big, scaled = plt.subplots()\nplt.close()\nscaled.plot([0, {top}])\ndisplay(big)"
                for top in ("30", "3e7")
            ],
            ">>> scaled.yaxis.get_offset_text().get_text()\n''",
        ),
        Case(
            "show_that_keeps_the_figure",
            *[
                f"plt.plot(two)\nplt.show({option})\nplt.plot(two)\nkept = plt.gca()"
                for option in ("close=False", "")
            ],
            ">>> len(kept.lines)\n2",
        ),
        Case(
            "stray_backslash_as_an_error",
            ["warnings.simplefilter('error')", "digit = r'\\d'", "warnings.resetwarnings()"],
            ["warnings.simplefilter('error')", "digit = '\\d'", "warnings.resetwarnings()"],
            ">>> len(digit)\n2",
        ),
        Case(
            "warning_that_is_wanted",
            "def old():\n    warnings.warn('old', DeprecationWarning)",
            "def old():\n    print('old')",
            ">>> with warnings.catch_warnings(record=True) as caught: old()\n>>> len(caught)\n1",
        ),
        Case(
            "warning_that_is_not",
            "def mean(values):\n    return np.mean(values) if values else 0",
            "def mean(values):\n    return np.mean(values)",
            _NO_WARNING,
        ),
    ],
)

LEFT_OPEN = Group(
    "left_open",
    given=["import matplotlib, matplotlib.pyplot as plt"],
    cases=[
        Case(
            "after_importing_datascience",
            ["import datascience", "plt.plot([1, 2])", "plt.title('A')"],
            ["import datascience", "plt.plot([1, 2])", "plt.plot([2, 1])"],
            ">>> len(plt.gca().lines)\n1",
        ),
        Case(
            "inline_again",
            [
                "plt.close()\n%matplotlib inline\nimport datascience",
                "plt.plot([1])",
                "left = plt.get_fignums()",
            ],
            ["plt.close()\n%matplotlib inline", "plt.plot([1])\nleft = plt.get_fignums()"],
            ">>> left\n[]",
        ),
        Case(
            "by_a_setting",
            ["%config InlineBackend.close_figures = False", "plt.plot([1])", "plt.title('S')"],
            ["plt.plot([1])", "plt.title('S')"],
            ">>> (len(plt.gca().lines), plt.close())\n(1, None)",
        ),
        Case(
            "after_show_with_agg",
            "matplotlib.use('Agg')\ndef draw():\n    plt.title('T')\n    plt.show()",
            "matplotlib.use('Agg')\ndef draw():\n    plt.show()",
            ">>> draw()\n>>> plt.gca().get_title()\n'T'",
        ),
    ],
)

OTTER = Group(
    "otter_package",
    files={"quiet.py": "from otter.utils import hide_outputs\nfrom otter import Notebook\n"},
    cases=[
        Case(
            "check_has_a_result",
            ["base = 2", "outcome = grader.check('check_has_a_result')"],
            ["base = 3", "outcome = grader.check('check_has_a_result')"],
            ">>> base\n2",
            check="",
            options={"hidden": False},  # unlike otter, we tell a notebook no hidden verdict
        ),
        Case(
            "result_is_read",
            "verdict = outcome.passed_all, outcome.score, outcome.possible, outcome.name",
            "verdict = outcome.passed_all, outcome.score, outcome.possible, outcome.name",
            ">>> verdict\n(True, 1, 1, 'check_has_a_result')",
        ),
        Case(
            "result_is_printed",
            "report = str(outcome), [case.passed for case in outcome.test_case_results]",
            "report = str(outcome), [case.passed for case in outcome.test_case_results]",
            ">>> report\n('check_has_a_result results: All test cases passed!', [True])",
        ),
        Case(
            "own_environment",
            "scope = {'inner': 1}",
            "scope = {'inner': 2}\ninner = 0",
            ">>> inner\n1",
            check="grader.check({name!r}, global_env=scope)",
        ),
        Case(
            "check_all_does_nothing",
            "everything = grader.check_all(), grader.export(pdf=False), grader.to_pdf()",
            "everything = ()",
            ">>> everything\n(None, None, None)",
        ),
        Case(
            "hidden_outputs",
            "from otter.utils import hide_outputs\nwith hide_outputs():\n    hushed = 1",
            "from otter.utils import hide_outputs\nwith hide_outputs():\n    hushed = 2",
            ">>> hushed\n1",
        ),
        Case(
            "helper_imports_otter",
            "import quiet\nsame = quiet.Notebook is otter.Notebook",
            "import quiet\nsame = quiet.Notebook is None",
            ">>> same\nTrue",
        ),
        Case(
            "notebook_by_its_module",
            "from otter.check.notebook import Notebook\nsecond = Notebook('hw.ipynb')\nlong = 1",
            "from otter.check.notebook import Notebook\nsecond = Notebook('hw.ipynb')\nlong = 2",
            ">>> long\n1",
            check="second.check({name!r})\nlong = 0",
        ),
        Case(
            "submodule_as_attribute",
            "parts = otter.utils.NBFORMAT_VERSION, otter.logs.EventType.CHECK.name",
            "parts = otter.api.__name__",
            ">>> parts\n(4, 'CHECK')",
        ),
        Case(
            "version",
            "import importlib.metadata\nknown = importlib.metadata.version('otter-grader')",
            "known = '0'",
            ">>> otter.__version__ == known\nTrue",
        ),
        Case(
            "test_case_in_the_notebook",
            "from otter.test_files import test_case\nmine = test_case(points=2)(lambda: None)",
            "from otter.test_files import test_case\nmine = test_case(points=3)(lambda: None)",
            function("mine", "assert mine.points == 2"),
        ),
    ],
)

SEEDED = Group(
    "seeded",
    config={"seed": 7},
    given=["import random\nimport numpy as np"],
    cases=[
        Case("each_cell", "pick = random.randrange(100)", "pick = 0", ">>> pick\n41"),
        Case(
            "check_cell_too",
            "def spin():\n    return int(np.random.randint(100))\nspin()",
            "def spin():\n    return 0",
            function("spin", "assert spin() == 47"),
        ),
        Case(
            "not_under_a_cell_magic",
            ["random.random()", "%%time\nlater = random.randrange(100)"],
            ["random.random()", "later = random.randrange(100)"],
            ">>> later\n19",
        ),
        Case("test_that_seeds", "", "", ">>> np.random.seed(1)", wrong_earns=1),
        Case(
            "cell_magic_after_it",
            "%%time\nlast = int(np.random.randint(100))",
            "last = int(np.random.randint(100))",
            ">>> last\n37",
        ),
    ],
)

_CHECKED_AGAIN = ("draws", "follows_the_draws", "follows_both", "deposits", "sees_the_deposit")
# Each check runs its tests, whether or not it is the one that counts.
RECHECKED = Group(
    "rechecked",
    given=["import numpy as np\nnp.random.seed(42)\nfunds = []"],
    cases=[
        Case(
            "draws",
            *["def roll(n):\n    return np.random.randint(1, 7, n)"] * 2,
            ">>> len(roll(3))\n3",
            wrong_earns=1,
        ),
        Case(
            "follows_the_draws",
            "first = roll(4).tolist()",
            "first = roll(5).tolist()",
            [">>> len(roll(2))\n2", ">>> first\n[5, 5, 2, 3]"],
            wrong_earns=1,
        ),
        Case("follows_both", "second = roll(3).tolist()", "second = []", ">>> second\n[5, 4, 3]"),
        Case(
            "deposits",
            *["def deposit(n):\n    funds.append(n)"] * 2,
            function("deposit", "deposit(5)"),
            wrong_earns=1,
        ),
        Case("sees_the_deposit", "balance = sum(funds)", "balance = 0", ">>> balance\n5"),
        Case(
            "fills",
            *["cart = []\ndef put(item):\n    cart.append(item)"] * 2,
            ">>> put('egg')",
            check="grader.check({name!r})\nsize = len(cart)",
        ),
        Case(
            "spoils_it_after",
            ["grader.check('fills')"],
            ["cart = ()", "grader.check('fills')"],
            ">>> size\n1",
            wrong_earns=1,
        ),
        Case(
            "all_are_checked_again",
            *[
                [f"done = {done}", *(f"grader.check({name!r})" for name in _CHECKED_AGAIN)]
                for done in (True, False)
            ],
            ">>> done\nTrue",
        ),
    ],
)
