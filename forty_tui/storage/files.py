"""Reading a JSON file into a model, and writing one so that it is whole or untouched."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from forty_tui.errors import FortyError, SaveError, later
from forty_tui.storage.text import plain

SIZE_LIMIT = 2_000_000

M = TypeVar("M", bound=BaseModel)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with this file into one error that names it."""
    try:
        yield
    except (FortyError, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SaveError(
            later("Cannot read {file}: {cause}"), file=plain(str(path)), cause=cause
        ) from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(
            later("Cannot write {file}: {cause}"),
            file=plain(str(path)),
            cause=error.strerror or error,
        ) from None


def without_folder(error: FortyError) -> FortyError:
    """The same error, naming its file but not where the file is."""
    details = {
        key: without_folder(detail) if isinstance(detail, FortyError) else detail
        for key, detail in error.details.items()
    }
    if "file" in details:
        details["file"] = os.path.basename(str(details["file"]))
    return type(error)(error.message, **details)


def read_json(path: Path) -> dict[str, Any]:
    size = path.stat().st_size
    if not path.is_file():
        raise SaveError(later("It is not a file."))
    if size > SIZE_LIMIT:
        raise SaveError(later("It is over the limit of {limit} MB."), limit=SIZE_LIMIT // 10**6)
    content = path.read_bytes()
    if not content.strip():
        raise SaveError(later("It is empty."))
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        raise SaveError(
            later("It is damaged or cut short at line {line}, column {column}."),
            line=error.lineno,
            column=error.colno,
        ) from None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise SaveError(later("It is not a JSON object in UTF-8."))
    return data


def validated(model: type[M], data: object) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = plain(".".join(map(str, first["loc"])))[:60]
        cause = first.get("ctx", {}).get("error")
        if not isinstance(cause, FortyError):
            cause = f"{cause or first['msg']}."
        raise SaveError(later("At {place}: {cause}"), place=place, cause=cause) from None


def write_whole(path: Path, text: str) -> None:
    """Replace the file in one step. Only its owner can read the new one."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".tmp")
    try:
        with open(descriptor, "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except OSError:
        with suppress(OSError):
            os.unlink(draft)
        raise


def write_new(path: Path, text: str) -> None:
    """Make a file, and never replace one."""
    with writing(path):
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            raise SaveError(
                later("{file} already exists. Choose another name."), file=plain(str(path))
            ) from None
        try:
            path.write_bytes(text.encode())
        except OSError:
            path.unlink()
            raise


def private_folder(folder: Path) -> Path:
    """Make the folder if need be, and close it to other users: saves hold live decks."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if (mode := folder.stat().st_mode) & 0o077:
        with suppress(PermissionError):
            folder.chmod(mode & 0o700)
    return folder
