"""One line for each figure, with its aim."""


def report(
    what: str,
    figure: float,
    unit: str = "",
    *,
    most: float | None = None,
    least: float | None = None,
) -> None:
    aim = "" if most is None else f"  aim {most:g} or less: {'met' if figure <= most else 'MISSED'}"
    if least is not None:
        aim = f"  aim {least:g} or more: {'met' if figure >= least else 'MISSED'}"
    print(f"  {what:<58}{figure:>9.2f} {unit:<5}{aim}", flush=True)
