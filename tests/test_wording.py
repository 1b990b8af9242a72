"""Python's codes, its English, and the page's two languages agree."""

import ast
import json
import re
from pathlib import Path

from pysolvers import catalogue
from pysolvers.contract.teaching import LEVELS
from pysolvers.core.words import words_of

ROOT = Path(__file__).parents[1]


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def page_words(language):
    """Every code and its wording, from the page's folders and from the puzzles'."""
    found = [entry for path in (ROOT / "web/src").rglob(f"{language}.json") for entry in read(path).items()]
    for name in catalogue.PUZZLES:
        found += [(f"{name}.{code}", text) for code, text in words_of(name, language).items()]
    return found


PYTHON = read(ROOT / "pysolvers/messages.json")
PAGE, KOREAN = dict(page_words("en")), dict(page_words("ko"))
ENGLISH = PYTHON | PAGE
CODE = r"[a-z]+\.[a-z_]+"


def placeholders(wording):
    return set(re.findall(r"\{(\w+)", wording))


def python_sentences():
    """Each call that makes a sentence: its code, and its values' names if all are spelled out."""
    for path in (ROOT / "pysolvers").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match call:
                case ast.Call(ast.Name("Note") | ast.Attribute(attr="step"), [ast.Constant(code)], keywords):
                    names = {keyword.arg for keyword in keywords}
                    yield code, None if None in names else names


def source_of(path):
    return (ROOT / "web/src" / path).read_text(encoding="utf-8")


def page_source():
    return "".join(
        path.read_text(encoding="utf-8")
        for path in (ROOT / "web/src").rglob("*.js*")
        if path.suffix != ".json"
    )


def test_both_languages_have_the_same_keys_and_placeholders():
    assert PYTHON.keys() & PAGE.keys() == set()
    assert ENGLISH.keys() == KOREAN.keys()
    # Korean has no plural, so a value that only picks a word's form may be missing.
    shown = {code: placeholders(re.sub(r"\{\w+\|.*?\}", "", text)) for code, text in ENGLISH.items()}
    assert {code: placeholders(text) for code, text in KOREAN.items()} == shown


def test_each_code_is_worded_in_one_folder_for_both_languages():
    assert (len(page_words("en")), len(page_words("ko"))) == (len(PAGE), len(KOREAN))
    for english in (ROOT / "web/src").rglob("en.json"):
        assert read(english).keys() == read(english.with_name("ko.json")).keys()


def test_every_sentence_from_python_is_worded_from_the_values_that_it_has():
    sentences = list(python_sentences())
    assert {code for code, _ in sentences} - ENGLISH.keys() == set()
    assert [
        code for code, names in sentences if names is not None and placeholders(ENGLISH[code]) - names
    ] == []
    assert PYTHON.keys() - {code for code, _ in sentences} == set()


def test_every_code_in_the_pages_source_is_worded():
    used = re.findall(rf'(?:\bt\(|code: |refusal\(|\? | : )"({CODE})"', page_source())
    assert len(used) > 100
    assert set(used) - ENGLISH.keys() == set()


def test_every_name_in_the_catalogue_is_worded():
    for name, puzzle in catalogue.PUZZLES.items():
        parts = {
            "dialect": [dialect.name for dialect in puzzle.dialects],
            "bounds": [dialect.name for dialect in puzzle.dialects],
            "starter": [dialect.name for dialect in puzzle.dialects],
            "method": puzzle.teaching.methods,
            "idea": puzzle.teaching.methods,
            "shape": puzzle.shapes,
            "level": LEVELS,
        }
        codes = [f"{kind}_{each}" for kind, names in parts.items() for each in names]
        codes += ["name", "title", "rules", "source", "answer", "unit", "proven", "play_help", "compare_help"]
        assert {f"{name}.{code}" for code in codes} - ENGLISH.keys() == set()


def test_every_name_in_the_pages_own_tables_is_worded_and_no_other():
    for name in catalogue.PUZZLES:
        index, examples = (source_of(f"puzzles/{name}/{file}.js") for file in ("index", "examples"))
        shown = re.findall(r"^  (\w+): \w+\(", examples, re.M)
        inks = re.findall(r'\{ name: "(\w+)", letter', index)
        assert len(shown) >= 4
        assert inks or f"{name}.how_to_edit" in ENGLISH
        assert {f"{name}.ink_{ink}" for ink in inks} <= ENGLISH.keys()
        for kind in ("example", "shows"):
            worded = {code for code in ENGLISH if code.startswith(f"{name}.{kind}_")}
            assert worded == {f"{name}.{kind}_{example}" for example in shown}
    tools = re.findall(r'name: "(\w+)",\s+icon: \w+,\s+key:', page_source())
    assert len(tools) >= 7
    assert {f"tool.{tool}" for tool in tools} <= ENGLISH.keys()
