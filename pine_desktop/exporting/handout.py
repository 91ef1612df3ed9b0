"""One page or picture as the players are handed it: on their screen, on paper or in a chat."""

from dataclasses import replace
from typing import NamedTuple

from pine_desktop.exporting.items import Figure, PageItem, page_items
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.names import name_index
from pine_desktop.journal.notebook import Notebook
from pine_desktop.moves.secrets import set_page_secret
from pine_desktop.play.public_view import outgoing
from pine_desktop.rules.story.cast import Subject
from pine_desktop.storage.document import Document
from pine_desktop.translation import _


class Handout(NamedTuple):
    title: str  # empty for a picture by itself
    motive: str
    items: tuple[PageItem, ...]

    def __str__(self) -> str:
        texts = (
            (each.caption or _("Picture")) if isinstance(each, Figure) else each.text for each in self.items
        )
        return "\n".join(filter(None, (self.title, self.motive, *texts)))


def _alone(document: Document, page: Subject | None, text: Journal) -> Document:
    """The campaign with only that text in it, so that its public view is quick to make."""
    state = document.state
    cast = [each for each in state.cast if each.subject == page]
    state = state.model_copy(update={"cast": cast, "threads": (), "clocks": (), "other_names": ()})
    if page is None:
        return Document(state, text, pictures=document.pictures)
    return Document(state, notebook=Notebook.of({page: text}), pictures=document.pictures)


def page_handout(document: Document, page: Subject, *, with_secrets: bool = False) -> Handout:
    """Asking for a secret page by name gives the page, but not its secret blocks."""
    title = name_index(document.state).named[page].name.strip() or _("Untitled")
    alone = _alone(document, page, document.notebook[page])
    revealed = replace(alone, state=set_page_secret(alone.state, page, False).state)
    public = outgoing(revealed, with_secrets=with_secrets)
    motive = public.state.game.nemesis(page.id).motive if page.kind == "nemesis" else ""
    return Handout(title, motive, tuple(page_items(public.notebook[page], public.pictures)))


def public_handout(document: Document, page: Subject | None, picture_id: int | None) -> Handout | None:
    """A whole page, or a picture on a page or in the journal. None if it is secret or gone."""
    if page and (page not in name_index(document.state).named or document.state.is_secret(page)):
        return None
    if picture_id is None:
        return page_handout(document, page) if page else None
    text = document.text(page)
    if (index := text.index_of(picture_id)) is None:
        return None
    public = outgoing(_alone(document, page, Journal.of([text[index]])), with_secrets=False)
    items = tuple(page_items(public.text(page), public.pictures))
    return Handout("", "", items) if items else None
