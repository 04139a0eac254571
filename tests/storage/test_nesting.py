"""A text that nests too deeply is refused before it is parsed."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.errors import LineError
from game.storage.nesting import DEEPEST
from game.storage.syntax import load_toml

MAIN = Path(__file__).parents[2] / "main.py"
NESTED = {
    "dotted key": lambda depth: ".".join(["a"] * depth) + " = 1",
    "quoted parts": lambda depth: " . ".join(['"a\\"#"', "'.'"] * depth).rsplit(" . ", depth)[0] + " = 1",
    "heading": lambda depth: "[" + ".".join(["a"] * depth) + "]",
    "key in braces": lambda depth: "b = {" + ".".join(["a"] * depth) + " = 1}",
    "full-width dots": lambda depth: "。".join(["ａ"] * depth) + " ＝ 1",
    "lists": lambda depth: "a = " + "[" * depth + "]" * depth,
    "tables": lambda depth: "a = " + "{a = " * depth + "1" + "}" * depth,
}


@pytest.mark.parametrize("nested", NESTED.values(), ids=NESTED)
def test_the_limit_is_exact_and_the_line_is_named(nested):
    above = 'note = """one\ntwo""" # it\'s\n'
    assert load_toml(above + nested(DEEPEST))
    with pytest.raises(LineError, match=r"line 3 .* nested at most 16 deep"):
        load_toml(above + nested(DEEPEST + 1))


@pytest.mark.parametrize("form", ['a = "{}"', "a = '''\n{}'''", "a = 1 # {}", "a = “{}”", "{}\n```\na = 1\n```"])
def test_dots_and_brackets_in_words_do_not_count(form):
    assert list(load_toml(form.format("[a.b" * 40 + ".c" * 40))) == ["a"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs limits on a process")
@pytest.mark.parametrize("depth", [24_000, 490_000])
def test_a_deep_key_is_refused_under_a_cap_on_memory_and_processor_time(tmp_path, depth):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (500 << 20, 500 << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    record = tmp_path / "deep.toml"
    record.write_text('game = "swipe"\n' + "a." * depth + "a = 1")
    done = subprocess.run([sys.executable, MAIN, "check", record], capture_output=True, text=True, preexec_fn=cap)
    assert done.returncode == 1
    assert "nested at most 16 deep" in done.stdout + done.stderr
