"""What a check-out's result says."""

from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.check_out.marking import (
    MOST_COST,
    SLOW_BET_SECONDS,
    SLOW_PLAY_SECONDS,
    CheckOutReport,
    Sheet,
    Skill,
)

TESTED = {
    Skill.COUNT: "asked now and then, and as each shoe ends",
    Skill.BETS: "by your ramp, to within half a deck",
    Skill.PLAYS: "by the chart for this table",
    Skill.INDICES: "where your own indices change the play",
}
_PRACTICE = {
    Skill.COUNT: "Keeping the running count",
    Skill.BETS: "Betting by your ramp",
    Skill.PLAYS: "Basic strategy",
    Skill.INDICES: "Your index plays",
}


def verdict_in_words(ready: bool) -> str:
    return "ready" if ready else "not yet"


def reason(result: CheckOutReport) -> str:
    marks = result.marks.values()
    if result.cost is None:
        return "This plan is not shown to win, however well it is played."
    if missed := [mark.skill.value for mark in marks if mark.shortfall > 0]:
        return f"Below the mark: {', '.join(missed)}."
    if not all(mark.passed for mark in marks):
        return "The count never rose, so your bets went untested."
    if not result.ready:
        return "Every mark is met, but the errors cost too much."
    return "Your count, bets and plays hold together."


def cost_in_words(result: CheckOutReport) -> str:
    win = f"{dollars(result.win_per_hour_cents, signed=True)} an hour"
    if result.cost is None:
        return f"Even without an error the plan makes about {win}: there is no sure win to lose."
    if not result.cost:
        return f"Errors would cost none of the plan's win of {win}."
    share = "all" if result.cost >= 1 else "under 1%" if result.cost < 0.01 else f"about {result.cost:.0%}"
    return f"Your errors would cost {share} of the plan's win of {win}. The mark is {MOST_COST:.0%} or less."


def next_step(result: CheckOutReport) -> tuple[str, str]:
    """A heading, and the evidence for it."""
    if result.cost is None:
        return "A plan that wins", "Try a wider ramp, sitting out or a better table in Plan."
    if skill := result.to_practise:
        return _PRACTICE[skill], _worst_slip(result.sheet, skill)
    if not result.ready:
        return "Another check-out", "Nothing went wrong, but these shoes never called for a raise."
    if result.sheet.slow_bets or result.sheet.slow_plays:
        return "Speed", "Nothing went wrong, but a long pause draws the eye."
    return "Keeping it up", "Nothing went wrong. A few minutes of drills a day will keep it so."


def pace_in_words(sheet: Sheet) -> str:
    slow = [
        f"{counted(number, noun)} took over {seconds} seconds"
        for number, noun, seconds in (
            (sheet.slow_bets, "bet", SLOW_BET_SECONDS),
            (sheet.slow_plays, "play", SLOW_PLAY_SECONDS),
        )
        if number
    ]
    breaks = f" You took {counted(sheet.breaks, 'break')}." if sheet.breaks else ""
    return f"{', and '.join(slow) or 'You kept up with the dealer'}.{breaks}"


def _worst_slip(sheet: Sheet, skill: Skill) -> str:
    if skill is Skill.COUNT:
        answer = max((each for each in sheet.answers if not each.right), key=lambda each: abs(each.said - each.running))
        return f"You said {signed(answer.said)} when the count was {signed(answer.running)}."
    if skill is Skill.BETS:
        bet = max(
            (each for each in sheet.bets if not each.right), key=lambda each: abs(each.bet_cents - each.called_cents)
        )
        did = f"bet {dollars(bet.bet_cents)}" if bet.bet_cents else "sat out"
        called = dollars(bet.called_cents) if bet.called_cents else "sitting out"
        return f"At {signed(bet.reading)} you {did}, where your ramp called for {called}."
    slips = (play for play in sheet.plays if not play.right and play.by_index == (skill is Skill.INDICES))
    return max(slips, key=lambda play: play.cost).correction
