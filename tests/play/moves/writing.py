from pine_desktop.rules.moves import (
    writing,
)

STEPS = (None, "frame", "interact", "resolve")
MOVES = {
    writing.add_prose: lambda w: (w.text, w.among(STEPS)),
    writing.new_scene: lambda w: (w.text,),
    writing.edit_prose: lambda w: (w.entry("prose"), w.text),
    writing.relabel_prose: lambda w: (w.entry("prose"), w.among(STEPS)),
    writing.edit_question: lambda w: (w.entry("oracle"), w.text),
    writing.edit_note: lambda w: (w.entry("clock"), w.text),
    writing.retitle_scene: lambda w: (w.entry("scene"), w.text),
    writing.delete_entry: lambda w: (w.journal[w.among(range(len(w.journal))[-4:])],),
}
