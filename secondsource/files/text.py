"""Decodes a byte stream, and yields it as blocks of whole lines in bounded memory."""

import codecs
import gzip
import io
from collections.abc import Iterator
from typing import IO, Any, NamedTuple, cast

from secondsource.files.columns import FileFormatError

BLOCK_CHARACTERS = 1 << 20
MAX_ROW_CHARACTERS = 2_000_000
ROW_TOO_LONG_ERROR = f"the row is over {MAX_ROW_CHARACTERS:,} characters long"
MAX_GZIP_RATIO = 600  # even a file that repeats one row compresses less than this
MIN_GZIP_LIMIT_BYTES = 16 << 20
# A strict decoder does not report the line of an error. This handler marks it, with a surrogate that no text contains.
_UNDECODABLE = "\udfff"
codecs.register_error(__name__, lambda error: (_UNDECODABLE, cast(UnicodeDecodeError, error).end))


class Block(NamedTuple):
    """Consecutive lines of a file. `first_line` is one-based."""

    first_line: int
    text: str
    line_count: int

    def split_lines(self) -> list[str]:
        """Return the lines with their endings. Unlike `str.splitlines`, split only at CR and LF."""
        return io.StringIO(self.text, newline="").readlines()


class PrefixedStream(io.RawIOBase):
    """Reads `prefix` and then `stream`, because a pipe cannot seek back. Closing it leaves `stream` open."""

    def __init__(self, prefix: bytes, stream: IO[bytes]) -> None:
        self._prefix, self._stream = prefix, stream
        self.byte_count = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._prefix = self._prefix[: len(buffer)], self._prefix[len(buffer) :]
        data += self._stream.read(len(buffer) - len(data))
        buffer[: len(data)] = data
        self.byte_count += len(data)
        return len(data)


class RatioLimitedGzipFile(gzip.GzipFile):
    """Decompresses `stream`, and raises FileFormatError if it expands by more than MAX_GZIP_RATIO."""

    def __init__(self, stream: PrefixedStream) -> None:
        super().__init__(fileobj=stream, mode="rb")
        self._compressed, self._byte_count = stream, 0

    def read1(self, size: int = -1) -> bytes:
        data = self.read(size)
        self._byte_count += len(data)
        if self._byte_count > max(MIN_GZIP_LIMIT_BYTES, self._compressed.byte_count * MAX_GZIP_RATIO):
            raise FileFormatError(f"decompresses to over {MAX_GZIP_RATIO} times its size; run gunzip on it first")
        return data


def count_line_endings(text: str) -> int:
    """Return the number of LF, CR and CRLF line endings in `text`."""
    return text.count("\n") + (text.count("\r") - text.count("\r\n") if "\r" in text else 0)


def read_blocks(stream: Any, encoding: str) -> Iterator[Block]:
    """Yield the binary `stream` as text in `encoding`, without a byte order mark. Raise FileFormatError."""
    line = 1
    try:
        reader = io.TextIOWrapper(stream, encoding, errors=__name__, newline="")
        while text := reader.read(BLOCK_CHARACTERS):
            text = _complete_last_line(text.lstrip("\ufeff") if line == 1 else text, reader, line)
            if (index := text.find(_UNDECODABLE)) >= 0:
                line += count_line_endings(text[:index])
                raise UnicodeError
            line_count = count_line_endings(text) + (not text.endswith(("\n", "\r")))
            yield Block(line, text, line_count)
            line += line_count
    except LookupError:
        raise FileFormatError(f"cannot be read as {encoding!r}, which is not the name of an encoding") from None
    except UnicodeError:
        raise FileFormatError(
            f"is not {encoding} text (line {line}). Save it as UTF-8, or name its encoding, such as cp1252 "
            "or utf-16: `--encoding` on the command line, `encoding` for a system"
        ) from None


def _complete_last_line(text: str, reader: IO[str], first_line: int) -> str:
    """Return `text` with the rest of its last line. A line over MAX_ROW_CHARACTERS is truncated, but stays over it."""
    text += (piece := reader.readline(MAX_ROW_CHARACTERS + 1))
    if len(piece) <= MAX_ROW_CHARACTERS or piece.endswith(("\n", "\r")):
        return text
    quote_count = text.count('"', max(text.rfind("\n"), text.rfind("\r"), 0))
    while piece and not piece.endswith(("\n", "\r")):
        piece = reader.readline(MAX_ROW_CHARACTERS)
        quote_count += piece.count('"')
    if piece and quote_count % 2:  # the following lines may be the inside of a value
        line = first_line + count_line_endings(text)
        raise FileFormatError(f"cannot be read past line {line}: {ROW_TOO_LONG_ERROR}, and leaves a quote open")
    return text + "\n" * bool(piece)
