"""What either door says when it cannot open."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from forty_tui.errors import SetupError, quoted, translatable


@contextmanager
def listening_on(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        raise SetupError(
            translatable("Cannot listen on {host}, port {port}: {cause}"),
            host=quoted(host),
            port=port,
            cause=os.strerror(number) if number > 0 else error,
        ) from None
