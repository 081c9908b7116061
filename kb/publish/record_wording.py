"""Parts of a record in words, shared by the site and the terminal."""

from collections.abc import Iterator

from kb.dataset import Affected, Pattern
from kb.engine.explanation import describe_step
from kb.engine.versions import ranges_of

EVIDENCE = {
    "reproduced": "its reproducer fails, and passes with the fix",
    "confirmed": "by a maintainer, a merged fix or official documentation",
    "reported": "users agree, but no maintainer was seen to confirm it",
    "inferred": "from the code and the reports; nobody was seen to confirm it",
}


def describe_affected(alternative: Affected) -> str:
    parts = [f"{name} {r}".removesuffix(" *") for name, r in ranges_of(alternative).items()]
    for values in (alternative.get("os"), alternative.get("arch"), alternative.get("gpu")):
        parts += [" or ".join(values)] if values else []
    if "build" in alternative:
        parts.append(f"a {' or '.join(alternative['build'])} build")
    fixed = ", ".join(f"{name} {v}" for name, v in alternative.get("fixed_in", {}).items())
    return " ".join(
        filter(
            None,
            [
                f"{', '.join(parts)} ({alternative['basis']})." if parts else None,
                fixed and f"Fixed in {fixed}.",
                alternative.get("note"),
            ],
        )
    )


def describe_pattern(pattern: Pattern) -> Iterator[tuple[str, str]]:
    """Each condition as a label and its literal text."""
    for alternatives in pattern.get("messages", ()):
        yield from zip(["message", *["or"] * len(alternatives)], alternatives, strict=False)
    for label, steps in (
        ("frame", pattern.get("frames")),
        ("elsewhere", pattern.get("other_thread")),
    ):
        yield from ((label, describe_step(step)) for step in steps or ())
    for label, groups in (("library", pattern.get("libraries")), ("context", pattern.get("terms"))):
        yield from ((label, " or ".join(alternatives)) for alternatives in groups or ())
    if "signals" in pattern:
        yield "signal", " or ".join(pattern["signals"])
    if "packages" in pattern:
        yield "packages", ", ".join(pattern["packages"])
    if pattern.get("forked"):
        yield "process", "a forked child"


def describe_limits(pattern: Pattern) -> Iterator[tuple[str, str]]:
    """What narrows a pattern, in the same form. These are not words to find the record by."""
    if "thread" in pattern:
        threads = {
            "crashed": "the one that crashed",
            "only": "the only one shown of its process",
            "alone": "the only one in a dump of all threads",
        }
        yield "thread", threads.get(pattern["thread"], pattern["thread"])
    if pattern.get("when_affected"):
        yield "versions", "inside the affected range"
    unless = pattern.get("unless", {})
    excluded = [
        *unless.get("messages", ()),
        *map(describe_step, unless.get("frames", ())),
        *unless.get("libraries", ()),
        *unless.get("signals", ()),
        *(["the thread is running"] if unless.get("running") else ()),
    ]
    if excluded:
        yield "unless", "; ".join(excluded)
    if pattern.get("benign"):
        yield "note", "healthy runs print this too"
    elif "max_confidence" in pattern:
        yield "note", "this fits other causes too"
