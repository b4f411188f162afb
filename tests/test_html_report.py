"""The HTML report, in headless Chromium."""

import shutil

import pytest

from mlir_difftest.fuzz.campaign.finding_catalog import FindingCatalog
from mlir_difftest.fuzz.reports.diff import compute_diff
from mlir_difftest.fuzz.reports.pages import write_reports
from mlir_difftest.fuzz.reports.ranking import list_pass_names, rank_entries

from .test_reports import campaign  # noqa: F401

_CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def page():
    playwright = pytest.importorskip("playwright.sync_api")
    if (chromium := shutil.which("chromium")) is None:
        pytest.skip("needs chromium")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=_CHROMIUM_FLAGS)
        yield browser.new_page()
        browser.close()


def test_search_filters_and_diff(campaign, page):  # noqa: F811
    catalog, errors = FindingCatalog(campaign), []
    best, second, third = entries = rank_entries(catalog.entries)
    reason = "<img src=x onerror=alert(1)> stays text"
    catalog.set_ignore_reason([third], reason)
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(write_reports(campaign, campaign)[0].resolve().as_uri())

    def list_visible():
        return [element.get_attribute("id") for element in page.locator(".finding:visible").all()]

    assert list_visible() == [best.name, second.name, third.name]
    removed, added = (page.locator(f"#{best.name} .{side}").first for side in ("removed", "added"))
    colors = {
        cell.evaluate("cell => getComputedStyle(cell).backgroundColor") for cell in (removed, added)
    }
    assert len(colors) == 2 and removed.inner_text().strip() in best.finding.regression
    assert added.inner_text().strip() in best.finding.output

    page.get_by_label("Search").fill("ONERROR text")
    assert list_visible() == [third.name] and page.locator("img").count() == 0
    assert page.locator("output").inner_text() == "1 of 3 findings shown"
    page.select_option("[name=status]", "new")
    assert list_visible() == []
    page.get_by_label("Search").fill("")
    assert list_visible() == [best.name, second.name]
    page.select_option("[name=status]", "")
    for name, get_values in ("kind", lambda f: [f.kind]), ("pass", list_pass_names):
        for value in {value for entry in entries for value in get_values(entry.finding)}:
            page.select_option(f"[name={name}]", value)
            assert list_visible() == [e.name for e in entries if value in get_values(e.finding)]
        page.select_option(f"[name={name}]", "")
    assert not errors


def test_the_diff_ignores_renumbering_but_not_another_operand():
    before = "%0 = a.x %arg0\n%1 = a.y %arg0\n%2 = a.z %1\nreturn %2\n"
    for result, is_changed in ("%1", False), ("%0", True):
        rows = compute_diff(before, f"%0 = a.y %arg0\n%1 = a.z %0\nreturn {result}\n")
        assert [row.is_changed for row in rows] == [True, False, False, is_changed]
        assert rows[0].after is None
