"""Where the saved file is."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path

from blackjack_tui.storage.errors import StorageError

_FOLDER_NAME = "blackjack-tui"
_FILE_NAME = "blackjack.sqlite3"


def saved_file() -> Path:
    """The file in `$BLACKJACK_TUI_HOME`, or else in the platform's data folder. It need not exist yet."""
    chosen = os.environ.get("BLACKJACK_TUI_HOME")
    if not chosen:
        return _data_folder().absolute() / _FILE_NAME
    try:
        return Path(chosen).expanduser().absolute() / _FILE_NAME
    except (RuntimeError, OSError) as error:
        raise StorageError(f"BLACKJACK_TUI_HOME is {chosen!r}, which leads to no folder. {error}") from None


def _data_folder() -> Path:
    if sys.platform == "darwin":
        return _macos_folder()
    return user_data_path(_FOLDER_NAME, appauthor=False).expanduser()


def _macos_folder() -> Path:
    """Application Support, unless play is already saved under `$XDG_DATA_HOME`. If it is in both, the later played.

    platformdirs is not asked: some of its versions follow that variable on macOS and some do not, so an upgrade
    would hide the file.
    """
    folders = [Path.home() / "Library" / "Application Support" / _FOLDER_NAME]
    if xdg_data_home := os.environ.get("XDG_DATA_HOME", "").strip():
        folders.append(Path(os.path.expanduser(xdg_data_home), _FOLDER_NAME))  # noqa: PTH111 (never raises)
    return max(folders, key=_last_saved)


def _last_saved(folder: Path) -> float:
    """When the file in a folder was last written, or 0 if none can be seen there."""
    try:
        return (folder / _FILE_NAME).stat().st_mtime
    except OSError:
        return 0
