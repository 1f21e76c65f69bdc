"""`advise --after-split`."""

import pytest

from tests.helpers import asked, run


@pytest.mark.parametrize(
    ("hand", "rules", "plays"),
    [
        ("8 3 v 6", "6D DAS LS", ["hit", "stand", "double"]),
        ("8 3 v 6", "6D NDAS LS", ["hit", "stand"]),
        ("8 8 v 6", "6D DAS LS", ["hit", "stand", "double", "split"]),
        ("A A v 6", "6D RSA", ["stand", "split"]),
        ("7 A v 6", "6D NDAS", ["hit", "stand"]),
    ],
)
def test_a_split_hand_has_the_plays_that_the_rules_leave_it(hand, rules, plays):
    assert list(asked("advise", hand, "--after-split", "--rules", rules)["ev"]) == plays


@pytest.mark.parametrize(
    ("hand", "rules", "cause"),
    [
        ("A 7 v 6", "strip", "only one card"),
        ("A 2 3 v 6", "strip", "only one card"),
        ("K A v 6", "strip", "21 stands"),
        ("2 2 2 v 2", "1D", "no other 2"),
    ],
)
def test_what_a_split_hand_cannot_be_is_refused(hand, rules, cause):
    assert cause in " ".join(run("advise", hand, "--after-split", "--rules", rules).stderr.split())
