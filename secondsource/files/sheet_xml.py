"""Reads what calamine does not expose from xlsx XML: zero-padding formats, formulas with no result, and sizes."""

import io
import posixpath
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise
from xml.etree import ElementTree
from zipfile import ZipFile

WORKBOOK_PATH, RELATIONSHIPS_PATH, STYLES_PATH = "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/styles.xml"
_FORMULA_TAG = re.compile(rb"<(?:\w+:)?f[\s>/]")
_SHARED_STRING_TAG = re.compile(rb"<(?:\w+:)?si[\s>/]")
_SHARED_STRING_REFERENCE = re.compile(rb"""t=["']s["'][^<>]*>\s*(?:<[^/][^<>]*>\s*)?(\d{1,10})""")
# A number format's token: a color or locale, a quoted or escaped literal, or one character.
_FORMAT_TOKEN = re.compile(r'(?P<modifier>\[[^\]]*\]|[_*].)|"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|(?P<symbol>.)')


@dataclass(frozen=True)
class UncalculatedFormula:
    """A cell that has a formula and no stored result. `text` starts with `=`."""

    text: str


CellOverrides = dict[int, dict[int, str | UncalculatedFormula]]


def read_cell_overrides(archive: ZipFile, sheet_name: str) -> CellOverrides:
    """Return the cells of `sheet_name` whose stored value is not what they display, by zero-based row and column."""
    if not {WORKBOOK_PATH, RELATIONSHIPS_PATH} <= set(archive.namelist()):  # xlsb
        return {}
    workbook = ElementTree.fromstring(archive.read(WORKBOOK_PATH))
    sheet_xml = archive.read(_find_sheet_path(archive, workbook, sheet_name))
    padding_by_style = _read_padding_formats(archive)
    if not padding_by_style and not _FORMULA_TAG.search(sheet_xml):
        return {}
    # XlsxWriter stores 0 as every formula's result, and asks for a recalculation. Excel clears the flag on saving.
    calculation = workbook.find("{*}calcPr")
    is_uncalculated = calculation is not None and calculation.get("fullCalcOnLoad") in ("1", "true")
    placeholder_results = ("", "0") if is_uncalculated else ("",)

    overrides: CellOverrides = defaultdict(dict)
    row_index = -1
    for _, row in ElementTree.iterparse(io.BytesIO(sheet_xml)):
        if not row.tag.endswith("}row"):
            continue
        namespace, column_index = row.tag.removesuffix("row"), -1
        row_index = int(row.get("r", row_index + 2)) - 1
        for cell in row.findall(f"{namespace}c"):
            reference = cell.get("r")
            column_index = parse_column_number(reference.rstrip("0123456789")) - 1 if reference else column_index + 1
            formula, result = cell.findtext(f"{namespace}f"), cell.findtext(f"{namespace}v")
            is_number = cell.get("t", "n") == "n"
            has_no_result = (result or "") in placeholder_results if is_number else result is None
            if formula is not None and has_no_result and cell.get("t") != "inlineStr":
                overrides[row_index][column_index] = UncalculatedFormula(f"={formula}")
            elif is_number and result and (tokens := padding_by_style.get(int(cell.get("s", 0)))):  # noqa: SIM102
                if text := _format_padded_number(float(result), tokens):
                    overrides[row_index][column_index] = text
        row.clear()
    return overrides


def count_shared_string_bytes(archive: ZipFile) -> int:
    """Return the size of the shared strings in `archive`, counting each once for every cell that refers to it."""
    sizes: list[int] = []
    reference_counts: Counter[bytes] = Counter()
    for name in archive.namelist():
        if name.lower().endswith("sharedstrings.xml"):
            xml = archive.read(name)
            offsets = [*(tag.start() for tag in _SHARED_STRING_TAG.finditer(xml)), len(xml)]
            sizes += (end - start for start, end in pairwise(offsets))
        elif name.lower().endswith(".xml"):
            reference_counts.update(_SHARED_STRING_REFERENCE.findall(archive.read(name)))
    return sum(sizes[int(index)] * count for index, count in reference_counts.items() if int(index) < len(sizes))


def parse_column_number(letters: str) -> int:
    """Return the one-based number of the column that `letters` names: 27 for `AA`."""
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def _find_sheet_path(archive: ZipFile, workbook: ElementTree.Element, sheet_name: str) -> str:
    sheets = {sheet.get("name"): sheet for sheet in workbook.iterfind("{*}sheets/{*}sheet")}
    attributes = {name.rpartition("}")[2]: value for name, value in sheets[sheet_name].attrib.items()}
    relationships = ElementTree.fromstring(archive.read(RELATIONSHIPS_PATH))
    targets = {relationship.get("Id"): relationship.attrib["Target"] for relationship in relationships}
    return posixpath.normpath(posixpath.join("/xl", targets[attributes["id"]])).lstrip("/")


def _read_padding_formats(archive: ZipFile) -> dict[int, list[str | None]]:
    """Return the parsed format of each cell style that pads with zeros, by the style's index."""
    if STYLES_PATH not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read(STYLES_PATH))
    tokens_by_id = {
        number_format.get("numFmtId"): _parse_padding_format(number_format.get("formatCode", ""))
        for number_format in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    return {
        index: tokens
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if (tokens := tokens_by_id.get(style.get("numFmtId")))
    }


def _parse_padding_format(code: str) -> list[str | None] | None:
    """Parse a format such as `00000` or `"ID-"000-00` to literals, with None for each digit.

    Returns None for any other format: one with fewer than two digits, a fraction, a date or a condition.
    """
    tokens: list[str | None] = []
    for token in _FORMAT_TOKEN.finditer(code):
        symbol, modifier = token["symbol"], token["modifier"]
        if symbol == ";":  # the later sections are for negative numbers, zero and text
            break
        if (symbol and symbol not in "0#-/() +") or (modifier and modifier[1] in "<>=" and modifier[0] == "["):
            return None
        if not modifier and symbol != "#":
            tokens.append(None if symbol == "0" else token["quoted"] or token["escaped"] or symbol or "")
    return tokens if tokens.count(None) > 1 else None


def _format_padded_number(number: float, tokens: list[str | None]) -> str | None:
    """Return `number` as `tokens` display it, or None if that would round it, or it has a sign or over 15 digits."""
    if not number.is_integer() or not 0 <= number < 1e15:
        return None
    digit_count = tokens.count(None)
    digits = f"{int(number):0{digit_count}}"
    first_length = len(digits) - digit_count + 1  # the first placeholder takes the surplus digits
    groups = iter([digits[:first_length], *digits[first_length:]])
    return "".join(next(groups) if token is None else token for token in tokens)
