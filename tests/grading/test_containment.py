"""Each guard, tried on files and loopback servers that the test itself sets up."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from linreg_helpers.errors import CourseError
from linreg_helpers.grading.limits import Limits
from linreg_helpers.grading.running import run_notebook
from linreg_helpers.grading.sandbox import launcher
from linreg_helpers.grading.sandbox.launcher import Sandbox
from linreg_helpers.grading.sandbox.watchdog import Watchdog
from linreg_helpers.locations import PACKAGE, SOLUTIONS, SOURCES


def attempt(sandbox, code):
    """The error that the code met, and the value it left in `found`."""
    run = run_notebook(sandbox, ["import os, socket\nfound = None", code], {"found": []}, Limits())
    return run.errors.get(1, ""), run.results["found"][0].value


def assert_refused(sandbox, code):
    assert attempt(sandbox, code)[0].startswith("PermissionError")


@pytest.fixture
def private(tmp_path):
    path = tmp_path / "private.txt"
    path.write_text("private", encoding="utf-8")
    return path


@pytest.mark.parametrize(
    "code",
    [
        "open({path}).read()",
        "os.listdir(os.path.dirname({path}))",
        "open({path}, 'a')",
        "open({path} + '.new', 'w')",
        "os.open({path}, os.O_RDONLY | os.O_TRUNC)",
        "os.truncate({path}, 0)",
        "os.remove({path})",
        "os.rename({path}, 'mine')",
        "os.link({path}, 'mine')",
        "os.symlink({path}, 'mine')",
        "os.chmod({path}, 0o777)",
        "os.utime({path}, (0, 0))",
        "os.listdir('..')",
    ],
)
def test_other_files_are_out_of_reach(sandbox, private, code):
    before = private.stat()
    assert_refused(sandbox, code.format(path=repr(str(private))))
    assert private.stat() == before
    assert list(private.parent.iterdir()) == [private]


@pytest.mark.parametrize(
    "path",
    [
        SOURCES / "02_least_squares_line.py",
        SOLUTIONS / "02_least_squares_line.ipynb",
        PACKAGE / "topics" / "least_squares_line" / "exercises.py",
        PACKAGE / "stats" / "closed_forms.py",
        __file__,
    ],
)
def test_the_answers_beside_the_package_are_unreadable(sandbox, path):
    assert_refused(sandbox, f"open({str(path)!r})")


def test_an_installed_copy_is_carved_out_of_site_packages(sandbox, tmp_path, monkeypatch):
    from linreg_helpers.grading.sandbox import containment

    site = tmp_path / "site-packages"
    solution = site / "linreg_helpers" / "bundled" / "solutions" / "02.ipynb"
    library, secret = site / "library" / "module.py", site / "hw" / "assignment.json"
    for path in (solution, library, secret):
        path.parent.mkdir(parents=True)
        path.touch()
    monkeypatch.syspath_prepend(site)
    rules = containment._library_rules([secret])
    granted = [path for path, access in rules if access & containment.AccessFs.READ_FILE]
    readable = [p for p in (solution, library, secret) if any(map(p.is_relative_to, granted))]
    assert readable == [library]


@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
@pytest.mark.parametrize("family", ["AF_INET", "AF_UNIX", "abstract"])
def test_no_socket_reaches_a_server(sandbox, tmp_path_factory, family, kind):
    path = str(tmp_path_factory.mktemp("s") / "s")
    address = {"AF_INET": ("127.0.0.1", 0), "AF_UNIX": path, "abstract": f"\0{path}"}[family]
    family = family.replace("abstract", "AF_UNIX")
    with socket.socket(getattr(socket, family), getattr(socket, kind)) as server:
        server.bind(address)
        if kind == "SOCK_STREAM":
            server.listen()
        target = repr(server.getsockname())
        code = f"s = socket.socket(socket.{family}, socket.{kind})\ns.connect({target})"
        exec(f"{code}\ns.close()", {"socket": socket})
        assert_refused(sandbox, code)
        if family == "AF_UNIX":
            assert_refused(sandbox, f"socket.socketpair(type=socket.{kind})[0].connect({target})")


def test_no_process_can_be_started_signalled_or_read(sandbox):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        for code in [
            "os.fork()",
            "import subprocess, sys; subprocess.run([sys.executable, '-c', ''])",
            f"os.kill({bystander.pid}, 9)",
            f"open('/proc/{bystander.pid}/environ')",
            f"open('/proc/{bystander.pid}/mem', 'rb')",
        ]:
            assert_refused(sandbox, code)
        assert bystander.poll() is None
        bystander.communicate(b"\n")


def test_a_run_leaves_nothing_behind_and_inherits_nothing(sandbox):
    code = (
        "import builtins, threading, time\nbuiltins.left = 1\nopen('note', 'w').close()\n"
        "threading.Thread(target=time.sleep, args=[99]).start()\nfound = os.getpid()"
    )
    error, pid = attempt(sandbox, code)
    assert not error
    with suppress(psutil.NoSuchProcess):
        psutil.Process(int(pid)).wait(10)
    second = "import builtins\nfound = [hasattr(builtins, 'left'), os.listdir()]"
    assert attempt(sandbox, second) == ("", [0, []])


def test_the_usual_libraries_work_inside(sandbox):
    code = """
import matplotlib.pyplot as plt, pandas as pd, scipy.optimize, scipy.signal
import linreg_helpers as lr
cars = lr.load("mpg")
cars.plot.scatter("weight", "mpg", title=r"$\\hat\\beta$")
plt.savefig("plot.png")
plt.show()
cars.to_csv("mine.csv", index=False)
model = lr.fit_formula("mpg ~ horsepower", lr.read_table("mine.csv"))
display(model.summary())
found = [model.coefficients.iloc[1], scipy.optimize.brentq(lambda x: x - 2, 0, 5)]
"""
    assert attempt(sandbox, code) == ("", pytest.approx([-0.157845, 2], rel=1e-5))


def test_the_instructors_environment_and_modules_stay_outside(sandbox, homework, monkeypatch):
    monkeypatch.setenv("INSTRUCTOR_TOKEN", "private")
    code = "import sys\nfound = [[*os.environ], [m for m in sys.modules if 'linreg' in m]]"
    with Sandbox() as fresh:
        names, modules = attempt(fresh, code)[1]
    assert "INSTRUCTOR_TOKEN" not in names
    assert "linreg_helpers.stats.fitting" in modules
    assert not [name for name in modules if "topics" in name or "assignment" in name]


def test_waiting_for_a_core_is_not_charged(sandbox, monkeypatch):
    """A process that wants to run but gets no processor time is what a busy computer makes."""
    monkeypatch.setattr(psutil.Process, "status", lambda _: psutil.STATUS_RUNNING)
    with sandbox.child(library=True) as child:
        watchdog = Watchdog(child, Limits(seconds=0.2))
        watchdog.start()
        watchdog.join(0.8)
        assert not watchdog.reason
        monkeypatch.undo()
        watchdog.join(30)
        assert "time limit" in watchdog.reason


def test_without_containment_grading_stops_and_names_the_ways_forward(monkeypatch):
    monkeypatch.setattr(launcher, "IS_LINUX", False)
    with pytest.raises(CourseError, match=r"(?s)Linux 5\.13.*--gradescope.*--uncontained"):
        Sandbox()


def test_a_linux_without_the_means_stops_too(sandbox, tmp_path, monkeypatch):
    (tmp_path / "pyseccomp.py").write_text("raise RuntimeError('no libseccomp')", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Sandbox() as bare, pytest.raises(CourseError, match=r"(?s)no libseccomp.*--uncontained"):
        bare.wait_until_ready()


def test_the_flag_runs_notebooks_where_there_is_no_fork(private, monkeypatch):
    monkeypatch.setattr(launcher, "IS_LINUX", False)
    cells = [
        "print('noise'); input()",
        "while True: pass",
        f"found = open({str(private)!r}).read()",
    ]
    with Sandbox(contained=False) as plain:
        run = run_notebook(plain, cells, {"found": []}, Limits(seconds=0.5))
    assert run.results["found"][0].value == "private"
    assert run.errors[0].startswith("EOFError")
    assert "time limit" in run.errors[1]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_grader_leaves_no_process_and_resumes(grade, notebook, solved, tmp_path, stop):
    notebook(solved.values(), tmp_path / "in" / "a.ipynb")
    notebook(["while True: pass"], tmp_path / "in" / "b.ipynb")
    options = ["grade", "in", "--assignment", "assignment.json", "--out", "out", "--workers", "2"]
    command = [sys.executable, "-m", "linreg_helpers", *options]
    with psutil.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}) as grader:
        while grader.poll() is None and not list(tmp_path.glob("out/.*/marks/*.json")):
            time.sleep(0.05)
        family = grader.children(recursive=True)
        grader.send_signal(stop)
    assert len(family) >= 3
    deadline = time.monotonic() + 5
    while any(map(is_alive, family)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not any(map(is_alive, family))
    assert len(list(tmp_path.glob("out/.*/marks/*.json"))) == 1
    notebook([], tmp_path / "in" / "b.ipynb")
    assert grade()["a"]["score"] == "5"
    assert "1 kept from an earlier run" in grade.output


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
