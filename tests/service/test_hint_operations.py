"""Hints, comparisons and shown wins, as the page asks for them."""

import pytest

from backbone import Game, analyse, fair_move, hint
from backbone.coach.worker import tasks
from backbone.players.fair import Judgement
from backbone.service.operations import coaching
from backbone.wording.speech import plain
from tests.support.pinned import lost_game, thrown_game
from tools.harness.client import Failed
from tools.harness.wins import won_game


def words(speech):
    return " ".join(plain(paragraph["spans"]) for paragraph in speech["paragraphs"])


def test_a_hint_names_only_cards_that_lie_face_up(caller):
    game, named = won_game("fort"), 0
    table = caller.load(game.up_to(game.move_count - 1).to_record())
    for count in range(100, game.move_count - 1, 20):
        answer = caller.on(table, "hint", count=count)
        piles = caller.on(table, "look", count=count)["view"]["piles"]
        assert set(answer["speech"]["cards"]) <= {id for pile in piles for id, _ in pile["cards"]}
        assert answer["move"] == str(hint(game.up_to(count)).move)
        named += len(answer["speech"]["cards"])
    assert named


def test_the_coach_thinks_ahead_once_it_has_helped(caller, coach, monkeypatch):
    table, asked, ask = caller.deal("fort", 5), [], coach.ask

    def spy(topic, task, **details):
        answer = ask(topic, task, **details)
        asked.extend([answer] * (task == "think ahead"))
        return answer

    monkeypatch.setattr(coach, "ask", spy)
    table = caller.play(table, "draw")
    assert not asked
    caller.play(table, caller.on(table, "hint")["move"])
    assert [answer.result(60) for answer in asked] == [{}]


def test_comparing_moves_is_help(caller):
    table = caller.deal("fort", 5)
    compared = [each["move"] for each in caller.on(table, "compare")]
    assert compared == [str(each.move) for each in analyse(Game.deal("fort", 5), memory=False)]
    assert caller.play(table, "draw")["helped"]


def test_moves_that_change_nothing_are_not_compared_and_a_foundations_card_is_called_so(caller):
    game = Game.deal("backbone-one-pass", 7017)
    for _ in range(14):
        game.play(fair_move(game))
    places = {it["move"]: it["place"] for it in caller.on(caller.load(game), "compare")}
    idle = [it for it in game.legal_moves() if game.position.play(it).key() == game.position.key()]
    assert idle and set(places) == {str(it) for it in game.legal_moves() if it not in idle}
    taken_back = [place for move, place in places.items() if move.startswith("f")]
    assert taken_back and all(place.startswith("from a foundation") for place in taken_back)


def test_after_a_rescue_the_losing_move_is_marked_and_not_advised(caller):
    game, last_winnable = thrown_game()
    table = caller.on(caller.load(game.to_record()), "rescue")["table"]
    losing = str(game.moves[last_winnable])
    assert caller.on(table, "hint")["move"] not in (losing, None)
    assert [each["move"] for each in caller.on(table, "compare") if each["is_lost"]] == [losing]


def test_a_hint_says_that_the_fair_players_own_move_was_proved_to_lose(caller, monkeypatch):
    own = hint(Game.deal("fort", 1)).move
    monkeypatch.setattr(coaching, "losing_moves", lambda *_: [own])
    answer = caller.on(caller.deal("fort", 1), "hint")
    assert answer["move"] not in (str(own), None)
    assert "that was proved to lose." in words(answer["speech"])


def test_any_legal_move_can_be_questioned_and_that_is_help(caller):
    game = lost_game("direction")
    losing = str(game.moves[-1])
    game.undo()
    table = caller.load(game.to_record())
    advised = caller.on(table, "hint")
    answers = {str(it): caller.on(table, "why_not", move=str(it)) for it in game.legal_moves()}
    assert (answers[advised["move"]]["verdict"], answers[losing]["verdict"]) == ("hint", "worse")
    assert all(each["speech"]["line"] for each in (advised, *answers.values()))
    assert all(
        ("worse" in words(it["speech"])) == (it["verdict"] == "worse") for it in answers.values()
    )
    assert not (advised["needs_memory"] or advised["hopeless"])
    with pytest.raises(Failed, match="refusal"):
        caller.on(table, "why_not", move="b-h1")
    told = []
    for move in (losing, None):
        table = caller.play(table, move or told[0]["move"])
        told += [caller.on(table, "hint"), caller.on(table, "hint")]
    assert all(each["hopeless"] for each in told)
    assert ["new deal" in words(each["speech"]) for each in told] == [True, True, False, False]
    table = caller.deal("fort", 5)
    caller.on(table, "why_not", move="draw")
    assert caller.play(table, "draw")["helped"]


def test_asking_about_the_coachs_own_move_gives_the_hints_reason(caller):
    table = caller.deal("fort", 5)
    for _ in range(12):
        advised = caller.on(table, "hint")
        answer = caller.on(table, "why_not", move=advised["move"])
        assert words(answer["speech"]) == words(advised["speech"])
        table = caller.play(table, advised["move"])


def test_a_shown_win_explains_its_real_decisions(caller):
    game = Game.deal("fort", won_game("fort").deal_number)
    answer = caller.on(caller.deal("fort", game.deal_number), "winning_line")
    assert [step["move"] for step in answer["steps"]] == answer["moves"]
    explained = []
    for step in answer["steps"]:
        scores = any(m.source == "w" and m.target[0] == "f" for m in game.legal_moves())
        assert step["routine"] == ("-" not in step["move"] and not scores)
        if len(game.legal_moves()) > 1:
            explained.append(any(it["role"] != "action" for it in step["speech"]["paragraphs"]))
        game.play(step["move"])
    assert game.is_won
    assert sum(explained) >= 0.95 * len(explained)


def test_a_chance_that_drifts_about_the_limit_is_called_lost_once_and_its_rise_is_told(
    caller, monkeypatch
):
    async def ask_here(service, request, task, avoid):
        return tasks._hint(None, game.to_record())

    monkeypatch.setattr(coaching, "ask_coach", ask_here)
    game, table, told = Game.deal("fort", 5), caller.deal("fort", 5), []
    phrases = ("is slim", "new deal", "still slim", "still as good", "has risen")
    for chance in (0.03, 0.01, 0.025, 0.01, 0.3, 0.3):
        monkeypatch.setattr(Judgement, "chance", chance)
        text = words(caller.on(table, "hint")["speech"])
        assert words(caller.on(table, "hint")["speech"]) == text  # a second tap
        told.append([it for it in phrases if it in text])
        game.play("draw")
        table = caller.play(table, "draw")
    assert told == [*([it] for it in phrases), []]
    for _ in range(2):
        table = caller.act(table, "undo")
        game.undo()
    assert "has risen" in words(caller.on(table, "hint")["speech"])
