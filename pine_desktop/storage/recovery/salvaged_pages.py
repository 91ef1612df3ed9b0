"""Finding a damaged file's pages and pictures, so that no page's text is taken for the journal's."""

import re

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.notebook import Notebook
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import CastMember, Subject
from pine_desktop.storage.format.campaign_file import PAGE_KEY, subject_of
from pine_desktop.translation import _

_PICTURE = re.compile(r'"([0-9a-f]{32})": "([A-Za-z0-9+/=]*+)"')
# A line that starts as a page's does or, if its start is lost, has blocks parted as a page's are.
_PAGE_LINE = re.compile(
    rf'^(?:\{{"page":"({PAGE_KEY})","blocks":\[|(?=.*?(?:,\t|"blocks":\[)\{{"id":))(?P<blocks>.*)',
    re.MULTILINE,
)
_JOURNAL_OPENS = re.compile(r'"journal"\s*+:\s*+\[')
_PAGES_OPEN = re.compile(r'"pages"\s*+:\s*+\[')
_BLOCKS_OPEN = re.compile(r'"blocks"\s*+:\s*+\[')
_FIRST_CARD = re.compile(r'\{\s*+"id"\s*+:\s*+\d++,[^{}]*?"kind"\s*+:\s*+"(?:session|scene|plot|roll)"')


def split_at_journal(text: str) -> tuple[str, str]:
    """What stands around the journal, where a loose paragraph is a page's, and the journal itself."""
    if opens := _JOURNAL_OPENS.search(text):
        pages = _PAGES_OPEN.search(text, opens.end())  # if another program has sorted the fields
        start, end = opens.start(), pages.start() if pages else len(text)
    else:  # it is taken to start at the first heading or roll that no page follows
        last_page = max((found.end() for found in _BLOCKS_OPEN.finditer(text)), default=None)
        card = None if last_page is None else _FIRST_CARD.search(text, last_page)
        start, end = card.start() if card else 0, len(text)
    return text[:start] + text[end:], text[start:end]


def without_pages_and_pictures(text: str) -> tuple[str, dict[str, str], dict[str, bytes]]:
    """The rest of the text, each page's blocks as JSON by its key, and the pictures by theirs."""
    pictures = {key: data.encode() for key, data in _PICTURE.findall(text)}
    pages = {found[1] or f"lost {n}": found["blocks"] for n, found in enumerate(_PAGE_LINE.finditer(text))}
    return _PAGE_LINE.sub("", text), pages, pictures


def with_pages_placed(
    state: State, journal: Journal, texts: dict[str, Journal]
) -> tuple[State, Journal, Notebook]:
    """A page whose subject is lost becomes a secret note."""
    known = {each.subject for each in state.cast} | {Subject("character", each.id) for each in state.party}
    known |= {Subject("nemesis", each.id) for each in state.game.nemeses}
    placed, recovered = {}, list[CastMember]()
    for key, text in texts.items():
        if re.fullmatch(PAGE_KEY, key) and subject_of(key) in known:
            placed[subject_of(key)] = text
        elif text:
            name = _("Recovered page {page}", page=len(recovered) + 1)
            recovered.append(
                CastMember(id=state.next_id + len(recovered), kind="note", name=name, is_secret=True)
            )
            placed[recovered[-1].subject] = text
    state = state.replace(cast=(*state.cast, *recovered), next_id=state.next_id + len(recovered))
    return state, journal, Notebook.of(placed)
