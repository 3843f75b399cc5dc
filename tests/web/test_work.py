"""The worker pool: results, progress, cancelling, and a worker's death."""

import asyncio
import os
import time

import pytest

from gridpress import api
from gridpress.web.cards import Cards
from gridpress.web.work import WIDTHS, Cancelled, Work
from support import EXAMPLES
from web.driver import PATIENCE, until


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


@pytest.fixture
def with_work():
    def run(steps):
        async def main():
            events = []
            work = Work(events.append)
            try:
                await asyncio.wait_for(steps(work, events), PATIENCE)
            finally:
                work.close()

        asyncio.run(main())

    return run


async def eventually(condition):
    while not (found := condition()):
        await asyncio.sleep(0.01)
    return found


def test_cancelling_a_running_job_ends_its_process_and_spares_the_pool(with_work):
    async def steps(work, events):
        pid = await work.run(os.getpid, lane="usual")
        job = asyncio.create_task(work.run(time.sleep, 600, lane="usual", label="Sleeping"))
        [listed] = await eventually(lambda: events and events[-1]["jobs"])
        assert listed["label"] == "Sleeping"
        work.cancel(listed["id"])
        with pytest.raises(Cancelled):
            await job
        await eventually(lambda: not is_running(pid) and not events[-1]["jobs"])
        assert await work.run(os.getpid, lane="usual") != pid

    with_work(steps)


def test_a_workers_death_and_a_jobs_error_fail_that_job_alone(with_work):
    async def steps(work, events):
        with pytest.raises(api.InputError, match="worker process was ended"):
            await work.run(os._exit, 1, lane="usual")
        with pytest.raises(api.InputError) as caught:
            await work.run(api.load, "missing.yaml", lane="usual")
        assert caught.value.place == "missing.yaml"
        assert await work.run(abs, -2, lane="usual") == 2

    with_work(steps)


def test_what_the_user_waits_for_passes_full_background_lanes(with_work):
    async def steps(work, events):
        slow = [
            asyncio.create_task(work.run(time.sleep, 600, lane="slow"))
            for _ in range(WIDTHS["slow"] + 3)
        ]
        await asyncio.sleep(0)
        assert await work.run(abs, -1, lane="urgent") == 1
        assert await work.run(abs, -1, lane="quick") == 1
        work.close()
        ends = await asyncio.gather(*slow, return_exceptions=True)
        assert {type(end) for end in ends} == {Cancelled}

    with_work(steps)


def test_no_check_starts_while_a_picture_is_wanted(with_work):
    async def steps(work, events):
        picture = asyncio.create_task(work.run(time.sleep, 600, lane="pictures"))
        check = asyncio.create_task(work.run(abs, -1, lane="quick"))
        for _ in range(3):
            await work.run(abs, -1, lane="urgent")
        assert not check.done()
        picture.cancel()
        assert await check == 1

    with_work(steps)


def test_cancelled_checks_claim_no_verdict_and_can_go_on(with_work, folder):
    puzzle = api.open_book(folder).outline().sections[0].puzzles[1]

    async def steps(work, events):
        cards = Cards(work, events.append)
        holding = asyncio.create_task(work.run(time.sleep, 600, lane="pictures"))
        cards.follow({puzzle.key: puzzle})
        [job] = await eventually(lambda: events and events[-1].get("jobs"))
        work.cancel(job["id"])
        assert cards.ready()[puzzle.key]["verdict"] == "unchecked"
        holding.cancel()
        cards.resume()
        await eventually(lambda: not cards.ready()[puzzle.key]["busy"])
        assert cards.ready()[puzzle.key]["verdict"] == "unique"

    with_work(steps)


def test_a_worker_passes_on_progress_and_can_be_stopped():
    worker, told = api.Worker(), []
    try:
        pid = worker.call(os.getpid)
        puzzle = api.load(EXAMPLES / "hitori-6x6.yaml")
        [grid] = worker.call(api.render_grids, puzzle, progress=lambda *state: told.append(state))
    finally:
        worker.stop()
    assert grid.proof.verdict == "unique"
    assert told == [("Proving", 0, 1), ("Proving", 1, 1), ("Drawing", 1, 1)]
    assert not worker.alive
    until(lambda: not is_running(pid))
