"""The options of the commands that read claims or memories from files."""

import os
from pathlib import Path
from typing import Annotated

import typer

from secondsource.errors import UsageError
from secondsource.files.claim_columns import ColumnOptions
from secondsource.files.memory_exports import MemoryFormat

Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="The encoding of text files, such as cp1252. Default: UTF-8.")
]
Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="The workbook's sheet to read.")]
ColumnMappings = Annotated[
    list[str] | None,
    typer.Option(metavar="COLUMN=NAME", help="Read a column under the file's name for it: `scope=tenant_id`."),
]
IgnoredColumns = Annotated[list[str] | None, typer.Option(metavar="NAME", help="Skip this column of the file.")]
Format = Annotated[
    MemoryFormat,
    typer.Option("--format", metavar="FORMAT", help="`claims`, or another store's export: `mem0` or `langgraph`."),
]
SubjectType = Annotated[str, typer.Option(metavar="TYPE", help="The type of the subjects in another store's export.")]
Namespace = Annotated[
    str | None, typer.Option(metavar="PATTERN", help="LangGraph's namespaces, such as `{scope}.memories.{id}`.")
]


def parse_column_options(
    memory_format: MemoryFormat, mapping_arguments: list[str] | None, ignored_names: list[str] | None
) -> ColumnOptions:
    """Return the options for `mapping_arguments` of `--column` and `ignored_names` of `--ignore-column`."""
    if memory_format is not MemoryFormat.CLAIMS and (mapping_arguments or ignored_names):
        raise UsageError("--column and --ignore-column need --format claims.")
    mappings: dict[str, str] = {}
    for argument in mapping_arguments or ():
        column, _, header = map(str.strip, argument.partition("="))
        if not (column and header):
            raise UsageError(f"--column takes COLUMN=NAME, such as scope=tenant_id, not {argument!r}.")
        if mappings.setdefault(column, header) != header:
            raise UsageError(f"--column maps {column} twice. Give one name for it.")
    return ColumnOptions(mappings, ignored_names or ())


def validate_paths(files: list[str], output_option: str, output_path: Path | None) -> None:
    """Check `files`, and the `output_path` of `output_option`, so that a typo fails before any work is done."""
    if files.count("-") > 1:
        raise UsageError("Standard input can be read only once.")
    for path in (Path(file) for file in files if file != "-"):
        if not path.exists() or path.is_dir():
            raise UsageError(f"{path} is a directory, not a file." if path.is_dir() else f"There is no file {path}.")
        if output_path and output_path.exists() and output_path.samefile(path):
            raise UsageError(f"{output_option} would overwrite the input file {path}. Choose another name.")
    if output_path and (
        output_path.is_dir() or not os.access(output_path if output_path.exists() else output_path.parent, os.W_OK)
    ):
        raise UsageError(f"{output_option} cannot write to {output_path}. Name a file in a writable directory.")
