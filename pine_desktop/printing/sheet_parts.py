"""The panels of a character sheet, at full or half size. With no character they are left to fill in."""

from pine_desktop.drawing.portraits import portrait_image
from pine_desktop.printing.block import CENTRE, RIGHT, Block, Picture
from pine_desktop.printing.ornaments import box, die, frame
from pine_desktop.printing.page_parts import Overflow, heading, writing_lines
from pine_desktop.printing.rolling_aid import crossed_out_at
from pine_desktop.printing.style import BODY, ENTRY, GREEN, HEADING, SMALL, SUBTITLE, TITLE, WHITE, Style
from pine_desktop.printing.typesetting import fits, passage, shortened
from pine_desktop.rules.character import OUT_AT, Build, Character
from pine_desktop.rules.contest import Tier
from pine_desktop.rules.state import State

GUTTER = 14
_ABILITY_DICE = sorted({sides for build in Build for sides in build.dice})
_MOST_STRESS = max(build.max_stress for build in Build)
_MOST_ANIMOSITY_BOXES = 9


def _build_text(build: Build) -> str:
    return f"{build.title}: {', '.join(f'd{sides}' for sides in build.dice)} and {build.max_stress} stress"


def portrait(who: Character | None, side: float) -> Block:
    """Their picture, or their initials, or room for a drawing."""
    inset = side / 18
    inner = side - 2 * inset
    block = Block(side).put(frame(side, side, inset, 1.1))
    if who and (image := portrait_image(who.portrait)):
        return block.put(Picture(image, inner), inset, inset)
    block.put(frame(inner, inner, inset, 0.4), inset, inset)
    if who and who.name.strip():
        initials = Style("serif", round(side * 0.36), side, GREEN, bold=True)
        block.put(shortened(who.initials, initials, side, align=CENTRE))
    return block


def animosity_boxes(boxes: int, ticked: int, side: float, *, spare: int = 0) -> Block:
    """Spare boxes follow, dashed, for an animosity that is not yet known."""
    block = Block(side)
    for place in range(boxes + spare):
        block.put(box(side, place < ticked, round_=True, dashed=place >= boxes), place * (side + 3))
    return block


class SheetParts:
    def __init__(self, state: State, who: Character | None, *, half: bool) -> None:
        self.overflow = Overflow()
        self._state = state
        self._who = who
        self._filled = who or Character(id=0)
        self._half = half

    def _field(self, label: str, text: str, width: float) -> Block:
        """A label and a line to write on."""
        start = SMALL.width(label) + 5
        block = Block(17).write(label, SMALL, 0, 12).line(start, 15, width - start)
        entry = self.overflow.fit(label, text, ENTRY, width - start - 2)
        return block.put(entry, start + 2, (17 - entry.height) * 0.75)

    def _headline(self, label: str, text: str, style: Style, width: float, height: float) -> Block:
        if not text.strip():
            return Block(height).put(self._field(label, "", width), 0, height - 19)
        words = self.overflow.fit(label, text, style, width, height)
        return Block(height).put(words, 0, (height - words.height) / 2)

    def identity(self, width: float) -> Block:
        who, side = self._filled, 54 if self._half else 100
        x = side + (GUTTER if self._half else 20)
        block, room = Block(side).put(portrait(self._who, side)), width - x
        if self._half:
            room -= 150
            block.put(self._headline("Name", who.name, TITLE.scaled(0.7), room - GUTTER, 29), x)
            block.put(self._headline("Concept", who.concept, SUBTITLE.scaled(0.8), room - GUTTER, 26), x, 29)
            block.put(self._field("Pronouns", who.pronouns, 150), x + room, 10)
            return block.put(self._field("Player", who.player, 150), x + room, 36)
        block.put(self._headline("Name", who.name, TITLE, room, 46), x, 0 if who.name.strip() else -6)
        block.put(
            self._headline("Concept", who.concept, SUBTITLE, room, 32), x, 45 if who.concept.strip() else 39
        )
        block.put(self._field("Pronouns", who.pronouns, room * 0.42), x, 83)
        return block.put(self._field("Player", who.player, room * 0.55), x + room * 0.45, 83)

    def _builds(self, width: float) -> Block:
        if self._who:
            return heading("Abilities", width, _build_text(self._who.build))
        block = Block(15)
        for build in reversed(Build):
            block.write(text := _build_text(build), BODY, width, 8.4, RIGHT)
            width -= BODY.width(text) + 14
            block.put(box(10), width, 0.3)
            width -= 12
        return block.put(heading("Abilities", width))

    def abilities(self, width: float) -> Block:
        across, tall = (width - 2 * GUTTER) / 3, 42 if self._half else 80
        cards = Block(tall)
        for place, ability in enumerate(self._state.game.abilities):
            card = Block().put(frame(across, tall, 4 if self._half else 6))
            left, room, align = tall, across - tall - 6, 0.0
            if self._who:
                card.put(die(self._who.dice[place], tall * 0.8), tall / 2 + 1, tall / 2)
                left, room = left + 2, room - 2
            else:
                size = 23 if self._half else 34
                start, y = (17, tall / 2) if self._half else (across / 2 - size - 7, tall - 24)
                for step, sides in enumerate(_ABILITY_DICE):
                    card.put(
                        die(sides, size, fill=WHITE), start + step * (size + (2 if self._half else 7)), y
                    )
                left, room, align = (83, across - 87, 0) if self._half else (8, across - 16, CENTRE)
            is_tall = bool(self._who) and not self._half
            name = HEADING.scaled(0.86) if self._half else HEADING
            label = f"Ability {place + 1}"
            words = self.overflow.fit(label, ability.name, name, room, 34 if is_tall else 17, align)
            lines = 3 if is_tall else 2 if self._half else 1
            hint = self.overflow.fit(f"{label}’s hint", ability.hint, SMALL, room, lines * 9.8, align)
            words.add(hint)
            card.put(words, left, 8 if align else (tall - words.height) / 2)
            cards.put(card, place * (across + GUTTER))
        return self._builds(width).add(cards)

    def _stress(self, side: float) -> Block:
        block = Block()
        for place in range(self._who.max_stress if self._who else _MOST_STRESS):
            is_extra = not self._who and place >= Build.SPECIALIST.max_stress
            block.put(
                box(side, place < self._filled.stress, round_=True, dashed=is_extra), place * (side + 6)
            )
        return block

    def _damage(self, side: float, width: float) -> Block:
        block = Block()
        lost = {crossed_out_at(tier): f"No {tier.title()}" for tier in Tier} | {OUT_AT: "Out"}
        for place in range(OUT_AT):
            x = place * width / OUT_AT
            block.put(box(side, place < self._filled.damage), x)
            block.write(lost[place + 1], SMALL, x, side + 3 + SMALL.baseline)
        return block

    def condition(self, width: float) -> Block:
        """Stress, damage, boon and recovery."""
        side, across = 16 if self._half else 24, (width - 2 * GUTTER) / 3
        block = Block(side + (31 if self._half else 28))
        block.put(heading("Stress", across)).put(self._stress(side), 0, 15)
        block.write("When these are full, stress is damage.", SMALL, 0, side + 18 + SMALL.baseline)
        x = across + GUTTER
        block.put(heading("Damage", across), x).put(self._damage(side, across), x, 15)
        x *= 2
        block.put(heading("Boon and recovery", across), x)
        for y, ticked, text in (
            (0, self._filled.boon, "Boon: your next roll is one step up."),
            (1, self._filled.helped, "Recovery used. Once a session, help takes off 1 damage and 1 stress."),
        ):
            top = 14 + y * (12.5 if self._half else 17)
            block.put(box(9.5 if self._half else 11, ticked), x, top)
            block.put(passage(text, SMALL, across - 16), x + 16, top)
        return block

    def lined(self, label: str, text: str, width: float, height: float) -> Block:
        """A heading over writing lines."""
        block = heading(label, width)
        block.height -= 3
        words = self.overflow.fit(label, text, ENTRY, width, height)
        if not fits(text, ENTRY, width, int(height // ENTRY.leading)):  # smaller type would cross the lines
            return block.add(Block(height).put(words))
        return block.add(writing_lines(width, height).put(words))

    def nemesis(self, width: float) -> Block:
        block = heading("Nemesis this session", width)
        nemesis_id = self._filled.nemesis
        foe = None if nemesis_id is None else self._state.foe(nemesis_id)
        room = Block(36 if self._half else 39)
        if foe:
            name = self.overflow.fit("Nemesis", foe.nemesis.name, HEADING.scaled(0.86), width)
            height = room.height - name.height
            room.put(name.add(self.overflow.fit("Motive", foe.nemesis.motive, SMALL, width, height)))
        else:
            room.line(0, 17, width).write("Starts at 1, plus 1 for each character who drew it:", SMALL, 0, 31)
        boxes, ticked, spare, label = 2, 0, 4, "Animosity"
        if foe:
            boxes = max(foe.starting, foe.animosity)
            ticked, spare, label = boxes - foe.animosity, 0, f"Animosity {foe.animosity}"
        track, x = Block(13).write(label, BODY, 0, 9.5), BODY.width(label) + 6
        if boxes <= _MOST_ANIMOSITY_BOXES:
            track.put(animosity_boxes(boxes, ticked, 12, spare=spare), x)
        hint = "Beaten" if foe and foe.is_beaten else "Tick off each success."
        if x + 15 * (boxes + spare) + SMALL.width(hint) < width:
            track.write(hint, SMALL, width, 9.5, RIGHT)
        block.height -= 2 if self._half else 0
        return block.add(room, track)
