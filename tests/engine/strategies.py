from hypothesis import strategies as st

from blackjack_tui.engine.rulebook import RULEBOOK
from blackjack_tui.engine.rules import Rules

NO_HOUSE_RULES = {field: rule.choices[0].value for field, rule in RULEBOOK.items() if rule.house_rule}


@st.composite
def any_rules(draw, **fixed):
    values = {field: draw(st.sampled_from(rule.choices)).value for field, rule in RULEBOOK.items()}
    values["pitch"] &= fixed.get("decks", values["decks"]) <= 2
    values["surrender"] = draw(st.sampled_from(["NS", "LS"] if values["peek"] else ["NS", "ES10", "ES"]))
    values["original_bets_only"] &= not fixed.get("peek", values["peek"])
    return Rules(**values | fixed)
