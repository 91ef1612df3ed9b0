from pine_desktop.journal.notebook import Notebook
from pine_desktop.journal.place import Place, Selection
from pine_desktop.moves import arrivals, handouts, nemeses, party
from pine_desktop.moves.text import imports
from pine_desktop.rules.character import Build, Character
from pine_desktop.rules.character_sending import SentCharacters
from pine_desktop.rules.entries import PictureEntry, ProseEntry, SceneEntry
from pine_desktop.rules.story.cast import Subject

SCENE = SceneEntry(session=0, number=0, title="Imported")


def arrival(w):
    sent = (Character(id=0, name=w.text, dice=(6, 10, 8), stress=3), Character(id=0, identity="ab", damage=2))
    return w.dice, SentCharacters(characters=sent), [w.maybe([arrivals.Update(w.who())]), None], w.notebook


def correction(w):
    field = w.among(("stress", "damage", "boon", "helped"))
    return w.who(), field, w.upto(5) if field in ("stress", "damage") else w.flag()


MOVES = {
    party.add_character: lambda w: (w.dice,),
    party.join: lambda w: (w.dice, Character(id=0, name=w.text), "joining"),
    arrivals.receive: arrival,
    handouts.hand_out_picture: lambda w: (PictureEntry(picture="0" * 32, width=4, height=3),),
    imports.add_pages: lambda w: (Notebook(), [imports.ImportedPage(f"Page {w.upto(3)}", "person")], {}),
    imports.add_to_journal: lambda w: (w.journal, [SCENE, ProseEntry(text=w.text)], {}),
    imports.paste_again: lambda w: (w.journal, w.journal, Selection.at(Place(len(w.journal))), [SCENE], None),
    nemeses.set_ready: lambda w: (w.nemesis(), w.flag()),
    party.duplicate_character: lambda w: (w.dice, w.who(), w.notebook[Subject("character", w.who())]),
    party.surprise: lambda w: (w.dice, w.maybe([w.who()])),
    party.delete_character: lambda w: (w.who(),),
    party.sit_out: lambda w: (w.dice, w.who(), w.flag()),
    party.write: lambda w: (w.who(), w.among(party.TextField.__args__), w.text),
    party.roll_equipment: lambda w: (w.dice, w.who()),
    party.set_portrait: lambda w: (w.who(), w.among(["", "UGluZQ==", w.text])),
    party.choose_build: lambda w: (w.who(), w.among(Build)),
    party.swap_dice: lambda w: (w.who(), w.upto(2), w.upto(2)),
    party.correct: correction,
    party.rename_campaign: lambda w: (w.text,),
}
