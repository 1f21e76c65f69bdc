"""What the player's ramp wins and risks."""

from functools import partial

from textual import work
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from blackjack_tui.lazy import lazy_function
from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.strategy.playable import why_unplayable
from blackjack_tui.strategy.uncounted import why_no
from blackjack_tui.tui.background import in_background

PRECISION = 20_000_000  # rounds played out
_forecast = lazy_function("blackjack_tui.planning.forecast", "forecast")  # so that Options opens without the planner


class RampForecast(Static):
    """A line with the win and risk of the ramp, shown only while it has `options`."""

    options: var[Options | None] = var(None, init=False)

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile

    def watch_options(self, options: Options | None) -> None:
        self.display = options is not None
        self.workers.cancel_node(self)
        if options and (reason := _why_no_forecast(options)):
            self._say(reason, "$faint")
        elif options:
            self._say("Working out its win and risk…", "$faint")
            self.work_out()

    @work
    async def work_out(self) -> None:
        self._say(await in_background(partial(_forecast, self.profile, PRECISION)), "$foreground")

    def _say(self, words: str, colour: str) -> None:
        self.update(Content.assemble(("This ramp  ", "bold $accent"), (words, colour)))


def _why_no_forecast(options: Options) -> str | None:
    rules = options.rules
    if reason := why_no("win or risk", rules, "Choose an ordinary table under Rules."):
        return reason
    others = rules.others_seated(options.others)
    return why_unplayable(options.ramp(rules.decks), rules, options.counting, others, add_others="Other players")
