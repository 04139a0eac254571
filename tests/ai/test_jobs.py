"""Work in a process of its own."""

import itertools
import os
from functools import partial
from multiprocessing.connection import wait

from game.ai.jobs import ProcessJob


def reports_of(job, most=None):
    reports = []
    while job.running and len(reports) < (most or 100):
        wait([job._worker.pipe])
        reports += job.poll()
    return reports


def test_a_job_reports_in_order_and_ends():
    job = ProcessJob(partial(iter, [0.0, "half", b"done"]))
    assert reports_of(job) == [0.0, "half", b"done"] and not job.failed


def test_a_job_whose_process_dies_has_failed():
    job = ProcessJob(partial(os._exit, 3))
    assert reports_of(job) == [] and job.failed


def test_a_cancelled_job_reports_no_more_and_its_process_ends():
    job = ProcessJob(partial(itertools.count, 1))
    wait([job._worker.pipe])
    job._worker._starter.join()
    sentinel = job._worker._process.sentinel
    job.cancel()
    assert wait([sentinel]) and job.poll() == [] and not job.failed
