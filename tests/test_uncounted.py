"""A counter's tools work under OBO, D8, D11 and deep cuts, and refuse the other house rules by name."""

import pytest

from blackjack_tui import BlackjackError, Casino, Rules, Strategy
from blackjack_tui.modes.check_out.mode import begin_check_out
from tests.helpers import asked, last_round, run, sit, stand_out
from tests.tui.driver import table

TOKENS = ["CHARLIE5", "PUSH22", "FD", "FS", "NO10", "W21", "DAN", "RESCUE", "BONUS"]
COUNTER = {"count": "request", "count_questions": True, "check_bets": True, "standard": "indices"}


@pytest.mark.parametrize("token", TOKENS)
@pytest.mark.parametrize("command", ["count 5", "indices", "chart --indices 5", "plan"])
def test_a_command_refuses_by_name(command, token):
    result = run(*command.split(), "--rules", f"strip {token}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"under {token}." in result.stderr and "--rules" in result.stderr


def test_a_strategy_takes_no_system_and_gives_no_count():
    for refused in (lambda: Strategy("free-bet", "hi-lo"), lambda: Strategy("free-bet").count(Casino("free-bet"))):
        with pytest.raises(BlackjackError, match="No count under FD, FS and PUSH22"):
            refused()


def test_a_round_has_no_true_count_ramp_or_question():
    session = sit(rules="spanish", **COUNTER)
    for _ in range(7):
        assert session.off_ramp([55_00]) is None
        session.deal([55_00])
        stand_out(session)
        assert session.mode.round_shown(shuffled=False) is None
    assert last_round(session).counted[2:] == (None, None)
    with pytest.raises(BlackjackError, match="No check-out under NO10"):
        begin_check_out(session.profile)


@pytest.mark.slow
async def test_every_screen_refuses_by_name():
    async with table("K 6 6 9 K", rules="1D SP2 FD PUSH22", **COUNTER) as game:
        for keys, words in [
            ("", "No count, ramp or indices under FD and PUSH22."),
            ("space k", "No count, ramp or indices under FD and PUSH22."),
            ("s t 5", "No counting under FD and PUSH22."),
            ("enter 6 enter i", "No index plays under FD and PUSH22."),
            ("escape p", "No plan under FD and PUSH22."),
            ("2 r s", "No plan under FD and PUSH22."),
            ("escape escape v 6", "No counting under FD and PUSH22."),
        ]:
            await game.press(keys)
            game.shows(words)
            game.hides("Running", "Working out")


@pytest.mark.slow
def test_indices_under_original_bets_only_are_those_of_a_dealer_who_peeks():
    def numbers(rules):
        plays = asked("indices", "--rules", rules)["plays"]
        return {(play["hand"], play["up"], play["from"]): play["index"] for play in plays}

    found = numbers("6D S17 D11 DAS SP2 ENHC OBO PEN95")
    assert found == numbers("6D S17 D11 DAS SP2")
    assert {hand for hand, _, play in found if play == "D"} == {"H11"}


def test_the_check_out_is_offered_under_the_rules_that_a_count_holds_for():
    rules = "6D S17 D8 DAS ENHC OBO PEN95"
    assert begin_check_out(sit(rules=rules).profile).casino.rules == Rules.parse(rules)
