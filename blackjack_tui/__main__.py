from blackjack_tui.cli.main import main

main(prog_name="blackjack-tui")
