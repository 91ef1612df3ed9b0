"""The panels of a character sheet, at full or half size. With no character they are left to fill in."""

from pine_desktop.drawing.portraits import portrait_image
from pine_desktop.importing.sheets.sheet_form import SHEET_PREFIXES
from pine_desktop.printing.layout.block import CENTRE, LEFT, RIGHT, Block, FieldKind, FormField, Picture
from pine_desktop.printing.layout.ornaments import box, die, frame
from pine_desktop.printing.layout.page_parts import GUTTER, Overflow, heading, writing_lines
from pine_desktop.printing.layout.style import (
    ACCENT,
    BODY,
    ENTRY,
    HEADING,
    SMALL,
    SUBTITLE,
    TITLE,
    WHITE,
    Style,
)
from pine_desktop.printing.layout.typesetting import fits, shortened, squeezed
from pine_desktop.printing.sheets.rolling_aid import damage_labels
from pine_desktop.rules.character import OUT_AT, Build, Character
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import SessionNemesis, State
from pine_desktop.translation import _
from pine_desktop.wording.terms import SHEET_FIELD_TEXTS

_NARROW = 400  # a book’s page
_MOST_HINT_LINES = 7
_ABILITY_DICE = sorted({sides for build in Build for sides in build.dice})
_MOST_STRESS = max(build.max_stress for build in Build)
_MOST_ANIMOSITY_BOXES = 9


def _build_text(build: Build) -> str:
    return _(
        "{build}: {dice} and {most} stress",
        build=build.title,
        dice=", ".join(f"d{sides}" for sides in build.dice),
        most=build.max_stress,
    )


def portrait(who: Character | None, side: float) -> Block:
    """Their picture, or their initials, or room for a drawing."""
    inset = side / 18
    inner = side - 2 * inset
    block = Block(side).put(frame(side, side, inset, 1.1))
    if who and (image := portrait_image(who.portrait)):
        return block.put(Picture(image, inner), inset, inset)
    block.put(frame(inner, inner, inset, 0.4), inset, inset)
    if who and who.name.strip():
        initials = Style("serif", round(side * 0.36), side, ACCENT, bold=True)
        block.put(shortened(who.initials, initials, side, align=CENTRE))
    return block


def animosity_boxes(boxes: int, ticked: int, side: float, *, spare: int = 0) -> Block:
    """Spare boxes follow, dashed, for an animosity that is not yet known."""
    block = Block(side)
    for place in range(boxes + spare):
        block.put(box(side, place < ticked, round_=True, dashed=place >= boxes), place * (side + 3))
    return block


class SheetParts:
    def __init__(self, state: State, who: Character | None, *, half: bool, place: int = 0) -> None:
        """`place` is 1 for the lower of two sheets on a page."""
        self.overflow = Overflow()
        self._state = state
        self._who = who
        self._filled = who or Character(id=0)
        self._half = half
        self._prefix = SHEET_PREFIXES[place]

    def _form_field(
        self, name: str, label: str, kind: FieldKind, width: float, height: float, choice: str = ""
    ) -> Block:
        """A field to fill in on a blank sheet, and empty space on a filled one."""
        field = FormField(self._prefix + name, label, kind, width, height, choice)
        return Block(height) if self._who else Block(height).put(field)

    def _tick_box(self, name: str, label: str, drawn: Block, choice: str = "") -> Block:
        return self._form_field(name, label, "tick", drawn.height, drawn.height, choice).put(drawn)

    def _line(self, field: str, width: float) -> Block:
        """A label and a line to write on."""
        label = SHEET_FIELD_TEXTS[field]
        start = SMALL.width(label) + 5
        block = Block(17).write(label, SMALL, 0, 12).line(start, 15, width - start)
        block.put(self._form_field(field, label, "line", width - start, 15), start, -0.5)
        entry = self.overflow.fit(label, getattr(self._filled, field), ENTRY, width - start - 2)
        return block.put(entry, start + 2, (17 - entry.height) * 0.75)

    def _headline(self, field: str, style: Style, width: float, height: float) -> Block:
        if not (text := getattr(self._filled, field)).strip():
            return Block(height).put(self._line(field, width), 0, height - 19)
        words = self.overflow.fit(SHEET_FIELD_TEXTS[field], text, style, width, height)
        return Block(height).put(words, 0, (height - words.height) / 2)

    def identity(self, width: float) -> Block:
        who, side = self._filled, 54 if self._half else 100 if width > _NARROW else 70
        x = side + (20 if side == 100 else GUTTER)
        block, room = Block(side).put(portrait(self._who, side)), width - x
        if self._half:
            room -= 150
            block.put(self._headline("name", TITLE.scaled(0.7), room - GUTTER, 29), x)
            block.put(self._headline("concept", SUBTITLE.scaled(0.8), room - GUTTER, 26), x, 29)
            block.put(self._line("pronouns", 150), x + room, 10)
            return block.put(self._line("player", 150), x + room, 36)
        name = self._headline("name", TITLE, room, side * 0.46)
        block.put(name, x, 0 if who.name.strip() else -6)
        concept = self._headline("concept", SUBTITLE, room, side * 0.32)
        block.put(concept, x, side * (0.45 if who.concept.strip() else 0.39))
        block.put(self._line("pronouns", room * 0.42), x, side - 17)
        return block.put(self._line("player", room * 0.55), x + room * 0.45, side - 17)

    def _builds(self, width: float) -> Block:
        if self._who:
            return heading(_("Abilities"), width, _build_text(self._who.build))
        boxes, x, gap = Block(15), 0.0, 12
        room = (width if width <= _NARROW else width - 100) - 28 - gap
        style = BODY.within("".join(map(_build_text, Build)), room)
        for build in Build:
            boxes.put(self._tick_box("build", _("Build"), box(10), build.name), x, 0.3)
            boxes.write(text := _build_text(build), style, x + 14, 8.4)
            x += 14 + style.width(text) + gap
        if width <= _NARROW:
            return heading(_("Abilities"), width).add(boxes)
        return heading(_("Abilities"), width - x).put(boxes, width - x + gap)

    def _dice_to_ring(self, place: int, size: float, gap: float) -> Block:
        """The origin is the middle of the middle die."""
        dice, label = Block(), _("Die for {ability}", ability=self._state.game.abilities[place].name)
        for step, sides in enumerate(_ABILITY_DICE, -1):
            ring, x = size + gap, step * (size + gap)
            dice.put(die(sides, size, fill=WHITE), x)
            dice.put(
                self._form_field(f"die{place + 1}", label, "ring", ring, ring, f"d{sides}"),
                x - ring / 2,
                -ring / 2,
            )
        return dice

    def _ability_words(self, place: int, width: float, align: float) -> Block:
        ability, label = self._state.game.abilities[place], _("Ability {place}", place=place + 1)
        name, hint_lines = (HEADING.scaled(0.86), 3) if self._half else (HEADING, _MOST_HINT_LINES)
        words = self.overflow.fit(label, ability.name, name, width, 17 if self._half else 34, align)
        return words.add(
            self.overflow.fit(
                _("Ability {place}’s hint", place=place + 1),
                ability.hint,
                SMALL,
                width,
                hint_lines * SMALL.leading,
                align,
            )
        )

    def abilities(self, width: float) -> Block:
        """The cards grow to hold long hints."""
        across, least = (width - 2 * GUTTER) / 3, 42 if self._half else 80
        is_stacked = width <= _NARROW or not (self._who or self._half)
        left = 8 if is_stacked else least + 2 if self._who else 83
        room = across - left - (8 if is_stacked else 5)
        words = [self._ability_words(place, room, CENTRE if is_stacked else LEFT) for place in range(3)]
        size = 23 if self._half else min(34, across / 3 - 9)
        tallest = max(each.height for each in words)
        cards = Block(tallest + size + (26 if self._who else 20) if is_stacked else max(least, tallest + 4))
        for place, each in enumerate(words):
            card = Block().put(frame(across, cards.height, 4 if self._half else 6))
            if self._who and is_stacked:
                card.put(die(self._who.dice[place], size * 1.3), across / 2, cards.height - size / 2 - 9)
            elif self._who:
                card.put(die(self._who.dice[place], least * 0.8), least / 2 + 1, cards.height / 2)
            elif is_stacked:
                card.put(self._dice_to_ring(place, size, size / 5), across / 2, cards.height - size / 2 - 7)
            else:
                card.put(self._dice_to_ring(place, size, 3), 42, cards.height / 2)
            card.put(each, left, 7 if is_stacked else (cards.height - each.height) / 2)
            cards.put(card, place * (across + GUTTER))
        return self._builds(width).add(cards)

    def _stress(self, side: float, width: float) -> Block:
        block = heading(_("Stress"), width)
        for place in range(self._who.max_stress if self._who else _MOST_STRESS):
            is_extra = not self._who and place >= Build.SPECIALIST.max_stress
            drawn = box(side, place < self._filled.stress, round_=True, dashed=is_extra)
            block.put(
                self._tick_box(f"stress{place + 1}", _("Stress {place}", place=place + 1), drawn),
                place * (side + 6),
                15,
            )
        return block.write(
            _("When these are full, stress is damage."), SMALL, 0, side + 18 + SMALL.baseline, room=width
        )

    def _damage(self, side: float, width: float) -> Block:
        block = heading(_("Damage"), width)
        for place, label in enumerate(damage_labels()):
            x, drawn = place * width / OUT_AT, box(side, place < self._filled.damage)
            block.put(
                self._tick_box(f"damage{place + 1}", _("Damage {place}", place=place + 1), drawn), x, 15
            )
            block.write(label, SMALL, x, side + 18 + SMALL.baseline, room=width / OUT_AT - 3)
        return block

    def _switch(self, field: str, label: str, text: str, width: float, lines: int) -> Block:
        block = self._tick_box(field, label, box(9.5 if self._half else 11, getattr(self._filled, field)))
        return block.put(squeezed(text, SMALL, width - 16, lines), 16)

    def condition(self, width: float) -> Block:
        """Stress, damage, boon and recovery."""
        columns = 3 if width > _NARROW else 2
        side, across = 24 if columns == 3 and not self._half else 16, (width + GUTTER) / columns - GUTTER
        block = Block(side + (31 if self._half else 28))
        block.put(self._stress(side, across)).put(self._damage(side, across), across + GUTTER)
        boon = self._switch("boon", _("Boon"), _("Boon: your next roll is one step up."), across, 1)
        text = _("Recovery used. Once a session, help takes off 1 damage and 1 stress.")
        helped = self._switch("helped", _("Recovery used"), text, across, 2)
        if columns == 2:
            return block.add(Block(25).put(boon, 0, 5).put(helped, across + GUTTER, 5))
        x = 2 * (across + GUTTER)
        block.put(heading(_("Boon and recovery"), across), x)
        return block.put(boon, x, 14).put(helped, x, 26.5 if self._half else 31)

    def ruled(self, field: str, width: float, height: float) -> Block:
        """As many writing lines as fit."""
        lines = writing_lines(width, height)
        if not lines.height:
            return lines
        return lines.put(
            self._form_field(field, SHEET_FIELD_TEXTS[field], "lines", width + 2, lines.height), -1
        )

    def lined(self, field: str, label: str, width: float, height: float, text: str) -> Block:
        """A heading over writing lines."""
        block = heading(label, width)
        block.height -= 3
        words = self.overflow.fit(label, text, ENTRY, width, height)
        if not fits(text, ENTRY, width, int(height // ENTRY.leading)):  # smaller type would cross the lines
            return block.add(Block(height).put(words))
        return block.add(self.ruled(field, width, height).put(words))

    def _animosity(self, foe: SessionNemesis | None, width: float) -> Block:
        boxes, ticked, spare, label = 2, 0, 4, _("Animosity")
        if foe:
            boxes = max(foe.starting, foe.animosity)
            ticked, spare, label = boxes - foe.animosity, 0, _("Animosity {level}", level=foe.animosity)
        track, x = Block(13).write(label, BODY, 0, 9.5), BODY.width(label) + 6
        if boxes <= _MOST_ANIMOSITY_BOXES:
            track.put(animosity_boxes(boxes, ticked, 12, spare=spare), x)
            for place in range(boxes + spare):
                track.put(
                    self._form_field(
                        f"animosity{place + 1}", _("Animosity {level}", level=place + 1), "tick", 12, 12
                    ),
                    x + 15 * place,
                )
        hint = _("Beaten") if foe and foe.is_beaten else _("Tick off each success.")
        if x + 15 * (boxes + spare) + SMALL.width(hint) < width:
            track.write(hint, SMALL, width, 9.5, RIGHT)
        return track

    def nemesis(self, width: float) -> Block:
        block = heading(_("Nemesis this session"), width)
        nemesis_id = self._filled.nemesis
        foe = None if nemesis_id is None else self._state.standing_of(nemesis_id)
        room = Block(36 if self._half else 39)
        if foe:
            name = self.overflow.fit(_("Nemesis"), foe.nemesis.name, HEADING.scaled(0.86), width)
            height = room.height - name.height
            room.put(name.add(self.overflow.fit(_("Motive"), foe.nemesis.motive, SMALL, width, height)))
        else:
            room.put(self._form_field("nemesis", _("Nemesis"), "line", width, 15), 0, 1.5)
            room.line(0, 17, width).write(
                _("Starts at 1, plus 1 for each who drew it:"), SMALL, 0, 31, room=width
            )
        block.height -= 2 if self._half else 0
        # A player's campaign lacks the rest of the party, so it cannot work out the animosity.
        return block.add(room, self._animosity(None if self._state.seat is Seat.PLAYER else foe, width))
