"""What a check-out's result says."""

from blackjack_tui.engine.counting import System, signed
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.check_out.marking import (
    MOST_COST,
    SLOW_BET_SECONDS,
    SLOW_PLAY_SECONDS,
    CheckOutReport,
    MarkedBet,
    Sheet,
    Skill,
)
from blackjack_tui.strategy.ramp_calls import RampCall

_PRACTICE = {
    Skill.COUNT: "Keeping the running count",
    Skill.BETS: "Betting by your ramp",
    Skill.PLAYS: "Basic strategy",
    Skill.INDICES: "Your index plays",
}


def how_tested(system: System) -> dict[Skill, str]:
    """How each skill is marked, for a player of this system."""
    return {
        Skill.COUNT: f"{'asked with Aces' if system.counts_aces else 'asked'} now and then, and as each shoe ends",
        Skill.BETS: f"by your ramp, {'to within half a deck' if system.balanced else 'at the running count'}",
        Skill.PLAYS: "by the chart for this table",
        Skill.INDICES: "where your own indices change the play",
    }


def verdict_in_words(ready: bool) -> str:
    return "ready" if ready else "not yet"


def reason(result: CheckOutReport) -> str:
    marks = result.marks.values()
    if result.cost is None:
        return "This plan is not shown to win, however well it is played."
    if missed := [mark.skill.value for mark in marks if mark.shortfall > 0]:
        return f"Below the pass mark: {', '.join(missed)}."
    if not all(mark.passed for mark in marks):
        return "The count never rose, so your bets went untested."
    if not result.ready:
        return "You met every pass mark, but playing like this would cost too much."
    return "Your count, bets and plays hold together."


def cost_in_words(result: CheckOutReport) -> str:
    if result.cost is None:
        hourly = dollars(result.win_per_hour_cents, signed=True)
        return f"Even without an error the plan makes about {hourly} an hour: there is no sure win to lose."
    win = f"the {dollars(result.win_per_hour_cents)} an hour that your plan wins"
    if not result.cost:
        return f"Playing like this would keep all of {win}."
    share = _share_in_words(result.cost)
    return f"Playing like this would cost {share} of {win}. To pass, it must be {MOST_COST:.0%} or less."


def _share_in_words(share: float) -> str:
    if share >= 1:
        return "all"
    return "under 1%" if share < 0.01 else f"about {share:.0%}"


def next_step(result: CheckOutReport) -> tuple[str, str]:
    """What to work on next: a heading, and the evidence for it."""
    if result.cost is None:
        return "A plan that wins", "Try a wider ramp, leaving bad shoes or a better table in Plan."
    if skill := result.to_practise:
        return _PRACTICE[skill], _worst_slip(result.sheet, skill)
    if not result.ready:
        return "Another check-out", "Nothing went wrong, but these shoes never called for a raise."
    if result.sheet.slow_bets or result.sheet.slow_plays:
        return "Speed", "Nothing went wrong, but a long pause draws the eye."
    return "Keeping it up", "Nothing went wrong. A few minutes of drills a day will keep it so."


def pace_in_words(sheet: Sheet) -> str:
    slow = []
    if sheet.slow_bets:
        slow.append(f"{counted(sheet.slow_bets, 'bet')} took over {SLOW_BET_SECONDS} seconds")
    if sheet.slow_plays:
        slow.append(f"{counted(sheet.slow_plays, 'play')} took over {SLOW_PLAY_SECONDS} seconds")
    pace = ", and ".join(slow) if slow else "You kept up with the dealer"
    breaks = f" You took {counted(sheet.breaks, 'break')}." if sheet.breaks else ""
    return f"{pace}.{breaks}"


def _what_was_done(bet: MarkedBet) -> str:
    if not bet.bet_cents:
        return "left the shoe" if bet.left else "sat out"
    return f"bet {dollars(bet.bet_cents)}" + (f" over {bet.boxes} boxes" if bet.boxes > 1 else "")


def _worst_slip(sheet: Sheet, skill: Skill) -> str:
    if skill is Skill.COUNT:
        wrong_answers = [answer for answer in sheet.answers if not answer.right]
        answer = max(wrong_answers, key=lambda answer: abs(answer.said - answer.running))
        if answer.of_aces:
            return f"You said {answer.said:g} when the Aces seen were {answer.running:g}."
        return f"You said {signed(answer.said)} when the count was {signed(answer.running)}."
    if skill is Skill.BETS:
        wrong_bets = [bet for bet in sheet.bets if not bet.right]
        bet = max(wrong_bets, key=lambda bet: abs(bet.bet_cents - bet.called_cents))
        called = RampCall(bet.called_cents // bet.called_boxes, bet.called_boxes, bet.called_to_leave)
        return f"At {signed(bet.reading)} you {_what_was_done(bet)}, where your ramp called for {called}."
    slips = (play for play in sheet.plays if not play.right and play.by_index == (skill is Skill.INDICES))
    return max(slips, key=lambda play: play.cost).correction
