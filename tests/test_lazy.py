"""NumPy is loaded by the first calculation that needs it, and by nothing before."""

import subprocess
import sys

import pytest

from tests.helpers import module_names

pytestmark = pytest.mark.slow


def printed_by(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()


def test_only_the_solver_and_the_simulator_import_numpy():
    program = f"""
import importlib, sys
from blackjack_tui.odds import cells, decisions, side_bets, solver
behind_the_seam = (".odds.", ".simulation.", ".review.plot")
for module in {module_names()}:
    if not any(part in module for part in behind_the_seam):
        importlib.import_module(module)
        if "numpy" in sys.modules:
            print(module)
            break
"""
    assert printed_by(program) == []


def test_several_threads_may_make_the_first_call():
    program = """
import sys
from concurrent.futures import ThreadPoolExecutor
from blackjack_tui import Rules
from blackjack_tui.odds import solver
rules = Rules.parse("strip")
print("numpy" in sys.modules)
with ThreadPoolExecutor(4) as pool:
    cells = [pool.submit(solver.column, rules, up) for up in "56"]
    dealer = pool.submit(solver.dealer_outcomes, rules, 6, [24] * 9 + [96])
    print(*(each.result()["H11"].code for each in cells), round(sum(dealer.result().values()), 9))
"""
    assert printed_by(program) == ["False", "Dh", "Dh", "1.0"]
