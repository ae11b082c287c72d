import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest

from backbone import Game
from backbone.hosts.server.addresses import USUAL_PORT
from tools.harness.server import until
from tools.harness.wins import won_game


def test_a_move_and_a_win_survive_a_kill(start_server):
    server, win = start_server(), won_game("very-well")
    server.play(server.deal(win.id, win.deal_number), *win.moves)
    server.kill()
    server.start()
    assert server.figures("very-well")["won_unaided"] == 1
    table = server.play(server.deal("braid", 7), "draw", "draw")
    server.act(table, "undo", seconds=33)
    server.kill()
    server.start()
    back = server("open_link")["table"]
    assert (back["deal"], back["move_count"], back["can_redo"]) == ("7", 1, True)
    assert back["seconds"] == 33


def test_two_copies_racing_with_one_request_make_the_move_once(start_server):
    copies = [start_server(), start_server()]
    table = copies[0].deal("braid", 7)
    with ThreadPoolExecutor(4) as pool:
        for _ in range(20):
            sent = [pool.submit(copy.play, table, "draw") for copy in copies * 2]
            assert [each.exception().kind for each in sent if each.exception()] == ["stale"] * 3
            (table,) = (each.result() for each in sent if not each.exception())
    assert copies[1]("open_link")["table"]["move_count"] == 20


def test_it_listens_on_loopback_at_a_free_port_and_stops_cleanly(start_server):
    with closing(socket.socket()) as squatter:
        with suppress(OSError):  # already taken does just as well
            squatter.bind(("127.0.0.1", USUAL_PORT))
            squatter.listen()
        server = start_server(port=None)
    server("open_link")
    assert server.port != USUAL_PORT
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
    (worker,) = until(server.workers)
    assert "Traceback" not in server.stop()
    assert (server.process.returncode, worker.is_running()) == (0, False)


def test_ctrl_c_while_it_starts_stops_it_cleanly(start_server):
    server = start_server()
    assert "Traceback" not in server.stop()
    assert server.process.returncode == 0


@pytest.mark.parametrize("game_id", ["backbone", "casket", "well"])
def test_nothing_sent_depends_on_the_hidden_cards(server, game_id):
    dealt = Game.deal(game_id, 4)
    position, pack = dealt.position, list(dealt.pack)
    hidden = [
        card.serial
        for name, pile in position.piles.items()
        for card in pile[: position.hidden_count(name)]
    ]
    for here, there in zip(hidden, reversed(hidden), strict=True):
        pack[here] = dealt.pack[there]
    tables = [server.load(Game.from_pack(game_id, each)) for each in (dealt.pack, pack)]
    assert json.dumps(tables[0] | {"id": 0}) == json.dumps(tables[1] | {"id": 0})


def test_a_link_resumes_its_deal_only_while_that_is_the_game_in_progress(server):
    table = server.play(server.deal("braid", 7, redeals=1), "draw")
    same = server("open_game", game="Der Zopf", deal="#7", options={"redeals": "1"})["table"]
    assert (same["id"], same["move_count"]) == (table["id"], 1)
    other = server("open_game", game="braid", deal="7")["table"]
    assert (other["options"], other["move_count"]) == ({}, 0)
    assert server.resume(table)["move_count"] == 1


def test_automatic_play_is_one_undo_step_with_its_move(server):
    server.choose(auto_play=True)
    game = won_game("backbone")
    table = server.load(game.up_to(game.move_count - 3))
    after = server.play(table, game.moves[-3])
    assert after["state"] == "won"
    assert server.act(after, "undo")["piles"] == table["piles"]


def test_a_file_of_the_page_has_its_type_and_is_sent_only_if_the_browser_lacks_it(server):
    first = server.http.get("/static/js/main.js")
    assert first.headers["content-type"].startswith("text/javascript")
    held = {"If-None-Match": first.headers["etag"]}
    assert server.http.get("/static/js/main.js", headers=held).status_code == 304
    assert server.http.get("/static/js/app.js", headers=held).status_code == 200
    assert server.http.get("/static/languages/index.json").json()["de"] == "Deutsch"
