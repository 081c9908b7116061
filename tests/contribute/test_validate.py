import shutil

import pytest
from builders import ABORT, ROOT, SEGFAULT, SOURCE, example, record, write_record

from kb.contribute.validate import validate


def problems(folder):
    return [str(problem) for problem in validate([folder]).problems]


def test_the_built_in_records_pass():
    assert problems(ROOT / "signatures") == []


def test_a_good_record_passes(tmp_path):
    write_record(tmp_path, record())
    assert problems(tmp_path) == []


def affected(**fields):
    return {"affected": [{"basis": "observed", **fields}]}


@pytest.mark.parametrize(
    ("fields", "on_line", "remedy"),
    [
        ({"titel": "x"}, "titel:", "unknown key `titel`; did you mean `title`?"),
        ({"schema": 2}, "schema:", "upgrade crash-kb"),
        ({"title": "TODO"}, "title:", "fill it in"),
        ({"title": None}, "title:", "fill it in"),
        ({"title": "a\x1b[2Jb"}, "title:", "control character"),
        ({"sources": []}, "sources:", "add at least one"),
        ({"examples": []}, "examples:", "add at least one"),
        ({"status": "withdrawn"}, "schema:", "`status_reason`"),
        ({"specialises": "nothing"}, "specialises:", "no other record's id"),
        (affected(packages={"ledger": "1.2 to 1.4"}), "ledger: 1.2", "not a PEP 440 range"),
        (affected(fixed_in={"ledger": 2.10}), "ledger: 2.1", "put it in quotes"),
        (affected(sufficient=True), "basis:", "`sufficient` needs `packages`"),
        ({"fixes": [{"kind": "fix", "text": "Pray."}]}, "kind: fix", "its `source`"),
        ({"sources": [{"url": f"{SOURCE}0", "role": "report"}]}, "source:", "to `sources` too"),
        ({"sources": [{"url": "javascript:x", "role": "report"}]}, "url:", "http or https"),
        ({"patterns": [{"terms": ["x"], "unless": {"running": True}}]}, "terms:", "needs `frames`"),
        ({"evidence": "reproduced"}, "evidence:", "passes `kb verify`"),
        ({"evidence": "confirmed"}, "evidence:", "diagnosis, fix or docs"),
        ({"evidence": "reported"}, "evidence:", "two sources"),
        ({"examples": [{**example(), "file": "gone.txt"}]}, "gone.txt", "is missing"),
        ({"examples": [{**example(), "file": "../x.txt"}]}, "../x.txt", "record's own folder"),
        ({"examples": [{**example(), "origin": "public"}]}, "file:", "needs the `url`"),
        ({"examples": [example(), example()]}, "file:", "listed twice"),
        ({"examples": [example(ABORT)]}, "file:", "does not match this record"),
        ({"examples": [example(expect="possible")]}, "file:", "gets `high`, not `possible`"),
        ({"examples": [example(expect="not-high")]}, "file:", "look-alike, yet gets `high`"),
        ({"examples": [{**example(), "silent": True}]}, "file:", "only a look-alike"),
        (
            {"examples": [{**example(expect="not-high"), "silent": True}]},
            "file:",
            "must get no cause",
        ),
        ({"patterns": [{"frames": ["abort", "malloc"]}]}, "frames:", "any crash may have"),
        ({"patterns": [{"messages": ["Fatal error: aborted"]}]}, "messages:", "any crash may have"),
    ],
)
def test_a_bad_record_is_rejected_with_line_and_remedy(tmp_path, fields, on_line, remedy):
    path = write_record(tmp_path, record(**fields))
    [problem] = [each for each in validate([tmp_path]).problems if remedy in each.message]
    assert problem.file == path
    assert on_line in path.read_text().splitlines()[problem.line - 1]


@pytest.mark.parametrize(
    ("addition", "remedy"),
    [
        ("title: again\n", 'duplicate key "title"; keep one'),
        ("\tnote: x\n", "indent with spaces"),
        ("a: &a [1]\nb: *a\n", "write the value out"),
        ("#" * 300_000, "over 256 KB"),
    ],
    ids=["duplicate", "tab", "alias", "size"],
)
def test_bad_yaml_is_rejected(tmp_path, addition, remedy):
    path = write_record(tmp_path, record())
    path.write_text(path.read_text() + addition)
    [problem] = problems(tmp_path)
    assert remedy in problem


def test_every_problem_is_reported_at_once(tmp_path):
    write_record(tmp_path, record("one", title="", colour="red"))
    write_record(tmp_path, record("two", evidence="certain"))
    assert len(problems(tmp_path)) == 3


def test_an_id_is_used_once(tmp_path):
    for library in ("first", "second"):
        write_record(tmp_path, record(), library)
    assert any("has this id too" in problem for problem in problems(tmp_path))


def test_a_record_may_not_take_an_unlinked_records_examples(tmp_path):
    write_record(tmp_path, record())
    patterns = [{"messages": ["after its end marker"]}, *record()["patterns"]]
    greedy = record("greedy", patterns=patterns, examples=[example(ABORT)])
    write_record(tmp_path, greedy)
    [problem] = problems(tmp_path)
    assert "is taken by `greedy`" in problem

    write_record(tmp_path, record(examples=[example(expect="possible")]))
    write_record(tmp_path, {**greedy, "confusable_with": ["ledger-null-page"]})
    assert problems(tmp_path) == []


def test_a_pattern_may_not_claim_the_quiet_corpus(tmp_path):
    shutil.copytree(ROOT / "signatures/_quiet", tmp_path / "_quiet")
    idle = {"frames": ["gomp_thread_start"], "thread": "any"}
    write_record(tmp_path, record(patterns=[*record()["patterns"], idle]))
    found = problems(tmp_path)
    assert found
    assert all("this pattern claims" in problem for problem in found)


def test_an_example_may_not_hold_personal_details(tmp_path):
    trace = write_record(tmp_path, record()).with_name(SEGFAULT.name)
    trace.write_text(trace.read_text().replace("/opt/app", "/home/alice"))
    assert problems(tmp_path) == [
        f"{trace}:2: this looks like a user's folder; replace it with `user`"
    ]


def test_a_misnamed_record_is_not_passed_over(tmp_path):
    write_record(tmp_path, record())
    path = write_record(tmp_path, record("other"))
    path.rename(path.with_suffix(".yml"))
    [problem] = problems(tmp_path)
    assert "rename it to signature.yaml" in problem


def test_problems_become_annotations_in_github_actions(tmp_path, kb_cli):
    write_record(tmp_path / "ours", record(title=""))
    result = kb_cli(
        "validate", "--signatures", "ours", cwd=tmp_path, env={"GITHUB_ACTIONS": "true"}
    )
    assert result.returncode == 1
    assert "::error file=ours/ledger/ledger-null-page/signature.yaml,line=4::" in result.stdout
