"""py-spy dump, with or without native frames."""

from kb.trace.formats._base import Format

FORMATS = (
    Format(
        name="py-spy",
        openers=("(idle)", "(active)", "(active+gil)"),
        marks=(".py:", ">:", "(idle", "(active"),
        frames=(
            r"(?P<function>[\w<>.*]++) \((?P<python>)"
            r"(?P<file>[^():]{1,400}?\.py|<[^()>]++>):(?P<line>\d++)\)$",
        ),
        bare_frames=(
            r"(?P<function>\S.*) \((?P<file>[^\s():]++):(?P<line>\d++)\)$",
            r"(?P<function>\S.*) \((?P<module>[^\s():]{1,400}+)\)$",
        ),
        headers=(r"Thread (?P<thread>\w++) \((?:idle|(?P<running>active))",),
        ends_at_blank_line=True,
    ),
)
