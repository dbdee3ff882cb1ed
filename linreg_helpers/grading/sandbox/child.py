"""One run of one notebook. A job comes in; a line of JSON goes out for each step."""

import json
import os
import pickle
import random
import tempfile
import threading
from collections.abc import Callable
from typing import Any, BinaryIO

import numpy as np

from linreg_helpers.checking.observing import Result, observe
from linreg_helpers.grading.sandbox.hoarding import is_hoarding
from linreg_helpers.grading.sandbox.job import HOARDING, READY, Job
from linreg_helpers.grading.sandbox.shell import Shell


def serve(shell: Shell, jobs: BinaryIO, replies: BinaryIO, confine: Callable[[Job], None]) -> None:
    """Do one job. Pickle travels only this way, from the grader, and before any student's code."""
    job: Job = pickle.load(jobs)
    jobs.close()
    encode = json.JSONEncoder().encode

    def reply(message: Any) -> None:
        if is_hoarding(job.scratch, threading.active_count()):
            message = HOARDING
        replies.write(encode(message).encode() + b"\n")
        replies.flush()

    os.chdir(job.scratch)
    os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = job.scratch
    # A student who forgets to seed still gets the same mark each time.
    random.seed(0)
    np.random.seed(0)  # noqa: NPY002
    confine(job)
    reply(READY)
    for source, most in job.cells:
        reply(shell.run(source, most, reply, persist=job.past_errors))
    for name, inputs in job.inputs.items():
        if name not in shell.user_ns:
            reply([])
            continue
        try:
            results = observe(shell.user_ns[name], inputs)
        except BaseException as error:
            results = [Result(error=shell.describe(error))] * max(1, len(inputs))
        reply([vars(result) for result in results])
