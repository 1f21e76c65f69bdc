"""Comparing a survey with the reference figures. The benchmark does it too, at more length."""

import numpy as np

from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.rules import Rules
from blackjack_tui.planning.survey import Table
from blackjack_tui.strategy.published import published_indices
from tests.helpers import reference


def table_of(row):
    rules = Rules.parse(row["rules"])
    indices = published_indices(rules) if row["indices"] == "i18" else None
    return Table(rules, SYSTEMS[row["system"]], int(row["others"]), indices)


def figures(survey, ramp):
    """The win, sd and error of a ramp, worked out apart from the planner's own arithmetic."""
    counts, frequency, edge, variance, _ = np.array(survey.by_count).T
    units = np.full(len(counts), 0.0 if ramp.startswith("out") else 1.0)
    for step in ramp.removeprefix("out").split():
        count, bet = map(int, step.split(":"))
        units[counts >= count] = bet
    win = units @ (frequency * edge)
    sd = np.sqrt(units**2 @ (frequency * (variance + edge**2)) - win**2)
    return win, sd, np.sqrt(units @ np.array(survey.covariance) @ units)


def misses(row, survey):
    """The worst difference of each kind, as a share of its tolerance."""
    win, sd, error = figures(survey, row["ramp"])
    found = {
        "win": abs(win - float(row["win"])) / (4 * np.hypot(error, float(row["win_error"]))),
        "sd": abs(sd / float(row["sd"]) - 1) / 0.02,
    }
    places = {at.count: place for place, at in enumerate(survey.by_count)}
    for known in reference("counts.csv"):
        if table_of(known) == table_of(row):
            place = places[int(known["count"])]
            at = survey.by_count[place]
            combined = np.hypot(survey.covariance[place][place] ** 0.5 / at.frequency, float(known["edge_error"]) / 100)
            for name, miss in (
                ("frequency", abs(at.frequency - float(known["frequency"])) / 0.004),
                ("edge", abs(at.edge - float(known["edge_percent"]) / 100) / (4 * combined)),
                ("variance", abs(at.variance - float(known["variance"])) / 0.03),
            ):
                found[name] = max(miss, found.get(name, 0))
    return found
