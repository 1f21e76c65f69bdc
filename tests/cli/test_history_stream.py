import json
from contextlib import closing
from random import Random

from blackjack_tui.cli import ask_saved
from blackjack_tui.storage import history
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.location import saved_file
from tests.helpers import play_at_random, run, sit


def test_json_is_one_array_that_is_written_as_it_is_read(monkeypatch, capsys):
    assert run("history", "--json").stdout == "[]\n"
    with closing(Database(saved_file(), to_play=True)) as database:
        play_at_random(sit(database=database), Random(1), 3)
    written = []
    oldest_first = history.oldest_first

    def watched(database, last):
        for past in oldest_first(database, last):
            yield past
            written.append(capsys.readouterr().out)

    monkeypatch.setattr(history, "oldest_first", watched)
    ask_saved.rounds(None, as_csv=False, as_json=True)
    whole = "".join(written) + capsys.readouterr().out
    assert [part.count('"round":') for part in written] == [1, 1, 1]
    assert whole == json.dumps(json.loads(whole)) + "\n"
