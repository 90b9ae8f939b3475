"""`--help`, in the player's language."""

import re
from collections.abc import Iterator

import click

from forty_tui.cli.common import COMMON_OPTIONS, local_player
from forty_tui.words.translator import Words

ARGUMENTS = "arguments"
"""Where a context's `meta` keeps the whole command line."""
_PLACEHOLDER = re.compile(r"\b[A-Z]{2,}(?: RANGE)?\b")
"""A word such as FILE, which stands for something to type."""


class TranslatedContext(click.Context):
    """Click's own layout, written here since click has only one language for the whole process."""

    def get_help(self) -> str:
        # --help is answered as soon as it is met, and --lang may come after it.
        reader = click.Command(None, params=[*COMMON_OPTIONS], add_help_option=False)
        lenient = click.Context(reader, self, resilient_parsing=True, ignore_unknown_options=True)
        lenient.allow_interspersed_args = True
        reader.parse_args(lenient, list(self.meta.get(ARGUMENTS, ())))
        words, page, command = local_player().words, self.make_formatter(), self.command
        usage = _with_placeholders(words, " ".join(command.collect_usage_pieces(self)))
        page.write_usage(self.command_path, usage, prefix=words.say("Usage:") + " ")
        page.write_paragraph()
        with page.indentation():
            page.write_text("\n\n".join(map(words.say, _paragraphs(command))))
        with page.section(words.say("Options")):
            page.write_dl([_option_row(words, self, option) for option in _options(self)])
        if commands := _commands(self):
            with page.section(words.say("Commands")):
                page.write_dl([(name, _summary(words, each)) for name, each in commands.items()])
        return page.getvalue().rstrip("\n")


def translate_help(command: click.Command) -> None:
    command.context_class = TranslatedContext
    if isinstance(command, click.Group):
        for each in command.commands.values():
            translate_help(each)


def help_messages(command: click.Command, parent: click.Context | None = None) -> Iterator[str]:
    """All the help of a command and of those under it, for the catalogues."""
    # A command keeps the first help option that it makes, so it needs its true context.
    context = click.Context(command, parent, **command.context_settings)
    yield from _paragraphs(command)
    yield from _PLACEHOLDER.findall(" ".join(command.collect_usage_pieces(context)))
    for option in _options(context):
        yield from () if option.is_flag else _PLACEHOLDER.findall(option.make_metavar(context))
        yield from [option.help] if option.help else []
    for each in _commands(context).values():
        yield from help_messages(each, context)


def _paragraphs(command: click.Command) -> list[str]:
    return [" ".join(text.split()) for text in (command.help or "").split("\n\n")]


def _options(context: click.Context) -> list[click.Option]:
    params = context.command.get_params(context)
    return [each for each in params if isinstance(each, click.Option) and not each.hidden]


def _commands(context: click.Context) -> dict[str, click.Command]:
    group = context.command
    if not isinstance(group, click.Group):
        return {}
    found = {name: group.get_command(context, name) for name in group.list_commands(context)}
    return {name: command for name, command in found.items() if command and not command.hidden}


def _summary(words: Words, command: click.Command) -> str:
    """The first sentence of its help."""
    return re.split(r"(?<=\.) ", words.say(_paragraphs(command)[0]))[0]


def _option_row(words: Words, context: click.Context, option: click.Option) -> tuple[str, str]:
    names, _ = option.get_help_record(context) or ("", "")
    extra = option.get_help_extra(context)
    notes = [
        words.say("default: {value}", value=extra["default"]) if "default" in extra else "",
        extra.get("range", ""),
        words.say("required") if "required" in extra else "",
    ]
    about, noted = words.say(option.help or ""), "; ".join(filter(None, notes))
    return _with_placeholders(words, names), f"{about}  [{noted}]".strip() if noted else about


def _with_placeholders(words: Words, text: str) -> str:
    return _PLACEHOLDER.sub(lambda found: words.say(found[0]), text)
