"""Check the reviews and hints of many careless games, and print some to read."""

import argparse
import sys
import traceback
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import msgspec

from backbone.coach.review.finding import review
from backbone.coach.review.mistakes import Findings
from backbone.engine import CATALOGUE
from backbone.wording.speech import plain
from tools.checks.coach.games import careless_game, check_game

# Each family has an equal share of the games, which its variations take in turn.
_FAMILIES = defaultdict(list)
for variant in CATALOGUE.values():
    _FAMILIES[variant.family].append(variant.id)


def games(count, first_deal):
    families = list(_FAMILIES.values())
    for number in range(count):
        deal, variations = number // len(families), families[number % len(families)]
        yield careless_game(variations[deal % len(variations)], first_deal + deal)


def reviewed(game, seconds, cache):
    """A review's findings take the time, so they can be kept while the wording is worked on."""
    path = cache and cache / f"{game.id}-{game.deal_number}.json"
    if path and path.exists():
        return msgspec.json.decode(path.read_bytes(), type=Findings)
    found = review(game, seconds)
    if path:
        cache.mkdir(parents=True, exist_ok=True)
        path.write_bytes(msgspec.json.encode(found))
    return found


def show(checked, languages):
    print(f"\n{checked.where} ({checked.topic})")
    for speech in (getattr(checked, language) for language in languages):
        print(">", plain(speech["line"]))
        print(" ", " | ".join(plain(paragraph["spans"]) for paragraph in speech["paragraphs"]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--first-deal", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=1.5, help="for each review")
    parser.add_argument("--stretches", type=int, default=2, help="of hints, in each game")
    parser.add_argument("--hints", type=int, default=8, help="the most that a stretch follows")
    parser.add_argument("--cache", type=Path, help="a folder in which to keep the reviews")
    parser.add_argument("--read", type=int, default=0, help="print this many of each topic")
    arguments = parser.parse_args()
    passed, failures = defaultdict(list), 0
    for game in games(arguments.games, arguments.first_deal):
        try:
            found = reviewed(game, arguments.seconds, arguments.cache)
            for checked in check_game(game, found, arguments.stretches, arguments.hints):
                passed[checked.topic].append(checked)
        except Exception:
            failures += 1
            traceback.print_exc()
    for topic, answers in passed.items():
        for checked in Random(0).sample(answers, min(arguments.read, len(answers))):
            show(checked, ("english", "german"))
        kinds = Counter(kind for checked in answers for kind in checked.kinds)
        shares = ", ".join(f"{kind} {count}" for kind, count in kinds.most_common())
        print(f"\n{topic}: {len(answers):,} checked. {shares}")
    print(f"\n{failures} of {arguments.games} games had a false claim.")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
