"""Functions whose module is imported only when they are first called. This is how the table starts without NumPy."""

import threading
from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

_IMPORTING = threading.RLock()  # so that no thread is handed a module that another has only half imported


def lazy_function(module: str, name: str) -> Callable[..., Any]:
    """A stand-in for the function `name` of `module`. Any thread may call it."""

    def call(*arguments: Any, **keywords: Any) -> Any:
        return getattr(_imported(module), name)(*arguments, **keywords)

    return call


@cache
def _imported(module: str) -> ModuleType:
    with _IMPORTING:
        return import_module(module)
