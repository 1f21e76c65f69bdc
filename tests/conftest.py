import compileall
import gc
import os
import signal
import subprocess

import pytest
from hypothesis import settings

import blackjack_tui
from tests.solved_once import solve_once

os.environ["OPENBLAS_NUM_THREADS"] = "1"
gc.set_threshold(50_000)  # at the usual rate, collecting slows the tests of the screens
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
# A script that starts the tests with `&` leaves SIGINT ignored, and the programs that they start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_configure():
    """Or, where Python is told to write no bytecode, each program that a test starts would compile the game anew."""
    compileall.compile_dir(blackjack_tui.__path__[0], quiet=2)


@pytest.fixture(autouse=True, scope="session")
def shared_solutions(tmp_path_factory, worker_id):
    own_folder = tmp_path_factory.getbasetemp()
    folder_of_the_run = own_folder if worker_id == "master" else own_folder.parent
    with pytest.MonkeyPatch.context() as patch:
        solve_once(patch, folder_of_the_run / "solved")
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's saved game, or their terminal's settings."""
    monkeypatch.setenv("BLACKJACK_TUI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_child_outlives_its_test(monkeypatch):
    """Whatever a test starts is ended with it, even if the test fails or runs out of time."""
    children = []

    class Child(subprocess.Popen):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            children.append(self)

        def __exit__(self, failure, *details):
            if failure:
                self.kill()  # or leaving the `with` block would wait for it without limit
            super().__exit__(failure, *details)

    monkeypatch.setattr(subprocess, "Popen", Child)
    yield
    for child in children:
        child.kill()
        child.wait()
