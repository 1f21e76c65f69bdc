"""The hands that each stop is arranged to deal. The easiest to recognise come first, and open the visit."""

from blackjack_tui.modes.tour.arranging import BLACKJACK, ArrangedHands

HARD = (
    ArrangedHands(3, "H13 H14 H15 H16", "23456", "Against a weak card, let the dealer risk the bust."),
    ArrangedHands(3, "H12 H13 H14 H15 H16", "789T", "Against 7 or more she seldom busts, so draw."),
    ArrangedHands(2, "H11", "23456789", "No card can bust 11, and every ten makes it 21."),
    ArrangedHands(1, "H10", "3456789", "10 against a lower card is worth a second bet."),
    ArrangedHands(1, "H9", "3456", "9 doubles only against her weakest cards."),
    ArrangedHands(1, "H17 H18", "89T", "Hard 17 or more stands, however strong she looks."),
    ArrangedHands(1, "H12", "23", "12 is the odd one out: it hits against a 2 or a 3."),
)
SOFT = (
    ArrangedHands(4, "S13 S14 S15 S16 S17", "789", "One card cannot bust a soft hand, so it is free."),
    ArrangedHands(3, "S13 S14 S15 S16 S17", "56", "She busts most from a 5 or a 6, and you cannot."),
    ArrangedHands(1, "S17", "34", "17 beats nothing that she stands on. Improve it."),
    ArrangedHands(2, "S18", "3456", "Even soft 18 doubles against a weak card."),
    ArrangedHands(1, "S18", "78", "Against 7 or 8, 18 is good enough."),
    ArrangedHands(2, "S18", "9T", "18 is behind a 9 or a 10, and the draw is free."),
    ArrangedHands(1, "S19 S20", "2345", "Soft 19 and 20 are made hands. Leave them be."),
)
PAIRS = (
    ArrangedHands(2, "P8", "56789", "16 is the worst hand there is. Two 8s start afresh."),
    ArrangedHands(2, "PA", "456789", "Two elevens are far better than one soft 12."),
    ArrangedHands(2, "PT", "456", "20 wins about 4 times in 5 here. Never break it up."),
    ArrangedHands(1, "P5", "45678", "Two 5s are a 10, and 10 is for doubling."),
    ArrangedHands(3, "P2 P3 P6 P7", "3456", "She is weak, so two hands are better than one."),
    ArrangedHands(2, "P2 P3 P4 P6 P7", "89", "Against a strong card, one poor hand is enough."),
    ArrangedHands(1, "P9", "5689", "18 is good, but two 9s do better here."),
    ArrangedHands(1, "P9", "7", "Your 18 already beats her likely 17."),
)
SIX_TO_FIVE = (
    ArrangedHands(4, BLACKJACK, "23456789"),
    ArrangedHands(3, "H19 PT", "A"),
    ArrangedHands(3, "H8 H13 H15 H17", "A"),
)
NO_HOLE_CARD = (
    ArrangedHands(4, "H11", "TA", "Her blackjack is still to come, and would take both bets."),
    ArrangedHands(3, "P8", "TA", "Split here, and her blackjack would take two bets."),
    ArrangedHands(1, "PA", "A", "Even Aces stay together against her Ace."),
    ArrangedHands(1, "PA", "T", "The one exception: Aces still split against a 10."),
    ArrangedHands(3, "H11 P8", "6789", "She cannot make blackjack from that, so bet as usual."),
    ArrangedHands(1, "H10", "T", "Keep to one bet while she may yet have blackjack."),
)
SURRENDER = (
    ArrangedHands(2, "H16", "T", "Played on, 16 loses more than half its bet here."),
    ArrangedHands(3, "H16", "9A", "16 gives up against 9, 10 and Ace."),
    ArrangedHands(3, "H15", "T", "15 gives up against a 10, and against nothing else."),
    ArrangedHands(2, "H15 H16", "78", "Bad, but not bad enough to give up half."),
    ArrangedHands(1, "H15", "9", "Close, but 15 fights on against a 9."),
    ArrangedHands(2, "H13 H14", "9T", "14 or less has enough room to draw."),
    ArrangedHands(1, "P8", "9T", "Two 8s are not just any 16: split them."),
)
TWO_DECKS = (
    ArrangedHands(3, "H9", "2", "With your small cards gone, a ten is likelier."),
    ArrangedHands(3, "H11", "A", "From two decks, 11 doubles against anything."),
    ArrangedHands(2, "P6", "7", "From two decks, 6s split against a 7 too."),
    ArrangedHands(2, "P7", "8", "From two decks, 7s split against an 8 too."),
    ArrangedHands(2, "H8", "56", "Bolder, but not that bold: 8 still only hits."),
    ArrangedHands(1, "H9", "78", "9 still only hits against a strong card."),
    ArrangedHands(1, "P6 P7", "9", "Against a 9, small pairs stay together."),
)
