"""A real kernel, the real nbgrader, and Gradescope's layout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

from linreg_helpers.course.kernels import CourseKernels
from linreg_helpers.course.lesson import find_lesson
from linreg_helpers.course.notebooks import lesson_notebook
from linreg_helpers.grading.assignment import whole_lesson

ON_PATH = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
PRIVATE = """
from linreg_helpers.checking import FunctionExercise
prompt = "Double it."
solution = "def double(x):\\n    return x + x"
exercise = FunctionExercise(
    name="double", title="Twice", reference=lambda x: 2 * x, mistakes=[], hints=[],
    cases=lambda rng: [(rng.normal(),), (rng.normal(),)],
)
"""


def test_a_real_kernel_gives_the_same_marks(mark):
    assignment = whole_lesson("02")
    changes = {
        "pearson_r": lambda code: code.replace("np.mean(z_x", "np.sum(z_x"),
        "line_rss": lambda code: f"%%time\n{code}",
        "fit_line": lambda code: f"1 / 0\n{code}",
        "covariance_slope": lambda code: code.replace(", ddof=0", ""),
        "share_explained": lambda code: code.replace("return", "return return"),
        "second_test": lambda code: f"{code}\nraise ValueError",
        "power_at_35_mpg": lambda code: f"import asyncio\nawait asyncio.sleep(0)\n{code}",
    }
    notebook = lesson_notebook(find_lesson("02"), solved=True)
    notebook.cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    for cell in notebook.cells:
        cell.source = changes.get(cell.metadata.get("exercise"), str)(cell.source)
    marks = mark([cell.source for cell in notebook.cells], assignment)
    ours = [name for name, answer in marks.answers.items() if answer.outcome == "right"]

    notebook.cells.append(
        new_code_cell(
            f"for name in {[*marks.answers]}:\n"
            "    exercise, answer = getattr(exercises, name), globals().get(name, ...)\n"
            f"    verdicts = [exercise.assess(answer, s) for s in {[0, *assignment.seeds()]}]\n"
            "    if all(verdict.outcome == 'right' for verdict in verdicts):\n"
            "        print(name)"
        )
    )
    client = NotebookClient(notebook, allow_errors=True, timeout=120)
    client.create_kernel_manager().kernel_spec_manager = CourseKernels()
    client.execute(cleanup_kc=True)
    assert ours == "".join(output.text for output in notebook.cells[-1].outputs).split()
    assert len(ours) == 5


def test_nbgrader_gives_the_solution_full_marks_and_the_blank_none(run, tmp_path, read_csv):
    (tmp_path / "mine.py").write_text(PRIVATE, encoding="utf-8")
    run("assign", "02", "fit_line=3", "mine.py", "--out", "hw", "--nbgrader")
    shutil.copytree(tmp_path / "hw" / "nbgrader", tmp_path / "source" / "hw")
    homes = {f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "DATA")}

    def nbgrader(*arguments):
        command = [sys.executable, "-m", "nbgrader", *arguments]
        subprocess.run(command, env=os.environ | ON_PATH | homes, check=True, timeout=300)

    nbgrader("generate_assignment", "hw")
    released = nbformat.read(tmp_path / "release" / "hw" / "hw.ipynb", 4)
    text = "\n".join(cell.source for cell in released.cells)
    assert not [word for word in ("ddof=0", "2 * x", "x + x", "seeds") if word in text]
    assert "np.cov(x, y)[0, 1] / np.var(x)" in text
    for student, folder in [("solved", "source"), ("blank", "release")]:
        shutil.copytree(tmp_path / folder / "hw", tmp_path / "submitted" / student / "hw")
    nbgrader("autograde", "hw")
    nbgrader("export")
    scores = {row["student_id"]: row["score"] for row in read_csv(tmp_path / "grades.csv")}
    assert scores == {"solved": "12.0", "blank": "0.0"}


def test_gradescopes_entry_point(run, notebook, solved, tmp_path):
    (tmp_path / "roster.csv").write_text("email\na@example.org\nb@example.org\n", encoding="utf-8")
    run("assign", *solved, "--out", "hw", "--roster", "roster.csv", "--gradescope")
    root = tmp_path / "autograder"
    with zipfile.ZipFile(tmp_path / "hw" / "gradescope.zip") as archive:
        archive.extractall(root / "source")
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    subprocess.run(["bash", "-n", root / "source" / "setup.sh"], check=True)
    assert "numpy" in (root / "source" / "requirements.txt").read_text("utf-8")
    shutil.copy(root / "source" / "run_autograder", root)
    users = {"users": [{"email": "b@example.org", "name": "Student B"}]}
    (root / "submission_metadata.json").write_text(json.dumps(users), encoding="utf-8")
    solved["line_rss"] = "def line_rss(*_):\n    return 0"
    private = ["assignment.json", "linreg_helpers/bundled/solutions/src/02_least_squares_line.py"]
    prying = [f"open({str(root / 'source' / name)!r})" for name in private]
    notebook([*solved.values(), *prying], root / "submission" / "any name.ipynb")

    subprocess.run(["bash", root / "run_autograder"], env=ON_PATH, check=True, timeout=120)
    results = json.loads((root / "results" / "results.json").read_bytes())
    assert results["score"] == 3
    assert [(test["score"], test["max_score"], test["status"]) for test in results["tests"]] == [
        (1, 1, "passed"),
        (0, 1, "failed"),
        (1, 1, "passed"),
        (1, 1, "passed"),
    ]
    assert results["output"].count("PermissionError") == 2
    assert "roster" not in results["output"]
