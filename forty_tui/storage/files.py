"""Reading a JSON file into a model, and writing one so that it is whole or untouched."""

import errno
import glob
import json
import os
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.storage.text import plain

SIZE_LIMIT = 2_000_000
LONGEST_WRITE = 60
"""Seconds after which a temporary file is taken to have been abandoned."""

M = TypeVar("M", bound=BaseModel)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with this file into one error that names it."""
    try:
        yield
    except (FortyError, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SaveError(
            translatable("Cannot read {file}: {cause}"), file=plain(str(path)), cause=cause
        ) from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(
            translatable("Cannot write {file}: {cause}"),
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
        raise SaveError(translatable("It is not a file."))
    if size > SIZE_LIMIT:
        raise _too_large()
    content = path.read_bytes()
    if not content.strip():
        raise SaveError(translatable("It is empty."))
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        raise SaveError(
            translatable("It is damaged or cut short at line {line}, column {column}."),
            line=error.lineno,
            column=error.colno,
        ) from None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise SaveError(translatable("It is not a JSON object in UTF-8."))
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
        raise SaveError(translatable("At {place}: {cause}"), place=place, cause=cause) from None


def write_atomically(path: Path, text: str) -> None:
    """Replace the file in one step that a power cut cannot undo. Only its owner can read it."""
    data, path = text.encode(), Path(os.path.realpath(path))
    if len(data) > SIZE_LIMIT:
        raise SaveError(
            translatable("Cannot write {file}: {cause}"), file=plain(str(path)), cause=_too_large()
        )
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "Not a regular file")
    descriptor, temp = tempfile.mkstemp(".tmp", _temp_prefix(path), path.parent)
    try:
        with open(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            sync_file(file.fileno())
        _replace(temp, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(temp)
        raise
    sync_folder(path.parent)


def remove_temp_files(path: Path, locked: bool) -> None:
    """Delete what killed writes of this file left. Without its lock, a new one may be in use."""
    path = Path(os.path.realpath(path))
    pattern = f"{glob.escape(_temp_prefix(path))}????????.tmp"
    _remove(path.parent.glob(pattern), older_than=0 if locked else LONGEST_WRITE)


def remove_old_temp_files(folder: Path) -> None:
    """Delete what any killed write left in a folder that is the app's own."""
    _remove(folder.glob(".*.tmp"), older_than=LONGEST_WRITE)


def sync_file(descriptor: int) -> None:
    """On macOS, fsync leaves the data in the drive's own cache, which a power cut empties."""
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        except OSError as error:
            # Some file systems cannot do it, and each says so with an error of its own.
            if error.errno in (errno.EIO, errno.ENOSPC):
                raise


def sync_folder(folder: Path) -> None:
    """A new name in a folder is on the disk only once the folder itself is synced."""
    try:
        descriptor = os.open(folder, os.O_RDONLY)
    except PermissionError:
        return  # Windows opens no folder, and neither does Unix if it may only be written to.
    try:
        sync_file(descriptor)
    except OSError as error:
        if error.errno != errno.EINVAL:  # Some network file systems cannot do it.
            raise
    finally:
        os.close(descriptor)


def write_new(path: Path, text: str) -> None:
    """Make a file, and never replace one."""
    with writing(path):
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            raise SaveError(
                translatable("{file} already exists. Choose another name."), file=plain(str(path))
            ) from None
        try:
            path.write_bytes(text.encode())
        except OSError:
            path.unlink()
            raise


def private_folder(folder: Path) -> Path:
    """Make the folder if need be, and close it to other users: saves hold live decks."""
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for made in missing:
        sync_folder(made.parent)
    if (mode := folder.stat().st_mode) & 0o077:
        with suppress(PermissionError):
            folder.chmod(mode & 0o700)
    return folder


def _too_large() -> SaveError:
    return SaveError(translatable("It is over the limit of {limit} MB."), limit=SIZE_LIMIT // 10**6)


def _temp_prefix(path: Path) -> str:
    return f".{path.name[:70]}."


def _replace(temp: str, path: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has the file open."""
    for wait in (0.01, 0.03, 0.1, 0.3):
        with suppress(PermissionError):
            return os.replace(temp, path)
        time.sleep(wait)
    return os.replace(temp, path)


def _remove(temp_files: Iterable[Path], older_than: float) -> None:
    for temp in temp_files:
        with suppress(OSError):
            if time.time() - temp.stat().st_mtime >= older_than:
                temp.unlink()
