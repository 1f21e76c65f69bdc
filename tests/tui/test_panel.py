from random import Random

import pytest

from blackjack_tui.review import records
from blackjack_tui.review.today import today
from blackjack_tui.session.notes import Aim, ModeProgress
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.art.panel import draw_panel
from blackjack_tui.tui.art.panel_view import CallOut, PanelView
from blackjack_tui.tui.table.coaching import COACH_AT_REST
from blackjack_tui.tui.table.screen import TableScreen
from tests.helpers import play, play_at_random, sit
from tests.session.test_challenge import VENUE, go_out
from tests.tui.driver import table

STOP = ModeProgress(
    "The Strip", "round 17 of 25", 0.68, (Aim("☆", "Last 25 rounds", "17/25"), Aim("★", "Split", "2/2"))
)


def views():
    session = sit("T T 6 9")
    new = PanelView(
        idle=COACH_AT_REST[session.options.coach], rules=session.profile.rules, limits=session.casino.limits
    )
    session.deal([1000])
    advice = session.coach.advise(session.casino.open_round.decision)
    session.play(advice.best)
    play_at_random(session, Random(2), 30)
    session.coach.grade_all()
    veteran = new._replace(
        last_rounds=session.recorder.last_rounds(12),
        today=today(session.profile, 33),
        records=records.up_to_date(session.profile.database),
    )
    return [
        new,
        new._replace(progress=STOP),
        veteran,
        veteran._replace(advice=advice, side_bet_edges=(("pairs", 0.0611), ("21+3", -0.004))),
        veteran._replace(advice=advice, played=advice.best, progress=STOP, call_out=CallOut("Cool head", "Ten.")),
    ]


def drawn(view, height):
    canvas = Canvas(32, height, Look(), Look().panel)
    draw_panel(canvas, view)
    return ["".join(row).strip() for row in canvas.chars]


@pytest.mark.slow
def test_the_panel_is_never_mostly_empty():
    for view in views():
        for height in range(22, 54):
            rows = drawn(view, height)
            assert sum(map(bool, rows)) >= 0.6 * height, "\n".join(rows)


def test_the_figures_stay_put_as_advice_comes_and_goes():
    view = views()[3]
    assert drawn(view, 43)[20:] == drawn(view._replace(advice=None), 43)[20:]
    assert all(words in " ".join(drawn(view, 43)) for words in ("house +6.11%", "you +0.40%", "favours you on 21+3"))


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_praise_follows_the_result(size):
    async with table("A 5 6 T 4 K", size=size) as game:
        await game.press("space d")
        game.shows("You win $20.  Sharp double: that one is easy to miss.")


def about_to_set_a_record():
    session = sit("T K 9 9 Q J 8 8 J Q 7 7 " * 7 + "T T T 9 T T 9 9", rules="8D", speed="off")
    for _ in range(21):
        session.deal([1000])
        play(session, "s")
    return session


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_a_record_is_called_out_once(size):
    async with table(session=about_to_set_a_record(), size=size) as game:
        await game.press("space")
        game.hides("biggest win")
        await game.press("s")
        game.shows("You win $10.", "Your biggest win yet: $10.")
        await game.press("space s")
        game.hides("biggest win")


@pytest.mark.slow
async def test_a_challenges_table_shows_nothing_of_free_play():
    session = about_to_set_a_record()
    async with table(session=session, size=(160, 45)) as game:
        await game.screen.app.push_screen(TableScreen(go_out(session, VENUE, seed=1, cards="T T T 9")))
        await game.press("space s")
        game.shows("LAST ROUNDS", "20 v 19")
        game.hides("TODAY", "RECORDS", "biggest win", "19 v 19")
