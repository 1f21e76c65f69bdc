"""`--date`: which day's daily twenty to open."""

from datetime import date

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.modes.daily.diary import Daily
from blackjack_tui.profile.profile import Profile
from blackjack_tui.reading.dates import parse_day


def read_date_flag(profile: Profile, typed: str) -> date:
    daily = Daily(profile)
    try:
        day = parse_day(typed, daily.today)
        daily.check(day)
    except BlackjackError as error:
        raise BlackjackError(f"--date: {error}") from None
    return day
