"""Telling one game from another, and what has changed between two editions of one.

A game is compared part by part. A campaign keeps a digest of each part as it received it, which tells the
player's changes from the author's.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from pydantic_core import to_json

from pine_desktop.rules.game.game import Game, Nemesis, Origin, table_key
from pine_desktop.rules.game.pages import GamePage, pictures_for
from pine_desktop.rules.tables.calls import calls_in, calls_of
from pine_desktop.rules.tables.table import Table
from pine_desktop.rules.values import Value

WHOLE_FIELDS = (
    *("title", "premise", "author", "licence", "color", "cover"),
    *("abilities", "plots", "oracle", "answer_words"),
)


class PartKey(NamedTuple):
    kind: Literal["field", "nemesis", "page", "order", "table", "role"]
    name: str = ""

    @property
    def code(self) -> str:
        """What files call it. It is a hash, so that it cannot give away the name of a private table."""
        return _hashed(f"{self.kind} {self.name}".encode())


_ORDER = PartKey("order")


class Change(NamedTuple):
    key: PartKey
    mine: Any  # None where the game has no such part
    theirs: Any
    is_contested: bool  # the player has changed that part too


def _hashed(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def _json(part: object) -> bytes:
    """Without defaults, so that a field that the format gains later changes no digest."""
    if isinstance(part, tuple):
        return b"[%b]" % b",".join(map(_json, part))
    if isinstance(part, dict):
        return _json(tuple(sorted(part.items())))
    return part.model_dump_json(exclude_defaults=True).encode() if isinstance(part, Value) else to_json(part)


def _digest(part: object) -> str:
    return _hashed(_json(part)) if part else ""


def _parts(game: Game) -> dict[PartKey, Any]:
    return {
        **{PartKey("field", name): getattr(game, name) for name in WHOLE_FIELDS},
        **{PartKey("nemesis", str(each.id)): each for each in game.nemeses},
        **{PartKey("page", each.key): each for each in game.pages},
        _ORDER: tuple(each.key for each in game.pages),
        **{PartKey("table", key): each for key, each in game.tables_by_key().items()},
        **{PartKey("role", role): name for role, name in game.roles},
    }


def digests_of(game: Game) -> dict[str, str]:
    return {key.code: _digest(part) for key, part in _parts(game).items() if part}


def identity_from(title: str) -> str:
    return _hashed(table_key(title).encode())


def identity_of(game: Game) -> str:
    """A game from format 1 or 2 has none, and is known by its title."""
    return game.identity or identity_from(game.title)


def with_identity(game: Game) -> Game:
    """A game from format 1 or 2 also records its parts, since the campaigns that it began have no record."""
    if game.identity:
        return game
    return game.replace(identity=identity_of(game), earlier=(digests_of(game),))


def as_new_game(game: Game, identity: str) -> Game:
    """The first edition of a game of its own, which updates no campaign of the original."""
    return game.replace(identity=identity, edition=1, is_for_players=False, origin=None, earlier=())


def next_edition(given_out: Game, changed: Game) -> Game:
    """A changed game, numbered to follow the edition that others may have."""
    known = with_identity(given_out)
    return changed.replace(identity=known.identity, earlier=known.earlier, edition=known.edition + 1)


def for_campaign(game: Game) -> Game:
    """The copy that a new campaign keeps."""
    return game.replace(identity=identity_of(game), earlier=(), origin=Origin(digests=digests_of(game)))


def out_of_campaign(game: Game) -> Game:
    """A campaign's game as one of its own: the next edition, if it was changed in the campaign."""
    if game.origin is None:
        return game
    is_changed = digests_of(game) != game.origin.digests
    return game.replace(origin=None, edition=game.edition + is_changed)


def _origin(mine: Game, theirs: Game) -> Origin:
    """A campaign from format 1 or 2 has no record. It is taken to be of the edition that it is most like."""
    if mine.origin:
        return mine.origin
    own = digests_of(mine).items()
    digests = dict(max(theirs.earlier, key=lambda edition: len(own & edition.items()), default={}))
    for edition in theirs.earlier:  # it may have taken some tables from another
        digests.update(own & edition.items())
    return Origin(digests=digests)


def _called_by(part: object) -> set[str]:
    """The keys of the tables that a table, or the plots, roll on."""
    if isinstance(part, Table):
        return set(calls_of(part))
    return set(calls_in(each for each in part if isinstance(each, str))) if isinstance(part, tuple) else set()


def _nemesis_ids(mine: Game, theirs: Game, origin: Origin) -> dict[int, int]:
    """Finds other ids for new nemeses whose ids the player has meanwhile given to their own."""
    ids, names = dict(origin.nemesis_ids), {each.id: each.name for each in mine.nemeses}
    for each in theirs.nemeses:
        is_new = PartKey("nemesis", str(each.id)).code not in origin.digests
        is_taken = each.id in ids.values() or (is_new and names.get(each.id, each.name) != each.name)
        if is_taken and each.id not in ids:
            ids[each.id] = 1 + max([*names, *ids.values(), *(other.id for other in theirs.nemeses)])
    return ids


def _renumbered(nemeses: Iterable[Nemesis], ids: Mapping[int, int]) -> list[Nemesis]:
    return [each.replace(id=ids.get(each.id, each.id)) for each in nemeses]


def _among(keys: Iterable[str], others: Collection[str]) -> tuple[str, ...]:
    return tuple(key for key in keys if key in others)


def _in_order(pages: Mapping[str, GamePage], first: Iterable[str], second: Iterable[str]) -> list[GamePage]:
    """In the first order. A page that is not in it follows the one that it follows in the second."""
    keys, place = list(_among(first, pages)), 0
    for key in _among(second, pages):
        if key not in keys:
            keys.insert(place, key)
        place = keys.index(key) + 1
    return [pages[key] for key in keys]


class Update:
    """What another edition would change in a campaign's game."""

    def __init__(self, mine: Game, theirs: Game) -> None:
        self._mine, self.offered, self._origin = mine, theirs, _origin(mine, theirs)
        self._ids = _nemesis_ids(mine, theirs, self._origin)
        self._theirs = theirs.replace(nemeses=_renumbered(theirs.nemeses, self._ids))
        self.changes = list(self._changes())

    def _changes(self) -> Iterator[Change]:
        mine, theirs, digests = _parts(self._mine), _parts(self._theirs), self._origin.digests
        for key in theirs | mine:
            own, new, received = mine.get(key), theirs.get(key), digests.get(key.code, "")
            if own == new or _digest(new) == received:
                continue
            if key != _ORDER:
                yield Change(key, own, new, _digest(own) != received)
            elif _among(mine[key], theirs[key]) != _among(theirs[key], mine[key]):
                old = tuple(each for each in mine[key] if PartKey("page", each).code in digests)
                yield Change(key, own, new, _digest(old) != received)

    def declined(self) -> Game:
        origin = self._origin.replace(declined=self._theirs.edition)
        return self._mine.replace(identity=identity_of(self._theirs), origin=origin)

    def merged(self, taken: Collection[PartKey]) -> Game:
        """With those changes made. The others count from now on as the player's own."""
        mine, theirs = self._mine, self._theirs
        parts = _parts(mine) | {each.key: each.theirs for each in self.changes if each.key in taken}

        def of_kind(kind: str) -> dict[str, Any]:
            return {key.name: part for key, part in parts.items() if key.kind == kind and part is not None}

        tables, roles = of_kind("table"), of_kind("role")
        for role, name in roles.items():
            if name and table_key(name) not in tables:  # its new table was refused, or its old one dropped
                roles[role] = getattr(mine.roles, role)
                if table := mine.generator(role):
                    tables.setdefault(table_key(table.name), table)
        made = (each for each in self.changes if each.key in taken)
        wanted = [key for each in made for key in _called_by(each.theirs) - _called_by(each.mine)]
        offered = theirs.tables_by_key()
        for key in wanted:  # nothing that is taken is left calling in vain
            if key in offered and key not in tables:
                tables[key] = offered[key]
                wanted += _called_by(offered[key])
        orders = (_parts(mine)[_ORDER], _parts(theirs)[_ORDER])
        pages = _in_order(of_kind("page"), *(orders[::-1] if _ORDER in taken else orders))
        return mine.replace(
            **of_kind("field"),
            nemeses=tuple(of_kind("nemesis").values()) or mine.nemeses,
            tables=tuple(tables.values()),
            roles=mine.roles.replace(**roles),
            pages=pages,
            pictures=pictures_for(pages, mine.pictures + theirs.pictures),
            identity=identity_of(theirs),
            edition=theirs.edition,
            is_for_players=mine.is_for_players and theirs.is_for_players,
            origin=Origin(digests=digests_of(theirs), nemesis_ids=self._ids),
        )


def update_among(mine: Game, games: Iterable[Game], built_in: Collection[Game] = ()) -> Update | None:
    """From the latest edition among the games, if it is later than a campaign's and would change it."""
    editions = [each for each in (*games, *built_in) if identity_of(each) == identity_of(mine)]
    editions.sort(key=lambda each: -each.edition)
    if not mine.identity:  # it may have been given another title
        editions += [each for each in built_in if each.nemeses == mine.nemeses]
    updates = (Update(mine, each) for each in editions if each.edition > mine.edition)
    return next((update for update in updates if update.changes), None)


def differences(mine: Game, theirs: Game) -> list[Change]:
    """All that replacing one game with the other would change."""
    return Update(for_campaign(mine), theirs).changes
