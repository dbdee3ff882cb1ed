"""Set up the course on a computer that has only Python, then run it.

    python run.py start       open the course (any other `linreg` command works too)
    python run.py test        run the tests (further arguments go to pytest)

The first run installs what is needed into a folder beside this file.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def environment(name: str, requirement: str) -> Path:
    """The Python of a virtual environment that is up to date with pyproject.toml."""
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    receipt = folder / "installed-from.txt"
    wanted = bytes(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    if python.exists() and receipt.exists() and receipt.read_bytes() == wanted:
        return python
    print(f"Installing into {folder}. This takes a few minutes, once.", flush=True)
    try:
        if not python.exists() or not receipt.exists():
            subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        subprocess.run(
            [python, "-m", "pip", "install", "-q", "-e", requirement], check=True, cwd=ROOT
        )
    except subprocess.CalledProcessError:
        sys.exit("The installation failed; the reason is above. Mend that and run this again.")
    receipt.write_bytes(wanted)
    return python


def main(arguments: list) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before anything is installed
        sys.exit(f"The course needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        # Kept apart so that nbgrader, a test reference, adds no menus to a learner's JupyterLab.
        python = environment(".venv-test", ".[test]")
        # One test process per core, so each keeps to one thread.
        threads = {"OPENBLAS_NUM_THREADS": "1", **os.environ}
        command = [str(python), "-m", "pytest", "-q", "-n", "auto", *arguments[1:]]
        return subprocess.call(command, cwd=ROOT, env=threads)
    child = subprocess.Popen([environment(".venv", "."), "-m", "linreg_helpers", *arguments])
    # Ctrl+C reaches the child too, and JupyterLab asks before it stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
