from blackjack_tui.modes.check_out.mode import begin_check_out
from blackjack_tui.modes.tour.mode import open_visit
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.profile.seeds import new_seed
from tests.helpers import sit


def test_a_given_seed_always_leads_to_the_same_visit_and_check_out():
    home = sit(seed=7)
    assert (open_visit(Tour(home.profile), STOPS[0]).mode.log.seed, begin_check_out(home.profile).mode.log.seed) == (
        9284205754433,
        15343261936903,
    )


def test_without_one_each_is_new():
    assert new_seed() != new_seed()
