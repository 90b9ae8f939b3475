"""What is said on a server."""

from forty_tui.words.translator import Words


def remark(words: Words, kind: str, name: str, text: str) -> str:
    say = words.say
    return {
        "said": f"{name}: {text}",
        "left": say("{name} has left", name=name),
        "returned": say("{name} is back", name=name),
        "replaced": say("A bot plays for {name}", name=name),
        "rematch": say("{name} wants a rematch", name=name),
    }[kind]
