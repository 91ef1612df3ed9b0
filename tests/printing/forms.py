"""Fills in a form as Chrome does: by clicks and keys in pdfium."""

from contextlib import closing

import pypdfium2
from pypdf import PdfReader
from pypdfium2 import raw


def _boxes(path):
    """By the field's name, or name=choice."""
    boxes = {}
    for annotation in PdfReader(path).pages[0].annotations:
        widget = annotation.get_object()
        name = widget.get_inherited("/T")
        if "/Parent" in widget:
            (choice,) = set(widget["/AP"]["/N"]) - {"/Off"}
            name += f"={choice[1:]}"
        boxes[name] = widget["/Rect"]
    return boxes


def filled(blank, *clicks, **texts):
    """A name with no sheet's prefix is on the first sheet."""
    path, boxes = blank.with_name("filled.pdf"), _boxes(blank)
    with closing(pypdfium2.PdfDocument(blank)) as pdf:
        pdf.init_forms()
        page = pdf[0]
        for name, text in (*((name, "") for name in clicks), *texts.items()):
            left, bottom, right, top = boxes.get(name) or boxes[f"first_{name}"]
            for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                event(pdf.formenv, page, 0, (left + right) / 2, (bottom + top) / 2)
            for letter in text.replace("\n", "\r"):
                raw.FORM_OnChar(pdf.formenv, page, ord(letter), 0)
        raw.FORM_ForceToKillFocus(pdf.formenv)
        pdf.save(path)
    return path
