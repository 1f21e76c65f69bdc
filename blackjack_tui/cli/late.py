"""What the command line imports only when it is called for, so that no command waits for another's libraries."""

from blackjack_tui.lazy import lazy_function

play = lazy_function("blackjack_tui.cli.play", "play")
play_plain = lazy_function("blackjack_tui.cli.plain", "play_plain")
play_climb = lazy_function("blackjack_tui.cli.plain_climb", "play_climb")
play_full_screen = lazy_function("blackjack_tui.tui.launch", "play_full_screen")
read_date_flag = lazy_function("blackjack_tui.cli.date_flag", "read_date_flag")
numbered_route = lazy_function("blackjack_tui.modes.climb.reading", "numbered_route")
parse_side_bet = lazy_function("blackjack_tui.reading.side_bets", "parse_side_bet")
show_figures = lazy_function("blackjack_tui.cli.views", "show_figures")

score = lazy_function("blackjack_tui.cli.ask_cards", "score")
count = lazy_function("blackjack_tui.cli.ask_cards", "count")
advise = lazy_function("blackjack_tui.cli.ask_advice", "advise")
edge = lazy_function("blackjack_tui.cli.ask_odds", "edge")
climb_edge = lazy_function("blackjack_tui.cli.ask_climb", "climb_edge")
side_bet = lazy_function("blackjack_tui.cli.ask_odds", "side_bet")
indices = lazy_function("blackjack_tui.cli.ask_odds", "indices")
strategy_chart = lazy_function("blackjack_tui.cli.ask_chart", "strategy_chart")
read_chart_flags = lazy_function("blackjack_tui.cli.card_indices", "read_chart_flags")
plan = lazy_function("blackjack_tui.cli.ask_plan", "plan")
rounds = lazy_function("blackjack_tui.cli.ask_saved", "rounds")
stats = lazy_function("blackjack_tui.cli.ask_saved", "stats")
