"""The hands that each stop is arranged to deal. The easiest to recognise come first, and open the visit."""

from blackjack_tui.modes.tour.arranging import BLACKJACK, Hands

HARD = (
    Hands(3, "H13 H14 H15 H16", "23456", "Against a weak card, let the dealer risk the bust."),
    Hands(3, "H12 H13 H14 H15 H16", "789T", "Against 7 or more she seldom busts, so draw."),
    Hands(2, "H11", "23456789", "No card can bust 11, and every ten makes it 21."),
    Hands(1, "H10", "3456789", "10 against a lower card is worth a second bet."),
    Hands(1, "H9", "3456", "9 doubles only against her weakest cards."),
    Hands(1, "H17 H18", "89T", "Hard 17 or more stands, however strong she looks."),
    Hands(1, "H12", "23", "12 is the odd one out: it hits against a 2 or a 3."),
)
SOFT = (
    Hands(4, "S13 S14 S15 S16 S17", "789", "One card cannot bust a soft hand, so it is free."),
    Hands(3, "S13 S14 S15 S16 S17", "56", "She busts most from a 5 or a 6, and you cannot."),
    Hands(1, "S17", "34", "17 beats nothing that she stands on. Improve it."),
    Hands(2, "S18", "3456", "Even soft 18 doubles against a weak card."),
    Hands(1, "S18", "78", "Against 7 or 8, 18 is good enough."),
    Hands(2, "S18", "9T", "18 is behind a 9 or a 10, and the draw is free."),
    Hands(1, "S19 S20", "2345", "Soft 19 and 20 are made hands. Leave them be."),
)
PAIRS = (
    Hands(2, "P8", "56789", "16 is the worst hand there is. Two 8s start afresh."),
    Hands(2, "PA", "456789", "Two elevens are far better than one soft 12."),
    Hands(2, "PT", "456", "20 wins about 4 times in 5 here. Never break it up."),
    Hands(1, "P5", "45678", "Two 5s are a 10, and 10 is for doubling."),
    Hands(3, "P2 P3 P6 P7", "3456", "She is weak, so two hands are better than one."),
    Hands(2, "P2 P3 P4 P6 P7", "89", "Against a strong card, one poor hand is enough."),
    Hands(1, "P9", "5689", "18 is good, but two 9s do better here."),
    Hands(1, "P9", "7", "Your 18 already beats her likely 17."),
)
SIX_TO_FIVE = (
    Hands(4, BLACKJACK, "23456789"),
    Hands(3, "H19 PT", "A"),
    Hands(3, "H8 H13 H15 H17", "A"),
)
NO_HOLE_CARD = (
    Hands(4, "H11", "TA", "Her blackjack is still to come, and would take both bets."),
    Hands(3, "P8", "TA", "Split here, and her blackjack would take two bets."),
    Hands(1, "PA", "A", "Even Aces stay together against her Ace."),
    Hands(1, "PA", "T", "The one exception: Aces still split against a 10."),
    Hands(3, "H11 P8", "6789", "She cannot make blackjack from that, so bet as usual."),
    Hands(1, "H10", "T", "Keep to one bet while she may yet have blackjack."),
)
SURRENDER = (
    Hands(2, "H16", "T", "Played on, 16 loses more than half its bet here."),
    Hands(3, "H16", "9A", "16 gives up against 9, 10 and Ace."),
    Hands(3, "H15", "T", "15 gives up against a 10, and against nothing else."),
    Hands(2, "H15 H16", "78", "Bad, but not bad enough to give up half."),
    Hands(1, "H15", "9", "Close, but 15 fights on against a 9."),
    Hands(2, "H13 H14", "9T", "14 or less has enough room to draw."),
    Hands(1, "P8", "9T", "Two 8s are not just any 16: split them."),
)
TWO_DECKS = (
    Hands(3, "H9", "2", "With your small cards gone, a ten is likelier."),
    Hands(3, "H11", "A", "From two decks, 11 doubles against anything."),
    Hands(2, "P6", "7", "From two decks, 6s split against a 7 too."),
    Hands(2, "P7", "8", "From two decks, 7s split against an 8 too."),
    Hands(2, "H8", "56", "Bolder, but not that bold: 8 still only hits."),
    Hands(1, "H9", "78", "9 still only hits against a strong card."),
    Hands(1, "P6 P7", "9", "Against a 9, small pairs stay together."),
)
