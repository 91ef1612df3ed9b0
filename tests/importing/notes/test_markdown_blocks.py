import pytest

from pine_desktop.importing.notes.blocks import MarkdownReader, if_markdown, plain_paragraphs
from pine_desktop.journal.emphasis import runs_of
from pine_desktop.rules.refusal import Refusal


def shown(block):
    text = "".join(
        f"<{tag}>{run.text}</>" if (tag := "i" * run.italic + "b" * run.bold) else run.text
        for run in runs_of(block)
    )
    return "secret " * block.is_secret + (text if block.style == "plain" else f"{block.style}: {text}")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("*a* __b__ ***c*** <em>d</em> <name>", ["<i>a</> <b>b</> <ib>c</> <i>d</> <name>"]),
        ("*So* 2*3*4, a*b*c and 2**3**4", ["<i>So</> 2*3*4, a*b*c and 2**3**4"]),
        ("The ferry left\r\nwithout them.", ["The ferry left without them."]),
        ("渡し船は" * 13 + "\n出た。", ["渡し船は" * 13 + "出た。"]),
        ("**Age:** 60\n**Job:** Mayor", ["<b>Age:</> 60\n<b>Job:</> Mayor"]),
        ("one  \ntwo", ["one\ntwo"]),
        ("## A\n### B\n## C", ["heading: A", "subheading: B", "heading: C"]),
        ("> Dear\n>\n> Sir", ["quote: Dear", "quote: Sir"]),
        ("- a\n    - b\n- [x] c", ["bullet: a", "bullet: b", "bullet: ☑ c"]),
        ("1. a\n1. b\n   - c\n1. d", ["number: a", "number: b", "bullet: c", "3. d"]),
        ("1984. What a year", ["1984. What a year"]),
        ("\tAn *indented* line", ["An <i>indented</> line"]),
        ("```\n*a*\nb\n```\n`*c*`", ["*a*\nb", "*c*"]),
        ("[[People/Pip#Past|the boy]] at [[The pier]] ^a1b2c3", ["the boy at The pier"]),
        ("[map](https://example.org/m) [Pip](Pip%20O.md)", ["map (https://example.org/m) Pip"]),
        ("![A map](https://example.org/m.png)", ["A map (https://example.org/m.png)"]),
        ("| d2 | Who |\n|-|-|\n| 1 | [[Pip\\|He]] |", ["<b>d2</> · <b>Who</>", "1 · He"]),
        ("> [!tip] Mind\n> the gap", ["quote: <b>Mind</>", "quote: the gap"]),
        ("> [!secret]-\n> a\n>\n> > b\n> - c\n\nd", ["secret a", "secret quote: b", "secret bullet: c", "d"]),
        ("Kind.%%He did it%% Old.", ["Kind. Old.", "secret He did it"]),
        ("%%\na\n\nb\n%%\n\n<!-- c -->\n\nd --> 5%%", ["secret a", "secret b", "secret c", "d --> 5%%"]),
        ("[note]: kept", ["[note]: kept"]),
    ],
)
def test_markdown_becomes_blocks(text, expected):
    assert list(map(shown, MarkdownReader().read(text))) == expected


@pytest.mark.parametrize(
    "text",
    [
        "2*3*4",
        "2 * 3 * 4",
        "(1+2)*3*4",
        "a_b_c",
        "- just one",
        "1. One",
        "#1 fan",
        "Hm\n---",
        "* * *",
        "5 > 4",
    ],
)
def test_text_that_only_has_some_signs_is_not_markdown(text):
    assert if_markdown(text) is None


def test_plain_text_keeps_its_signs_and_joins_only_wrapped_lines():
    assert list(map(shown, plain_paragraphs("2*3*4 was\nthe code.\n\n“Go.”\n“No.”\n"))) == [
        "2*3*4 was the code.",
        "“Go.”",
        "“No.”",
    ]


@pytest.mark.parametrize(("text", "why"), [("a" * 200_001, "200,000"), ("> " * 200 + "deep", "too deep")])
def test_what_cannot_be_kept_whole_is_refused(text, why):
    with pytest.raises(Refusal, match=why):
        MarkdownReader().read(text)
