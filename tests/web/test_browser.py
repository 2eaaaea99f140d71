from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from support import make_check_field, make_claim, make_corroborate_field, make_quorum_claims
from support.browser import open_browser_page
from support.cases import approve_case, get_case_id, get_open_cases, make_conflicting_claims, open_hold
from support.tls_proxy import run_tls_proxy

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def session(new_store):
    """One server and one signed-in browser. Each test has subjects of its own."""
    with new_store() as store, open_browser_page() as page:
        store.apply_policy(
            {"city": make_corroborate_field(), "seats": make_corroborate_field("integer"), "plan": make_check_field()}
        )
        with store.spawn_command("review", "serve", "--port", 0) as server:
            try:
                address = server.stdout.readline().split()[-1]
                page.goto(address)
                sign_in(store, page)
                expect(page.get_by_text("No case is open")).to_be_visible()
                yield store, page, address
            finally:
                server.terminate()


def sign_in(store, page, name="dana", *options):
    page.get_by_label("Your token").fill(store.run_command("review", "token", "issue", name, *options).stdout.strip())
    with page.expect_navigation():
        page.get_by_role("button", name="Sign in").click()


@pytest.fixture
def new_page(session):
    """A signed-in page of 390 pixels, on which time passes only through `advance_clock`. It accepts any certificate."""
    store, shared_page, address = session
    page = shared_page.context.browser.new_page(viewport={"width": 390, "height": 800}, ignore_https_errors=True)
    page.clock.set_fixed_time(datetime(2030, 1, 1, tzinfo=UTC))
    page.goto(address)
    sign_in(store, page)
    yield page
    page.close()


def advance_clock(page, milliseconds):
    page.clock.set_fixed_time(
        datetime.fromtimestamp(page.evaluate("Date.now()") / 1000, UTC) + timedelta(milliseconds=milliseconds)
    )


def click_and_wait(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).click()


def confirm_dialog(page, name):
    advance_clock(page, 2000)
    with page.expect_navigation():
        page.get_by_role("alertdialog").get_by_role("button", name=name).click()


def is_fully_visible(locator):
    return locator.evaluate("element => element.getBoundingClientRect().right <= innerWidth") and locator.is_visible()


def open_case_page(session, claims, subject):
    store, page, address = session
    store.run_pipeline(claims)
    page.goto(f"{address}/cases/{get_case_id(store, subject)}")
    return store, page


def press_keys(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_keyboard_shortcuts_navigate_and_resolve_cases(session):
    store, page, address = session
    for subject in ("user:1", "user:2"):
        store.run_pipeline(make_conflicting_claims(subject, scope="keys"))
    page.goto(f"{address}/?scope=keys")
    with page.expect_navigation():
        press_keys(page, "j", "j", "k", "Enter")

    # No value is selected yet, and Enter in the note does not submit the form.
    press_keys(page, "a", "2", "n")
    page.keyboard.type("rang her")
    press_keys(page, "Enter")
    assert "user:1" in get_open_cases(store)
    with page.expect_navigation():
        press_keys(page, "a")
    expect(page.get_by_role("status")).to_contain_text("dana approved")
    expect(page.get_by_role("heading", level=1)).to_contain_text("user:2")

    press_keys(page, "r")
    assert "user:2" in get_open_cases(store)
    press_keys(page, "r")
    expect(page.get_by_role("status")).to_contain_text("dana rejected")
    assert store.get_facts(scope="keys") == {"user:1": "Rome"}
    (row,) = store.get_decisions(scope="keys", reason_code="PROMOTE_REVIEWED")
    assert (row["actor"], row["detail"]["note"]) == ("reviewer:dana", "rang her")
    assert store.execute_sql("select from case_resolution where reviewer = 'dana' and seconds = 0") == []


def test_value_of_wrong_type_leaves_case_open(session):
    store, page = open_case_page(session, make_conflicting_claims("user:3", "seats", ("5", "6")), "user:3")
    value_input = page.get_by_role("textbox", name="Another value")
    value_input.fill('"many"')
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("alert")).to_contain_text("stays open")
    expect(value_input).to_have_value('"many"')
    value_input.fill("7")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("status")).to_contain_text("7")
    assert store.get_facts("seats") == {"user:3": "7"}


def test_concurrent_change_is_reported_on_submit(session):
    store, page = open_case_page(session, make_conflicting_claims("user:4"), "user:4")
    store.run_pipeline(make_quorum_claims("user:4", "city", "Bern"))
    with page.expect_navigation():
        press_keys(page, "1", "a")
    expect(page.get_by_role("alert")).to_contain_text("gained a candidate")
    expect(page.locator(".candidate")).to_have_count(3)

    approve_case(store, get_case_id(store, "user:4"), "--value", "Rome", by="lee")
    press_keys(page, "r", "r")
    expect(page.get_by_role("alert")).to_contain_text("lee approved it at")
    assert store.get_facts("city", "")["user:4"] == "Rome"


def test_markup_and_control_characters_are_escaped_and_approved_unchanged(session):
    markup, subject = '"><img src=x onerror=alert(1)>', "user:</title><script>alert(1)</script>"
    value = f"{markup}\u202e\n\x1b[2J" + "w" * 3000
    source = make_claim(subject, "city", value, "email:</text><a>", parents="user:" + markup)
    store, page = open_case_page(session, [*make_conflicting_claims(subject, values=(value, "Rome")), source], subject)
    page.set_viewport_size({"width": 360, "height": 700})

    def is_escaped_and_contained():
        fits = page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        return (
            fits and page.locator("main img, main script, .lineage a").count() == 0 and "\u202e" not in page.content()
        )

    expect(page.locator(".candidate").first).to_contain_text(f"{markup}⟨U+202E⟩⟨U+000A⟩⟨U+001B⟩[2J")
    assert is_escaped_and_contained()
    for key in ("q", "s", "h"):
        with page.expect_navigation():
            press_keys(page, key)
        assert is_escaped_and_contained()
    page.go_back()
    with page.expect_navigation():
        press_keys(page, "1", "a")
    assert store.get_facts("city", "")[subject] == value


def test_double_click_rejects_one_case(session, new_page):
    store, _, address = session
    store.run_pipeline([claim for n in (5, 6) for claim in make_conflicting_claims(f"user:{n}", scope="double")])
    new_page.goto(f"{address}/?scope=double")
    click_and_wait(new_page, "Start reviewing", "link")
    click_and_wait(new_page, "Reject all")
    advance_clock(new_page, 400)
    new_page.get_by_role("button", name="Reject all").click()
    new_page.reload()
    assert len(get_open_cases(store).keys() & {"user:5", "user:6"}) == 1
    click_and_wait(new_page, "Reject all")
    assert not get_open_cases(store).keys() & {"user:5", "user:6"}


def test_hold_fits_narrow_screen_and_needs_confirmation(session, new_page):
    store, _, address = session
    hold_id = open_hold(store)
    new_page.goto(f"{address}/cases/{hold_id}")
    assert is_fully_visible(new_page.get_by_text("free", exact=True))
    new_page.get_by_role("button", name="Demote 120 facts").click()
    new_page.get_by_role("button", name="Cancel").click()
    assert len(store.get_facts("plan")) == 120
    new_page.get_by_role("button", name="Demote 120 facts").click()
    confirm_dialog(new_page, "Demote")
    assert not store.get_facts("plan")


def test_open_dialog_blocks_shortcuts_and_selection_clears_typed_value(session):
    store, page = open_case_page(session, make_conflicting_claims("user:7"), "user:7")
    press_keys(page, "?", "1", "a", "r", "r", "Escape")
    expect(page.locator(":checked")).to_have_count(0)
    page.get_by_role("textbox", name="Another value").fill("Bern")
    page.locator(".candidate").last.click()
    expect(page.get_by_role("textbox", name="Another value")).to_have_value("")
    click_and_wait(page, "Approve")
    assert store.get_facts("city", "")["user:7"] == "Rome"


def test_note_choice_and_filter_survive_history_and_sign_in(session, new_page):
    store, _, address = session
    chain = [
        make_claim("user:8", "city", "Oslo", f"summary:long-name-{n}", parents=parent, scope="kept")
        for n, parent in enumerate(["site:root.example", *(f"summary:long-name-{n}" for n in range(5))])
    ]
    store.run_pipeline([*chain, *make_conflicting_claims("user:8", scope="kept")])
    case_url = f"{address}/cases/{get_case_id(store, 'user:8')}?scope=kept"
    new_page.goto(case_url)
    assert is_fully_visible(new_page.locator(".source", has_text="site:root.example"))
    new_page.locator(".candidate").last.click()
    new_page.get_by_label("Note").fill("called back")
    click_and_wait(new_page, "user:8", "link")
    with new_page.expect_navigation(url=f"{address}/?scope=kept"):
        press_keys(new_page, "q")
    click_and_wait(new_page, "Start reviewing", "link")

    new_page.context.clear_cookies()
    click_and_wait(new_page, "Approve")
    sign_in(store, new_page)
    assert new_page.url == case_url
    advance_clock(new_page, 2000)
    click_and_wait(new_page, "Approve")
    (row,) = store.get_decisions(scope="kept", reason_code="PROMOTE_REVIEWED")
    assert (row["asserted_value"], row["detail"]["note"]) == ("Rome", "called back")


def test_reopen_and_retract_behind_tls_proxy(session, new_page, tmp_path):
    store, _, address = session
    store.run_pipeline(make_quorum_claims("user:9", "city", "Oslo", scope="tls"))
    store.run_pipeline(make_quorum_claims("user:9", "city", "Rome", scope="tls"))
    approve_case(store, case_id := get_case_id(store, "user:9"))
    new_page.context.clear_cookies()
    with run_tls_proxy(address, tmp_path) as proxy_address:
        new_page.goto(f"{proxy_address}/cases/{case_id}")
        sign_in(store, new_page)
        assert [cookie["secure"] for cookie in new_page.context.cookies()] == [True]
        new_page.get_by_role("button", name="Reopen").click()
        confirm_dialog(new_page, "Undo the ruling")
        assert store.get_facts(scope="tls") == {"user:9": "Oslo"} and "user:9" in get_open_cases(store)

        click_and_wait(new_page, "user:9", "link")
        new_page.get_by_role("button", name="Retract").click()
        new_page.get_by_role("textbox", name="Note").fill("moved away")
        confirm_dialog(new_page, "Retract the fact")
        expect(new_page.get_by_role("status")).to_contain_text("Retracted Oslo")
        assert new_page.url.startswith(proxy_address)
    assert store.get_facts(scope="tls") == {}
    row = store.get_decisions(scope="tls", reason_code="DROP_RETRACTED")[-1]
    assert (row["actor"], row["detail"]["note"]) == ("reviewer:dana", "moved away")
    store.run_command("audit", "verify")


def test_no_button_is_shown_before_the_click_guard_has_loaded(session, new_page):
    store, _, address = session
    store.run_pipeline([claim for n in (10, 11) for claim in make_conflicting_claims(f"user:{n}", scope="slow")])
    new_page.goto(f"{address}/?scope=slow")
    click_and_wait(new_page, "Start reviewing", "link")
    delayed_routes = []
    new_page.route("**/forms.js", lambda route: delayed_routes.append(route))
    with new_page.expect_response("**/pages.css"), new_page.expect_navigation(wait_until="commit"):
        new_page.get_by_role("button", name="Reject all").click()
    assert new_page.locator("button").count() == 0
    delayed_routes[0].continue_()
    new_page.get_by_role("button", name="Reject all").click()
    assert len(get_open_cases(store).keys() & {"user:10", "user:11"}) == 1


def test_enter_on_a_candidate_sends_nothing_and_a_stopped_save_can_be_repeated(session, new_page):
    store, _, address = session
    store.run_pipeline(make_conflicting_claims("user:12"))
    case_url = f"{address}/cases/{get_case_id(store, 'user:12')}"
    new_page.goto(case_url)
    devtools, request_bodies = new_page.context.new_cdp_session(new_page), []
    new_page.route(case_url, lambda route: request_bodies.append(route.request.post_data))
    press_keys(new_page, "2", "Enter")
    with new_page.expect_request(case_url):
        new_page.get_by_role("button", name="Reject all").click(no_wait_after=True)
    devtools.send("Page.stopLoading")
    assert new_page.locator(".submitted").count() == 0
    assert len(request_bodies) == 1 and "verdict=reject" in request_bodies[0]
    new_page.unroute(case_url)
    click_and_wait(new_page, "Approve")
    assert store.get_facts("city", "")["user:12"] == "Rome"


def test_tenant_undoes_a_ruling_and_a_retraction_on_a_narrow_screen(session, new_page):
    store, _, address = session
    scope = "acme-international-holdings-emea-production"
    store.run_pipeline(make_conflicting_claims("user:13", scope=scope))
    approve_case(store, get_case_id(store, "user:13"), "--value", "Oslo")
    new_page.context.clear_cookies()
    new_page.goto(f"{address}/rulings")
    sign_in(store, new_page, "tenant-reviewer@acme.example", "--scope", scope)
    assert is_fully_visible(new_page.get_by_role("button", name="Sign out"))
    assert new_page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    new_page.get_by_role("button", name="Reopen").click()
    confirm_dialog(new_page, "Undo the ruling")
    expect(new_page.get_by_role("status")).to_have_text("The ruling was undone.")

    click_and_wait(new_page, "user:13", "link")
    new_page.get_by_role("button", name="Correct").click()
    new_page.get_by_label("Correct value").fill("Bern")
    confirm_dialog(new_page, "Make it a fact")
    new_page.get_by_role("button", name="Retract").click()
    confirm_dialog(new_page, "Retract the fact")
    retraction_url = new_page.url
    new_page.get_by_role("button", name="Restore").click()
    confirm_dialog(new_page, "Make it a fact")
    expect(new_page.get_by_role("status")).to_contain_text("You approved Bern")
    assert store.get_facts(scope=scope) == {"user:13": "Bern"}
    new_page.goto(retraction_url)
    expect(new_page.get_by_role("status")).to_have_count(0)
