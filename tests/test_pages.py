"""The static pages in dist/, as a crawler reads them."""

import os
import subprocess
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree

import pytest

import pysolvers
from pysolvers import catalogue
from pysolvers.check.engine.evidence import guess_of
from pysolvers.core.words import LANGUAGES, words_of
from tests.check.harness import execute, keeps_bounds

ROOT = Path(__file__).parents[1]
SITE = os.environ.get("SITE_URL", "").rstrip("/") + "/"
PROBLEMS = [f"{language}/{name}/" for name in catalogue.PUZZLES for language in LANGUAGES]
PAGES = [*PROBLEMS, *(f"{language}/" for language in LANGUAGES)]
VOID = {"meta", "link", "img"}


class _Tree(HTMLParser):
    def __init__(self):
        super().__init__()
        self.builder = ElementTree.TreeBuilder()

    def handle_starttag(self, tag, attributes):
        self.builder.start(tag, {name: value or "" for name, value in attributes})
        if tag in VOID:
            self.builder.end(tag)

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.builder.end(tag)

    def handle_data(self, data):
        self.builder.data(data)


def file_at(path, folder=ROOT / "dist"):
    return folder / (path + "index.html" * (not path or path.endswith("/")))


@cache
def parsed(file):
    tree = _Tree()
    tree.feed(file.read_text(encoding="utf-8"))
    return tree.builder.close()


def text_of(element):
    return "".join(element.itertext())


def addresses(page):
    shown = [each.get("href") or each.get("src") for each in page.iter()]
    return [
        *filter(None, shown),
        *(each.get("content") for each in page.findall(".//*[@property='og:image']")),
    ]


@pytest.mark.parametrize("path", [*PAGES, "", "embed.html", "404.html"])
def test_every_link_leads_somewhere(path):
    for address in addresses(parsed(file_at(path))):
        if address.startswith("data:") or address == os.environ.get("REPOSITORY_URL"):
            continue
        whole = urljoin(SITE + path, address)
        assert whole.startswith(SITE)
        *_, target, _, fragment = urlsplit(whole.removeprefix(SITE))
        assert file_at(target).exists(), address
        if fragment.startswith("v1/"):
            assert pysolvers.read(f"#{fragment}")[0].puzzle in path
        elif fragment:
            assert parsed(file_at(target)).find(f".//*[@id='{fragment}']") is not None


@pytest.mark.parametrize("path", PAGES)
def test_a_page_needs_no_script_and_is_under_150_kb_with_its_figures(path):
    page = parsed(file_at(path))
    loaded = {each.get("src") for each in page.iter("img")} | {
        each.get("href") for each in page.iter("link") if each.get("rel") in ("icon", "stylesheet")
    }
    files = [
        file_at(path),
        *(file_at(urljoin(path, each)) for each in loaded if not each.startswith("data:")),
    ]
    assert sum(file.stat().st_size for file in files) < 150_000
    assert page.find(".//script") is None


@pytest.mark.parametrize("path", PROBLEMS)
def test_a_page_says_what_it_is(path):
    (language, name, _), page = path.split("/"), parsed(file_at(path))
    words, puzzle = words_of(name, language), catalogue.find(name)
    numbers = [str(number) for dialect in puzzle.dialects for number in dialect.numbers]
    assert page.get("lang") == language
    assert all(part in page.find(".//title").text for part in (words["title"], *numbers))
    assert words["teaches"] in page.find(".//meta[@name='description']").get("content")
    alternates = {each.get("hreflang"): each.get("href") for each in page.findall(".//link[@hreflang]")}
    assert all(alternates[each].endswith(f"/{each}/{name}/") for each in LANGUAGES)
    assert all(rule in text_of(page) for rule in words["rules"].split("\n"))
    assert all(words[f"bounds_{dialect.name}"] in text_of(page) for dialect in puzzle.dialects)
    headings = [each.text for each in page.findall(".//article/h3")]
    assert not [each for each in headings if "consistent with" in each or "같습니다" in each]


@pytest.mark.parametrize("path", PROBLEMS)
def test_each_counter_example_replays(path):
    """The page's own solution prints the right answer, and the mistake the wrong one."""
    page, puzzle = parsed(file_at(path)), catalogue.find(path.split("/")[1])
    solution, dialect = text_of(page.find(".//pre[@data-language='python']")), puzzle.dialects[0]
    assert solution == puzzle.solution(dialect)
    for mistake in puzzle.checking.mistakes:
        article = page.find(f".//article[@id='{mistake.name}']")
        given, right, wrong = (
            article.findtext(f".//div[@class='{part}']//pre") for part in ("input", "right", "wrong")
        )
        [board] = pysolvers.read(given, puzzle=puzzle.name)
        assert keeps_bounds(puzzle.name, given)
        assert board.width * board.height <= 49
        assert pysolvers.read(article.find("a").get("href")[len("../../?lang=en") :]) == [board]
        assert execute(solution, given).output == right != wrong
        guesses = (guess_of(way, board, pysolvers.solve(board).answer).answers for way in mistake.methods)
        assert any(
            wrong in ([dialect.write_answers([each]) for each in said] if said else [None])
            for said in guesses
        )


@pytest.mark.slow
def test_the_workflows_addresses_make_a_sitemap_and_whole_links(tmp_path):
    site, source = "https://someone.example/puzzles/", "https://forge.example/someone/puzzles"
    environment = os.environ | {"SITE_URL": site.rstrip("/"), "REPOSITORY_URL": source}
    subprocess.run(["node", "build/pages/write.js", tmp_path], cwd=ROOT / "web", env=environment, check=True)
    listed = {each.text for each in ElementTree.parse(tmp_path / "sitemap.xml").findall(".//{*}loc")}
    assert listed == {site + path for path in ("", *PAGES)}
    page = parsed(file_at("ko/robot/", tmp_path))
    assert page.find(".//link[@rel='canonical']").get("href") == f"{site}ko/robot/"
    assert {source, f"{site}en/robot/"} <= {*addresses(page)}
    assert (tmp_path / page.find(".//*[@property='og:image']").get("content").removeprefix(site)).exists()
    assert all(each.startswith(site) for each in addresses(parsed(tmp_path / "404.html")))
