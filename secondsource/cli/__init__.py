"""The entry point of the `secondsource` command. It converts exceptions to error messages and exit statuses."""

import gc
import logging
import os
import sys
from collections.abc import Sequence

import psycopg

from secondsource.errors import SecondsourceError
from secondsource.formatting import reveal_hidden_characters
from secondsource.store.connection import translate_error

EXTRAS_BY_PACKAGE = {"langgraph": "langgraph", "celery": "celery", "dagster_celery": "celery"}
EXTRAS_BY_PACKAGE |= dict.fromkeys(("html_text", "openai", "quotequail"), "extraction")


def main() -> None:
    """Run the command in `sys.argv`, and exit with its status."""
    logging.getLogger("psycopg").setLevel(logging.ERROR)  # Its warnings duplicate the reported error.
    gc.set_threshold(100_000)  # Imports and chunks allocate many objects and few cycles.
    exit_status = run_command(sys.argv[1:])
    gc.freeze()  # Skips the final collection, which can take a second.
    sys.exit(exit_status)


def run_command(arguments: Sequence[str]) -> int:
    """Run the command line `arguments`, without the program name, and return the exit status."""
    try:
        from secondsource.cli.app import dispatch_command  # The base install lacks Typer.

        exit_status = dispatch_command(arguments)
        sys.stdout.flush()
        return exit_status
    except (SecondsourceError, psycopg.Error) as error:
        public_error = translate_error(error) if isinstance(error, psycopg.Error) else error
        return _report_error(str(public_error), public_error.exit_status)
    except ModuleNotFoundError as error:
        package = (error.name or "secondsource").partition(".")[0]
        if package == "secondsource":
            raise
        extra = EXTRAS_BY_PACKAGE.get(package, "mcp" if _needs_mcp_extra(arguments) else "pipeline")
        return _report_error(
            f"This command needs the extra `{extra}` (no module {package}): pip install 'secondsource[{extra}]'"
        )
    except BrokenPipeError:
        # The reader closed the pipe, as `head` does. Redirect stdout, or the flush at exit raises again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        return _report_error(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except UnicodeEncodeError as error:
        characters = error.object[error.start : error.end]
        return _report_error(f"Cannot write {characters!a} as {error.encoding}. Use UTF-8 throughout.")
    except KeyboardInterrupt:
        return _report_error("Interrupted.", 130)


def _needs_mcp_extra(arguments: Sequence[str]) -> bool:
    return "mcp" in arguments or ("serve" in arguments and "review" not in arguments)


def _report_error(message: str, exit_status: int = 2) -> int:
    print("Error:", "\n".join(map(reveal_hidden_characters, message.split("\n"))), file=sys.stderr)
    return exit_status
