from blackjack_tui.sitting.check_out_outing import CheckOut
from blackjack_tui.sitting.seeds import new_seed
from blackjack_tui.sitting.tour import Tour
from blackjack_tui.training.tour.stops import STOPS
from tests.helpers import sit


def test_a_given_seed_always_leads_to_the_same_visit_and_check_out():
    home = sit(seed=7)
    assert (Tour(home).visit(STOPS[0]).seed, CheckOut.begin(home).seed) == (9284205754433, 15343261936903)


def test_without_one_each_is_new():
    assert new_seed() != new_seed()
