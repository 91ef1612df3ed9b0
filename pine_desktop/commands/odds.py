"""`pine-desktop odds`: the exact chance of each tier."""

from pine_desktop.rules.dice.contest import Contest, percent


def run(contest: Contest) -> None:
    for tier, chance in contest.odds().items():
        print(tier, chance, percent(chance))
