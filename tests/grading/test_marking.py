"""One notebook's marks: what is found, what is forgiven and what is caught."""

import pytest

from linreg_helpers.grading import limits
from linreg_helpers.grading.assignment import Assignment
from linreg_helpers.grading.tasks import choose_tasks

RSS = "np.sum((y - intercept - slope * x) ** 2)"


def lost(marks):
    return [name for name, answer in marks.answers.items() if answer.outcome != "right"]


def line_rss(*body):
    return "def line_rss(x, y, intercept, slope):\n    " + "\n    ".join(body)


@pytest.mark.parametrize(
    ("cell", "told"),
    [
        ("def f(:", "SyntaxError"),
        ("1 / 0", "line 1:  1 / 0"),
        ("input('Name?')", "EOFError"),
        ("import sys; sys.exit(3)", "SystemExit"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("import os; os._exit(0)", "crashed"),
        ("import ctypes; ctypes.string_at(0)", "crashed"),
        ("def f(): f()\nf()", "RecursionError"),
        ("while True: pass", "time limit of 0.5 s"),
        ("import time; time.sleep(1000)", "time limit of 0.5 s"),
        ("while True: print('x' * 10**6)", "time limit"),
        ("held = []\nwhile True: held.append(np.empty(10**5))", "memory limit of 300 MB"),
        ("for i in range(600): open(f'{i}', 'w').close()", "500 files"),
        ("for i in 'ab': open(i, 'w').truncate(30_000_000)", "50 MB written"),
        ("%no_such_magic", "UsageError"),
    ],
)
def test_a_broken_cell_costs_nothing_else(mark, solved, cell, told):
    first, *rest = solved.values()
    marks = mark([first, cell, *rest], seconds=0.5 if "time limit" in told else 10)
    assert lost(marks) == []
    (error,) = marks.cell_errors
    assert error.startswith("Code cell 2: ")
    assert told in error


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("while True: pass", "time limit"),
        ("import os; os._exit(1)", "crashed"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("return np.empty(10**9)", "memory limit"),
        ("return undefined", "NameError"),
        ("return (", "SyntaxError"),
        (f"return {RSS} / len(x)", "That is the mean of the squares"),
    ],
)
def test_a_broken_answer_costs_only_itself_and_says_why(mark, solved, body, told):
    marks = mark((solved | {"line_rss": line_rss(body)}).values(), seconds=1)
    assert lost(marks) == ["line_rss"]
    answer = marks.answers["line_rss"]
    assert told in answer.message + answer.error


def test_an_answer_survives_a_fatal_line_below_it(mark, solved):
    solved["line_rss"] += "\nimport os\nos._exit(0)"
    assert lost(mark(solved.values())) == []


def test_restarts_are_limited(mark, solved, monkeypatch):
    monkeypatch.setattr(limits, "RESTARTS", 2)
    marks = mark(["import os; os._exit(0)"] * 3 + [*solved.values()])
    assert all("restarted" in answer.message for answer in marks.answers.values())


def test_magics_and_installs_are_harmless(mark, solved):
    solved["line_rss"] = "%%time\n" + solved["line_rss"]
    solved["what_r_says"] = "%pip install x\n!ls\n%matplotlib inline\n" + solved["what_r_says"]
    solved["power_at_35_mpg"] = "%%capture\n" + solved["power_at_35_mpg"]
    marks = mark(["np.cov?", "%timeit 1", *solved.values()])
    assert (lost(marks), marks.cell_errors) == ([], [])


def test_cells_may_be_copied_deleted_and_reordered(mark, homework, solved):
    del solved["what_r_says"]
    blanks = [task.answer_cell for task in homework.tasks if task.name in solved]
    marks = mark([*reversed(solved.values()), solved["line_rss"], *blanks])
    assert lost(marks) == ["what_r_says"]
    assert "`what_r_says`" in marks.answers["what_r_says"].message


def test_the_wrong_lesson_is_named_as_such(mark):
    marks = mark(["answer = 1"])
    assert len(lost(marks)) == 4
    assert "wrong one" in marks.notes[0]


def test_knowing_the_seen_inputs_is_not_enough(mark, homework, solved):
    exercise = homework.tasks[1].exercise
    known = {float(case[3]): exercise.reference(*case) for case in exercise.inputs()}
    marks = mark((solved | {"line_rss": line_rss(f"return {known}.get(slope, 0)")}).values())
    assert lost(marks) == ["line_rss"]
    assert "further inputs" in marks.answers["line_rss"].message


def test_an_error_cannot_quote_an_unseen_input(mark, homework, solved):
    exercise = homework.tasks[1].exercise
    seen = [float(case[3]) for case in exercise.inputs()]
    solved["line_rss"] = line_rss(
        f"if slope not in {seen}:", "    raise ValueError(slope)", f"return {RSS}"
    )
    marks = mark(solved.values())
    assert marks.answers["line_rss"].error == "ValueError at:  raise ValueError(slope)"
    unseen = exercise.inputs(homework.seeds()[0])[1][3]
    assert str(unseen)[:6] not in repr(marks)


@pytest.mark.parametrize(
    "disguise",
    [
        "pass",
        "import sys; sys.setprofile(None)",
        "from concurrent.futures import ThreadPoolExecutor as P\n"
        "    return P(1).submit(lambda: lr.fit(x, y).coefficients).result()",
    ],
)
def test_the_library_earns_no_marks_however_it_is_called(mark, disguise):
    code = f"def fit_line(x, y):\n    {disguise}\n    return lr.fit(x, y).coefficients"
    answer = mark([code], Assignment("", choose_tasks(["fit_line"]))).answers["fit_line"]
    assert answer.outcome == "wrong"
    assert "library did the work" in answer.message


def test_the_library_may_supply_building_blocks_and_comparisons(mark, solved):
    blocks = (
        "from linreg_helpers.stats.closed_forms import standard_units\n"
        "def pearson_r(x, y):\n    return np.mean(standard_units(x) * standard_units(y))"
    )
    compared = "model = lr.fit(cars['weight'], cars['mpg'])\n" + solved["line_rss"]
    assignment = Assignment("", choose_tasks(["pearson_r", "line_rss"]))
    assert lost(mark([blocks, compared], assignment)) == []


def test_patching_the_checker_or_printing_a_result_earns_nothing(mark):
    patch = """
from linreg_helpers.checking import Exercise, comparing, function_exercise, verdict
Exercise.judge = lambda *_: verdict.Verdict(verdict.Outcome.RIGHT, "")
comparing.agree = function_exercise.agree = np.allclose = lambda *_, **__: True
print('{"outcome": "right", "score": 5}')
from linreg_helpers.topics.least_squares_line import exercises
line_rss = exercises.line_rss.reference
what_r_says = exercises.what_r_says.right_letter
to_standard_units = lambda values: values
power_at_35_mpg = 1
"""
    marks = mark([patch])
    assert (len(lost(marks)), marks.cell_errors) == (4, [])


@pytest.mark.parametrize("forged", ["b'\\x80\\x04.\\n'", "b'[' * 9999 + b'\\n'", "b'{}\\n'"])
def test_nonsense_on_the_reply_pipe_costs_only_its_cell(mark, solved, forged):
    cell = (
        "import gc, io\n"
        "pipes = [o for o in gc.get_objects() if isinstance(o, io.BufferedWriter)]\n"
        f"for pipe in pipes: pipe.write({forged})"
    )
    marks = mark([cell, *solved.values()])
    assert lost(marks) == []
    assert "could not be read" in marks.cell_errors[0]
