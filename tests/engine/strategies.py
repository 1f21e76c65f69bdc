from hypothesis import strategies as st

from blackjack_tui.engine.rules import TOKENS, Rules


@st.composite
def any_rules(draw, **fixed):
    values = {field: draw(st.sampled_from(list(tokens.values()))) for field, tokens in TOKENS.items()}
    values["pitch"] &= fixed.get("decks", values["decks"]) <= 2
    values["surrender"] = draw(st.sampled_from(["NS", "LS"] if values["peek"] else ["NS", "ES10", "ES"]))
    return Rules(**values | fixed)
