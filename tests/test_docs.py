import re

from tests.references import DOCS, pages


def test_the_references_match_the_code():
    for path, text in pages().items():
        assert path.read_text(encoding="utf-8") == text, "run `make docs`"


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    readme = DOCS.parent / "README.md"
    for page in [readme, *DOCS.glob("*.md")]:
        prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"))
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
    assert [page.name for page in DOCS.glob("*.md") if f"docs/{page.name}" not in readme.read_text()] == []
