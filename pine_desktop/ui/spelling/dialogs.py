"""Choosing the campaign's language, adding a dictionary, and removing the campaign's own words."""

from collections.abc import Iterator
from functools import partial

from pine_desktop.drawing.languages import (
    all_languages,
    is_language,
    language_name,
    likely_tags,
    native_name,
)
from pine_desktop.moves.language import remove_word, set_language
from pine_desktop.rules.language import base_language
from pine_desktop.rules.refusal import Refusal
from pine_desktop.spelling.adding import add_dictionaries
from pine_desktop.text import dotted, isolated
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.spelling.speller import Speller
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.choice_dialog import ChoiceDialog
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.file_dialogs import ask_open


class _LanguageDialog(ChoiceDialog):
    def _fitting(self, terms: list[str]) -> Iterator[int]:
        """Typing "german" must find German before the other languages of Germany."""
        start = " ".join(terms)
        return iter(sorted(super()._fitting(terms), key=lambda n: not self._searched[n].startswith(start)))


def choose_language(controller: CampaignController) -> None:
    """The present one comes first, then those with a dictionary. A language's usual country leads it."""
    speller, present = Speller.of(controller), controller.state.language
    found = speller.dictionaries()
    checked = set(map(base_language, found))

    def order(tag: str) -> tuple[object, ...]:
        is_usual = tag in likely_tags(base_language(tag)) or tag == "en-GB"
        return (
            tag != present,
            not (is_usual and base_language(tag) in checked),
            not is_usual,
            language_name(tag),
        )

    def detail(tag: str) -> str:
        has_one = base_language(tag) in checked
        chosen = pgettext("language", "Chosen") if tag == present else ""
        return dotted(
            chosen, native_name(tag) if "-" in tag else "", _("Has a dictionary") if has_one else ""
        )

    def use(index: int) -> None:
        if controller.do(set_language, tags[index]):
            speller.start()
            why_none = speller.why_none if controller.settings.spelling else ""
            controller.tell(
                _(
                    "The campaign is now in {language}. {warning}",
                    language=language_name(tags[index]),
                    warning=why_none,
                ).strip()
            )

    tags = sorted({present, *all_languages()}, key=order)
    rows = [(language_name(tag), detail(tag)) for tag in tags]
    add = Button(_("Add a dictionary…"))
    dialog = _LanguageDialog(controller.host, _("The campaign’s language"), rows, use, _("Choose"), add)
    add.clicked.connect(partial(add_dictionary, controller))  # once the dialog has closed
    dialog.open()


def add_dictionary(controller: CampaignController, _checked: bool = False) -> None:
    kinds = _("Hunspell dictionaries (*.dic *.aff *.oxt *.xpi *.zip)")
    if not (path := ask_open(controller.host, _("Add a dictionary"), kinds)):
        return
    speller, language = Speller.of(controller), controller.state.language
    try:
        added = add_dictionaries(path, speller.folder, language, is_language)
    except Refusal as refusal:
        show_message(controller.host, _("No dictionary was added"), str(refusal))
        return
    speller.look_again()
    news = _("Added a dictionary for {languages}.", languages=", ".join(map(language_name, added)))
    is_used = base_language(language) in map(base_language, added)
    controller.tell(news if is_used else _("{news} Change the campaign’s language to use it.", news=news))


def choose_word_to_remove(controller: CampaignController) -> None:
    def use(index: int) -> None:
        if controller.do(remove_word, words[index]):
            controller.tell(_("Removed “{word}” from this campaign’s words.", word=isolated(words[index])))

    words = controller.state.words
    ChoiceDialog(
        controller.host, _("This campaign’s words"), [(word, "") for word in words], use, _("Remove")
    ).open()
