"""A game made with Pine: its ability names, nemeses, plots, tables and pages."""

from typing import Annotated, Literal, Self
from unicodedata import normalize

from pydantic import Field, model_validator

from pine_desktop.rules.game.pages import (
    MOST_PAGES,
    MOST_PICTURE_BYTES,
    Chapter,
    GamePage,
    GamePicture,
    ReadyMade,
    StartingPage,
)
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.oracle import Answer
from pine_desktop.rules.tables.table import MOST_ROWS, Table
from pine_desktop.rules.values import MOST_COUNTED, Count, Line, Prose, Value
from pine_desktop.translation import _, number

MOST_NEMESES = 100
PLOT_PATTERNS = 5
COVER_LIMIT = 600_000  # characters of base64

LONGEST_ANSWER = 40

Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{12}$")]
Color = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]


class Ability(Value):
    name: Line
    hint: Line = ""


class Nemesis(Value):
    id: Annotated[int, Field(ge=1, le=MOST_COUNTED)]
    name: Line
    motive: Line = ""


class Roles(Value):
    """The names of the tables that the generators roll on. A generator with none is left out of the game."""

    names: Line = "Names"
    concepts: Line = "Concepts"
    equipment: Line = "Equipment"
    action: Line = "Action"
    subject: Line = "Subject"
    villain: Line = "Villain"
    hooks: Line = ""
    complications: Line = ""
    schemes: Line = ""
    moves: Line = ""
    costs: Line = ""


ROLE_PURPOSES = {
    "names": _("characters’ names"),
    "concepts": _("characters’ concepts"),
    "equipment": _("signature equipment"),
    "action": _("a spark’s action"),
    "subject": _("a spark’s subject"),
    "villain": _("a plot’s villain"),
    "hooks": _("a scene’s hook"),
    "complications": _("twists"),
    "schemes": _("schemes"),
    "moves": _("nemesis moves"),
    "costs": _("costs"),
}


DEFAULT_ABILITIES = (
    ("Charm", "Anything social"),
    ("Action", "Anything physical"),
    ("Smarts", "Anything clever"),
)
UNNAMED_NEMESIS = _("Unnamed nemesis")


def table_key(name: str) -> str:
    """Table names match whatever their letter case, spacing or kind of apostrophe."""
    return " ".join(normalize("NFC", name).casefold().replace("’", "'").split())


class Origin(Value):
    """What a campaign remembers of its game as it received it."""

    digests: dict[Digest, Digest] = Field(default_factory=dict)  # of each part: see `editions`
    nemesis_ids: dict[Count, Count] = Field(default_factory=dict)  # the campaign's, where they differ
    declined: Count = 0  # the latest edition that the player did not want


class Game(Value):
    """It may be unfinished, with no title or no nemesis yet: `checks` says what it lacks."""

    title: Line
    identity: Digest | Literal[""] = ""  # the same in every edition; empty in a game from format 1 or 2
    edition: Annotated[int, Field(ge=1, le=MOST_COUNTED)] = 1
    is_for_players: bool = False  # its secrets have been taken out
    premise: Prose = ""
    author: Line = ""
    licence: Line = ""  # a line of credit or licence
    color: Color = "#1d5c48"
    cover: Annotated[str, Field(max_length=COVER_LIMIT, pattern=r"^[A-Za-z0-9+/=]*$")] = ""  # a picture
    abilities: tuple[Ability, Ability, Ability]
    nemeses: Annotated[tuple[Nemesis, ...], Field(max_length=MOST_NEMESES)]
    plots: Annotated[tuple[Line, ...], Field(max_length=PLOT_PATTERNS)] = ()  # blank ones are left out
    oracle: tuple[Answer, ...] = tuple(Answer)  # the answers on faces 1 to 6
    answer_words: dict[Answer, Line] = Field(default_factory=dict)  # for those that the game rewords
    roles: Roles = Field(default_factory=Roles)
    tables: tuple[Table, ...]
    pages: Annotated[tuple[GamePage, ...], Field(max_length=MOST_PAGES)] = ()
    pictures: tuple[GamePicture, ...] = ()  # those on its pages
    origin: Origin | None = None  # only in a campaign
    # The digests of its editions in formats 1 and 2, whose campaigns have no origin.
    earlier: Annotated[tuple[dict[Digest, Digest], ...], Field(max_length=4)] = ()

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if not all(ability.name.strip() for ability in self.abilities):
            raise ValueError(_("Each of the three abilities needs a name."))
        if not all(nemesis.name.strip() for nemesis in self.nemeses):
            raise ValueError(_("Each nemesis needs a name."))
        if len({nemesis.id for nemesis in self.nemeses}) < len(self.nemeses):
            raise ValueError(_("Two nemeses have the same id."))
        if sorted(self.oracle) != sorted(Answer):
            raise ValueError(_("The oracle has each of its six answers once."))
        if any(len(words) > LONGEST_ANSWER for words in self.answer_words.values()):
            raise ValueError(_("An answer of the oracle has up to {most} characters.", most=LONGEST_ANSWER))
        if len({page.key for page in self.pages}) < len(self.pages):
            raise ValueError(_("Two of the game’s pages have the same key."))
        if sum(len(each.data) for each in self.pictures) * 3 // 4 > MOST_PICTURE_BYTES:
            raise ValueError(_("A game holds up to 16 MB of pictures. Delete one first."))
        if (rows := sum(len(table.rows) for table in self.tables)) > MOST_ROWS:
            raise ValueError(
                _(
                    "That makes {rows} table rows, and the limit is {most}.",
                    rows=number(rows),
                    most=number(MOST_ROWS),
                )
            )
        keys: set[str] = set()
        for table in self.tables:
            if table_key(table.name) in keys:
                raise ValueError(_("There is already a table called “{name}”.", name=table.name))
            keys.add(table_key(table.name))
        for role, name in self.roles:
            if name and table_key(name) not in keys:
                raise ValueError(
                    _(
                        "The game rolls {purpose} on a table “{name}”, which is missing.",
                        purpose=ROLE_PURPOSES[role],
                        name=name,
                    )
                )
        return self

    @property
    def display_name(self) -> str:
        return self.title.strip() or _("Untitled game")

    @property
    def patterns(self) -> tuple[str, ...]:
        """The plots that are in the game."""
        return tuple(pattern.strip() for pattern in self.plots if pattern.strip())

    @property
    def has_plots(self) -> bool:
        return bool(self.patterns)

    @property
    def has_sparks(self) -> bool:
        return bool(self.roles.action and self.roles.subject)

    @property
    def chapters(self) -> list[Chapter]:
        return [page for page in self.pages if isinstance(page, Chapter)]

    @property
    def starting_pages(self) -> list[StartingPage]:
        return [page for page in self.pages if isinstance(page, StartingPage)]

    @property
    def characters(self) -> list[ReadyMade]:
        return [page for page in self.pages if isinstance(page, ReadyMade)]

    def page(self, key: str) -> GamePage:
        if page := next((page for page in self.pages if page.key == key), None):
            return page
        raise Refusal(_("That page is no longer in the game."))

    def picture(self, key: str) -> bytes:
        """In base64. Empty if it is lost."""
        return next((each.data.encode() for each in self.pictures if each.key == key), b"")

    def words_for(self, answer: Answer) -> str:
        """Empty unless the game rewords that answer."""
        return " ".join(self.answer_words.get(answer, "").split())

    def tables_by_key(self) -> dict[str, Table]:
        return {table_key(table.name): table for table in self.tables}

    def table(self, name: str) -> Table:
        if table := self.tables_by_key().get(table_key(name)):
            return table
        raise Refusal(_("There is no table called “{name}”.", name=name))

    def generator(self, role: str) -> Table | None:
        """The table for one of the `Roles`, or None if the game leaves that generator out."""
        name = getattr(self.roles, role)
        return self.table(name) if name else None

    def nemesis(self, nemesis_id: int) -> Nemesis:
        for nemesis in self.nemeses:
            if nemesis.id == nemesis_id:
                return nemesis
        raise Refusal(_("That nemesis is not on the game's list."))


def empty_game() -> Game:
    roles = Roles(**dict.fromkeys(ROLE_PURPOSES, ""))
    first, second, third = (Ability(name=name, hint=hint) for name, hint in DEFAULT_ABILITIES)
    return Game(title="", abilities=(first, second, third), nemeses=(), roles=roles, tables=())
