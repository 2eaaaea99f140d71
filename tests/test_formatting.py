import pytest
from hypothesis import given, settings, strategies

from secondsource.formatting import reveal_hidden_characters


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("São Paulo 東京 [b]x[/b]", "São Paulo 東京 [b]x[/b]"),
        ("\x1b[2Jpro", "⟨U+001B⟩[2Jpro"),
        ("a\r\nb", "a⟨U+000D⟩⟨U+000A⟩b"),
        ("pro\u200b", "pro⟨U+200B⟩"),
        ("\u202eorp", "⟨U+202E⟩orp"),
        ("a\u00a0b\u3164", "a⟨U+00A0⟩b⟨U+3164⟩"),
        ("a\U000e0041\udc80", "a⟨U+E0041⟩⟨U+DC80⟩"),
    ],
)
def test_what_is_hidden_is_spelled_out(text, shown):
    assert reveal_hidden_characters(text) == shown


@settings(derandomize=True)
@given(strategies.text())
def test_the_result_is_printable_and_stable(text):
    assert reveal_hidden_characters(text).isprintable()
    assert reveal_hidden_characters(reveal_hidden_characters(text)) == reveal_hidden_characters(text)
