import pytest
from hypothesis import given, strategies as st

from retro.files import decode

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@pytest.mark.parametrize("encoding", [*ENCODINGS, "cp1252"])
@pytest.mark.parametrize("word", ["é", "Zoë", "£", "€5", "½", "ÅÄÖ", "“quoted”"])
@pytest.mark.parametrize("line", ["{}", "# coding: latin-1 {}\n", "1 key a\n" * 999 + "{}"], ids=len)
def test_one_odd_word_survives(line, word, encoding):
    assert decode(line.format(word).encode(encoding)).text == line.format(word)


@given(st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters="\ufeff")), st.sampled_from(ENCODINGS))
def test_unicode_is_never_taken_for_a_code_page(text, encoding):
    assert decode(text.encode(encoding)) == (text, None)


@given(st.binary(max_size=3000))
def test_any_bytes_have_a_reading(data):
    text = decode(b"<" + data + b">").text
    assert (text[0], text[-1]) == ("<", ">")


def test_a_dos_file():
    assert decode("Müller\r\n\x1a\x1a\x1a".encode("cp437")) == ("Müller\n", "DOS code page 437")


def test_one_odd_byte_in_a_very_long_file():
    half = b"1 key a\n" * 700_000
    assert decode(half + b"\xe9" + half).text[len(half)] == "é"


def test_the_code_page_that_was_taken_is_named():
    assert decode("Иван".encode("cp1251")) == ("Èâàí", "Windows-1252")
