"""The four properties of a restore, under random play on three devices whose clocks disagree."""

import random
from collections import Counter
from itertools import accumulate

import pytest

from backbone.store import Games, Help
from tests.store.devices import FINISH_SHOWS, HOUR, LINE, WIN

QUICK_SEEDS = 2
SEEDS = [pytest.param(n, marks=pytest.mark.slow if n >= QUICK_SEEDS else ()) for n in range(30)]
CLOCK_ERRORS = (0, -30 * HOUR, 400 * 24 * HOUR)


class Player:
    """Does something at random on one device. Two with one seed and one history do the same."""

    def __init__(self, device, chance):
        self.device, self.chance, self.table = device, chance, None
        self.may_resume = lambda game: True

    def act(self):
        actions = (
            *(self.play_well, self.play_well, self.play, self.undo) * 3,
            *(self.deal, self.deal, self.resume, self.resume, self.redo, self.try_again),
            *(self.take_help, self.think, self.restart_program, self.guide, self.finish),
        )
        self.chance.choice(actions if self.table else [self.deal])()

    @property
    def game(self):
        return self.device.service.games.get(self.table["id"]).game

    def deal(self):
        deals = [("fort", WIN.deal_number)] * 4 + [("fort", 2), ("braid", 2)]
        self.table = self.device.deal(*self.chance.choice(deals))

    def guide(self):
        if self.chance.random() < 0.3:
            self.table = self.device("start_guided", game="fort")["table"]
            self.table = self.device.on(self.table, "leave_guided")["table"]

    def resume(self):
        if games := [game for game in self.device.history()[:3] if self.may_resume(game)]:
            self.table = self.device.resume(self.chance.choice(games))

    def play(self):
        if moves := self.game.legal_moves():
            seconds = self.table["seconds"] + 1.25
            self.table = self.device.play(self.table, self.chance.choice(moves), seconds=seconds)

    def play_well(self):
        count = self.table["move_count"]
        end = self.chance.choice([count + 9, FINISH_SHOWS, len(LINE)])
        is_on_the_line = [str(move) for move in self.game.moves] == LINE[:count]
        if self.table["deal"] == WIN.deal_number and is_on_the_line and LINE[count:end]:
            self.table = self.device.step(self.table, LINE[count:end], self.table["seconds"] + 20)

    def finish(self):
        if self.table["can_finish"]:
            self.table = self.device.act(self.table, "finish")

    def undo(self):
        self.table = self.device.act(self.table, "undo")

    def redo(self):
        self.table = self.device.act(self.table, "redo")

    def try_again(self):
        count = self.chance.randint(0, self.table["move_count"])
        self.table = self.device.on(self.table, "take_over", count=count)["table"]

    def take_help(self):
        if self.chance.random() < 0.15:
            self.device.help(self.table, Help.HINT)

    def think(self):
        self.device("check_in", id=self.table["id"], seconds=self.table["seconds"] + 7.5)
        self.look()

    def restart_program(self):
        self.device.service.games = Games(self.device.service.database)

    def look(self):
        self.table = self.device("open_link", id=self.table["id"])["table"]


def reachable(device):
    """Every position that the history can show, each named by its deal and the moves to it."""
    return {
        position
        for game in device.history()
        for position in accumulate(
            device.moves(game["id"]), lambda *way: hash(way), initial=(game["game"], game["deal"])
        )
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_restores_lose_no_move_and_give_one_history_in_any_order(new_device, seed):
    chance = random.Random(seed)
    players = [Player(new_device(clock_error=error), chance) for error in CLOCK_ERRORS]
    backups, overwritten, seen = [], set(), Counter()
    for _ in range(45):
        player = chance.choice(players)
        device = player.device
        for _ in range(chance.randint(1, 4) if player.table else 6):
            if not (player.table and player.table["can_redo"]):
                player.act()
                continue
            before = reachable(device)
            player.act()
            overwritten |= before - reachable(device)  # by the player's own undo and move
        if chance.random() < 0.2:
            device.clock_error += chance.uniform(-HOUR, HOUR)
        backups.append((device, device.back_up(), reachable(device)))
        source, file, brought = chance.choice(backups[-4:])
        state = device.everything(), device("open_link", id=player.table["id"])
        told = device.restore(file)
        seen["two ways"] += len(told["two_ways"])
        assert (backups[-1][2] | brought) - reachable(device) <= overwritten
        if source is device:
            seen["own backups"] += 1
            assert (device.everything(), device("open_link", id=player.table["id"])) == state
            assert told["added"] == told["updated"] == 0
        player.look()
        if told["added"] or told["updated"]:
            player.resume()
    assert seen["own backups"] and (seen["two ways"] or seed >= QUICK_SEEDS)

    files = [player.device.back_up() for player in players]
    files += [file for _, file, _ in chance.sample(backups, 3)]
    merged = []
    for device in [new_device(), *(player.device for player in players)]:
        device.assert_cache_is_sound()
        for file in chance.sample(files * 2, 2 * len(files)):
            device.restore(file)
        device.assert_cache_is_sound()
        merged.append(device.everything())
    assert merged[1:] == merged[:-1]


@pytest.mark.parametrize("seed", SEEDS)
def test_devices_that_hand_over_by_backup_have_the_figures_of_one(new_device, seed):
    alone = Player(new_device(), random.Random(seed))
    devices, chance = [new_device(clock_error=error) for error in CLOCK_ERRORS], random.Random(seed)
    file = devices[0].back_up()
    for turn in range(15):
        player = Player(random.Random(100 * seed + turn).choice(devices), chance)
        player.device.restore(file)
        for each in (alone, player):
            each.deal()
            each.resume()
            for _ in range(6):
                each.act()
        file = player.device.back_up()
        assert player.device.everything("updated_at") == alone.device.everything("updated_at")
    assert alone.device.figures("fort").recent or seed >= QUICK_SEEDS


@pytest.mark.parametrize("seed", SEEDS)
def test_devices_that_took_turns_apart_have_the_figures_of_one_once_merged(new_device, world, seed):
    """Clocks are all that can order these turns, so they are out by less than the pauses."""
    alone = Player(new_device(), random.Random(seed))
    devices, chance = (
        [new_device(clock_error=error) for error in (0, -600, 900)],
        random.Random(seed),
    )
    for turn in range(15):
        world.now += HOUR
        player, start = Player(random.Random(100 * seed + turn).choice(devices), chance), world.now
        for each in (alone, player):
            each.may_resume = lambda game, start=start: game["updated_at"] > start - 700
            each.deal()
            for _ in range(6):
                each.act()
    merged = new_device()
    for device in devices:
        merged.restore(device.back_up())
    for device in (merged, alone.device):
        device.deal("casket")  # leaves whatever shows Finish
    assert merged.everything("updated_at") == alone.device.everything("updated_at")
    assert merged.figures("fort").recent or seed >= QUICK_SEEDS
