"""Run by test_new_variation.py, in its copy of the project."""

from backbone import Game, solve
from backbone.coach.worker.client import Coach
from backbone.engine import CATALOGUE
from backbone.wording import game_name, using_language
from tests.support.calling import Caller

ID = "tiny-fort"


def test_it_plays_once_added(tmp_path):
    coach = Coach()
    try:
        caller = Caller(tmp_path, coach)
        (entry,) = (each for each in caller("catalogue") if each["id"] == ID)
        assert entry["odds"]["solver"]["deals"] == 2
        assert caller("deal", game=ID, level="easy")["table"]["level"] == "easy"
        table = caller("deal", game="Tiny Fort", level="daily")["table"]
        line = solve(Game.deal(ID, table["deal"]).position, nodes=100_000).moves
        assert caller.play(table, *line)["state"] == "won"
        assert caller("calendar", game=ID)["streak"] == 1
    finally:
        coach.close()
    with using_language("de"):
        assert game_name(CATALOGUE[ID]) == "Kleines Fort"
