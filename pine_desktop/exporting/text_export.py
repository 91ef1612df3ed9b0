"""The journal as Markdown or as one self-contained web page. What the player typed stays text in both."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from pine_desktop.exporting.sessions import session_range
from pine_desktop.rules.display import Display
from pine_desktop.rules.entries import Entry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.text import dotted
from pine_desktop.rules.wording.entries import describe, is_bookkeeping
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.storage.document import Document

# Signs that CommonMark, GitHub or Obsidian would act on: anywhere, and at the start of a line.
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$^]|(?<==)=|(?<=%)%|^[-+=:]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_OUTER_SPACE = re.compile(r"^\s+|(?<!\s)\s+$")
_LINE_END = re.compile(r"\r\n|[\r\n]")

_STYLE = """
:root { color-scheme: light dark; --page: #fffdf7; --ink: #20291f; --dim: #5a6354; --line: #d9d1bd;
  --plain: #1d5c48; --plain-wash: #e3ede4; --mixed: #8f5608; --mixed-wash: #fbe9c4;
  --bad: #a3242f; --bad-wash: #f8e1dc; --quiet-wash: #f3eee2; }
@media screen and (prefers-color-scheme: dark) { :root { --page: #1d2723; --ink: #ebe7da; --dim: #a8b3a5;
  --line: #34423b; --plain: #74c7a3; --plain-wash: #233a31; --mixed: #f0b95c; --mixed-wash: #43361a;
  --bad: #f3969a; --bad-wash: #432628; --quiet-wash: #141b18; } }
body { max-width: 40rem; margin: 3rem auto; padding: 0 1.25rem; background: var(--page); color: var(--ink);
  font: 1.125rem/1.55 "PT Serif", Georgia, serif; overflow-wrap: anywhere; }
h1, h2, .grudges { text-align: center; }
h1 { font-size: 2.4rem; line-height: 1.15; }
h2 { margin: 3rem 0 0.25rem; padding-top: 1.5rem; border-top: 1px solid var(--line); }
h3 { margin: 2rem 0 0.5rem; }
h2, h3, .step { break-after: avoid; }
p { margin: 0.75rem 0; white-space: pre-wrap; }
.step, .grudges, aside { font-family: "Fira Sans", system-ui, sans-serif; }
.step { margin: 1rem 0 -0.7rem; color: var(--dim); font-size: 0.7rem; font-weight: 600;
  letter-spacing: 0.1em; text-transform: uppercase; }
.grudges, .lead { color: var(--dim); font-size: 0.875rem; }
aside { --tone: var(--plain); display: flex; gap: 1rem; align-items: center; justify-content: space-between;
  margin: 0.6rem 0; padding: 0.5rem 0.8rem; border-left: 3px solid var(--tone); border-radius: 0 8px 8px 0;
  background: var(--plain-wash); font-size: 0.95rem; line-height: 1.4; break-inside: avoid; }
aside.mixed { --tone: var(--mixed); background: var(--mixed-wash); }
aside.bad { --tone: var(--bad); background: var(--bad-wash); }
aside.quiet { border-color: var(--line); background: var(--quiet-wash); }
aside p { margin: 0; }
.plot-card strong, .table-card strong { font: italic 1.125rem/1.4 "PT Serif", Georgia, serif; }
.oracle-card strong, .spark-card strong { font: bold 1.125rem/1.4 "PT Serif", Georgia, serif; }
.dice { flex: none; max-width: 9rem; text-align: right; }
.dice span { display: inline-block; min-width: 1.6rem; margin: 2px; border: 1.5px solid var(--tone);
  border-radius: 5px; background: var(--page); font-weight: 600; line-height: 1.6rem; text-align: center; }
.dice .dropped { border: 1.5px dashed var(--dim); background: none; color: var(--dim); font-weight: 400; }
.dice .guide { background: var(--tone); color: var(--page); }
"""


def _literal(line: str) -> str:
    line = _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))
    return _OUTER_SPACE.sub(lambda space: "".join(f"&#{ord(sign)};" for sign in space[0]), line)


def _marked(text: str, mark: str = "") -> list[str]:
    """The text's lines as Markdown, each inside the mark."""
    return [f"{mark}{_literal(line)}{mark}" if line.strip() else "" for line in _LINE_END.split(text)]


def _paragraphs(lines: list[str], prefix: str = "") -> str:
    """Two closing spaces keep a line's break."""
    broken = (
        line + ("  " if line and after else "") for line, after in zip(lines, [*lines[1:], ""], strict=True)
    )
    return "".join(f"{prefix}{line}\n" for line in broken) + "\n"


def _heading(level: int, text: str) -> str:
    return f"{'#' * level} {_literal(' '.join(text.split()))}\n\n"


def _markdown(title: str, entries: Iterable[Entry]) -> Iterator[str]:
    yield _heading(1, title)
    for words in map(describe, entries):
        if words.form == "card":
            *lines, last = _marked(words.headline, "**")
            first, *rest = _marked(words.tail)
            lead = _marked(words.lead) if words.lead else []
            yield _paragraphs([*lead, *lines, f"{last} {first}".strip(" "), *rest], "> ")
        elif words.form == "prose":
            yield _paragraphs([*(_marked(words.lead, "*") if words.lead else ()), *_marked(words.headline)])
        else:
            yield _heading(2 if words.form == "session" else 3, words.headline)
            if words.tail:
                yield _paragraphs(_marked(words.tail, "*"))


def _element(tag: str, text: str, style: str = "") -> str:
    attribute = f' class="{style}"' if style else ""
    return f'<{tag}{attribute} dir="auto">{escape(text, quote=False)}</{tag}>' if text else ""


def _dice(display: Display | None) -> str:
    """Hidden from screen readers, since the lead line has the same numbers."""
    if display is None:
        return ""
    faces = (
        f'<span class="{"guide" if group.guide else "kept" if group.kept in (None, n) else "dropped"}">'
        f"{face}</span>"
        for group in display.groups
        for n, face in enumerate(group.faces)
    )
    return f'<div class="dice" aria-hidden="true">{"".join(faces)}</div>'


def _html(title: str, entries: Iterable[Entry]) -> Iterator[str]:
    yield (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n"
        f"{_element('h1', title)}\n"
    )
    for entry in entries:
        words = describe(entry)
        if words.form == "card":
            look = "quiet" if is_bookkeeping(entry, words) else words.tone
            tail = f" {escape(words.tail, quote=False)}" if words.tail else ""
            yield (
                f'<aside class="{look} {entry.kind}-card"><div>{_element("p", words.lead, "lead")}\n'
                f'<p dir="auto"><strong>{escape(words.headline, quote=False)}</strong>{tail}</p></div>\n'
                f"{_dice(words.dice)}</aside>\n"
            )
        elif words.form == "prose":
            yield f"{_element('p', words.lead, 'step')}\n{_element('p', words.headline)}\n"
        else:
            heading = _element("h2" if words.form == "session" else "h3", words.headline)
            yield f"{heading}\n{_element('p', words.tail, 'grudges')}\n"
    yield "</body>\n</html>\n"


def write_journal(path: Path, document: Document, session: int | None = None) -> None:
    """Writes the whole journal or one session, in the format that the suffix names."""
    compose = {".md": _markdown, ".html": _html}.get(path.suffix.lower())
    if compose is None:
        raise Refusal(f"The journal can be written as .md or .html, and “{path.name}” is neither.")
    journal = document.journal
    entries = (journal[index] for index in session_range(journal, session))
    title = dotted(document.state.display_name, f"Session {session}" if session else "")
    write_atomically(path, (part.encode() for part in compose(title, entries)))
