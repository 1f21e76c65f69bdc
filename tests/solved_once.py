"""Shares the solver's slowest steps among the tests and workers of one run. The real code works out each value."""

import copyreg
import hashlib
import os
import pickle
from contextlib import suppress
from dataclasses import astuple
from functools import cache
from importlib import import_module
from tempfile import NamedTemporaryFile
from types import MappingProxyType


def read_only(mapping):
    return MappingProxyType(mapping)


copyreg.pickle(MappingProxyType, lambda proxy: (read_only, (dict(proxy),)))


def kept_in(folder, step):
    """The same function of some rules and other arguments, with each of its results kept in a file."""

    def kept(rules, *arguments):
        key = pickle.dumps((step.__name__, repr(astuple(rules)), arguments))
        path = folder / hashlib.sha256(key).hexdigest()
        with suppress(OSError):
            return pickle.loads(path.read_bytes())
        result = step(rules, *arguments)
        with NamedTemporaryFile(dir=folder, delete=False) as file:
            pickle.dump(result, file)
        with suppress(FileExistsError):  # another worker was quicker
            os.link(file.name, path)
        return result

    return kept


def solve_once(patch, folder):
    """Only steps that report no progress are kept, so long work can still be watched and stopped."""
    folder.mkdir(exist_ok=True)
    # Imported late, so that NumPy starts after its number of threads has been set.
    chart = import_module("blackjack_tui.odds.chart")
    indices = import_module("blackjack_tui.odds.indices")
    patch.setattr(chart, "_solve_column", cache(kept_in(folder, chart._solve_column)))
    patch.setattr(chart, "_return_without", cache(kept_in(folder, chart._return_without)))
    patch.setattr(indices, "_solve", kept_in(folder, indices._solve))
