"""The games, as data: each is a family with a few options changed."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from functools import lru_cache

from backbone.engine.errors import SetupError, excerpt
from backbone.engine.families.backbone import BackboneRules
from backbone.engine.families.braid import BraidRules
from backbone.engine.families.casket import CasketRules
from backbone.engine.families.fort import FortRules
from backbone.engine.families.well import WellRules
from backbone.engine.faults import AnyOf, Refusal
from backbone.engine.options import Options, check_options
from backbone.engine.rules import Rules
from backbone.engine.translated_names import GAMES_BY_NAME


@dataclass(frozen=True, eq=False)
class Variant:
    """A game of the catalogue: a family's rules, with `changes` to their default options."""

    id: str
    name: str
    rules_class: type[Rules]
    summary: str
    changes: Options = field(default_factory=dict)
    other_names: tuple[str, ...] = ()
    variation_of: str | None = None  # the game under whose name the picker lists it

    def __post_init__(self) -> None:
        check_options(self.rules_class.known_options, self.changes)

    @property
    def family(self) -> str:
        return self.rules_class.family

    @property
    def defaults(self) -> dict[str, int]:
        known = self.rules_class.known_options
        return {option.name: option.default for option in known} | dict(self.changes)

    def rules(self, options: Mapping[str, object] | None = None) -> Rules:
        """This game's rules, with any options changed."""
        checked = check_options(self.rules_class.known_options, options or {})
        return _shared_rules(self.rules_class, tuple((self.defaults | checked).items()))

    def custom_options(self, rules: Rules) -> dict[str, int]:
        """The options in which these rules differ from this game's own."""
        defaults = self.defaults
        return {name: value for name, value in rules.options.items() if value != defaults[name]}

    def as_json(self, translate: Callable[[str], str] = str) -> dict[str, object]:
        defaults = self.defaults
        return {
            "id": self.id,
            "name": translate(self.name),
            "family": self.family,
            "summary": translate(self.summary),
            "other_names": self.other_names,
            "variation_of": self.variation_of,
            "options": [
                asdict(option)
                | {"about": translate(option.about), "default": defaults[option.name]}
                for option in self.rules_class.known_options
            ],
        }


@lru_cache(maxsize=64)
def _shared_rules(rules_class: type[Rules], options: tuple[tuple[str, int], ...]) -> Rules:
    return rules_class(dict(options))


def _backbone_variation(suffix: str, name: str, summary: str, **changes: int) -> Variant:
    return Variant(
        f"backbone-{suffix}", f"Backbone, {name}", BackboneRules, summary, changes, (), "backbone"
    )


# After adding one, run tools/data/add_variation.py with its id.
_VARIANTS = (
    Variant(
        "backbone",
        "Backbone",
        BackboneRules,
        "Free the coccyx, then unpick the spine through eight rows.",
    ),
    _backbone_variation(
        "one-pass",
        "one pass",
        "No redeal, but foundation cards stay in play.",
        redeals=0,
        take_back=True,
    ),
    _backbone_variation(
        "strict",
        "strict",
        "No redeal, and the backbone may not fill an empty row.",
        redeals=0,
        reserve_to_space=False,
    ),
    _backbone_variation("short", "short", "Nine cards in each column instead of eleven.", column=9),
    _backbone_variation(
        "three-pass", "three passes", "A second redeal, for a gentler game.", redeals=2
    ),
    Variant(
        "backbone-plus",
        "Backbone Plus",
        BackboneRules,
        "Ten rows to work with, and one pass through the stock.",
        {"rows": 10, "redeals": 0, "take_back": True},
    ),
    Variant(
        "braid",
        "Braid",
        BraidRules,
        "Choose up or down, then unravel a plait of twenty cards.",
        other_names=("Der Zopf", "Plait", "Pigtail"),
    ),
    Variant(
        "long-braid",
        "Long Braid",
        BraidRules,
        "Braid with four more cards to unravel.",
        {"braid": 24},
        ("Der lange Zopf",),
    ),
    Variant(
        "big-braid",
        "Big Braid",
        BraidRules,
        "Braid with three decks and twelve foundations.",
        {"decks": 3},
        ("Der große Zopf",),
    ),
    Variant(
        "fort",
        "Fort",
        FortRules,
        "A braid, with each suit built up from the ace and down from the king.",
    ),
    Variant(
        "casket",
        "Casket",
        CasketRules,
        "Lift the lid to reach the jewels, with three reserves to help.",
    ),
    Variant("well", "Well", WellRules, "Draw four hidden reserves dry in five shrinking rounds."),
    Variant(
        "very-well",
        "Very Well",
        WellRules,
        "A roomier Well, with six wastes and four outer rows.",
        {"wastes": 6, "outer": 4},
    ),
)

CATALOGUE: Mapping[str, Variant] = {variant.id: variant for variant in _VARIANTS}


_LONGEST_NAME = 200
# What may stand between a name's words, and around it. Any other sign is part of the name.
_BETWEEN_WORDS = re.compile(r"(?<=\w)[-\u2010-\u2015\u00ad_,.:/(]+(?=\w)")
_AROUND = "\"'“”„‘’‚«»()."
_UMLAUTS_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def _normalized(name: str) -> str:
    """A name without its letter case, accents, spaces and punctuation, and with + spelt out."""
    if len(name) > _LONGEST_NAME:
        return ""
    letters = unicodedata.normalize("NFKD", name).casefold().replace("+", "plus")
    plain = "".join(c for c in letters if not (c.isspace() or unicodedata.combining(c)))
    return _BETWEEN_WORDS.sub("", plain.strip(_AROUND))


_BY_NAME = {
    _normalized(spelling): CATALOGUE[game_id]
    for name, game_id in (
        *GAMES_BY_NAME.items(),
        ("Der grose Zopf", "big-braid"),
        *(
            (name, each.id)
            for each in _VARIANTS
            for name in (each.id, each.name, *each.other_names)
        ),
    )
    for spelling in (name, name.translate(_UMLAUTS_SPELT_OUT))
}


def is_game_name(name: str) -> bool:
    return _normalized(name) in _BY_NAME


def find_variant(name: str) -> Variant:
    """The game with this id, or this name in any of our languages. No part of it is ignored."""
    if isinstance(name, str) and name in CATALOGUE:
        return CATALOGUE[name]
    normalized = _normalized(str(name))
    if normalized in _BY_NAME:
        return _BY_NAME[normalized]
    near = difflib.get_close_matches(normalized, _BY_NAME, 3, cutoff=0.55)
    ids = dict.fromkeys(_BY_NAME[match].id for match in near)
    cause = Refusal.MISSPELT_GAME if ids else Refusal.NO_SUCH_GAME
    raise SetupError.because(cause, text=excerpt(name), games=AnyOf(ids or CATALOGUE))
