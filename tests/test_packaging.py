import subprocess
import sys
import sysconfig
from importlib import metadata

import pytest

from scripts.packaging.dist import PILLOWS_UNUSED_PARTS, check_compiled, is_bundled
from scripts.packaging.licences import IN_PILLOWS_LICENCE, TEXTS, gather, pythons_licence, texts_for
from tests.drivers.places import ROOT


def test_a_package_with_no_search_compiled_for_this_system_is_refused(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "native__mypyc.another-system.so").touch()
    with pytest.raises(SystemExit, match="--plain"):
        check_compiled(tmp_path)
    (tmp_path / "game" / f"native__mypyc{sysconfig.get_config_var('EXT_SUFFIX')}").touch()
    check_compiled(tmp_path)


@pytest.mark.parametrize("name", ["lib/LICENSE.txt", "LICENSE_PYTHON.txt", "LICENSE", "lib/license.rst"])
def test_pythons_licence_is_found_under_any_name(tmp_path, name):
    (tmp_path / "lib" / "licenses").mkdir(parents=True)
    (tmp_path / name).touch()
    assert pythons_licence(tmp_path / "lib", tmp_path) == tmp_path / name


def test_every_library_in_pygames_wheel_has_its_licence():
    files = [file.name for file in metadata.files("pygame-ce")]
    libraries = [name for name in files if name.endswith((".dll", ".dylib")) or ".so." in name]
    assert libraries
    for library in libraries:
        assert texts_for(library) and all((TEXTS / f"{text}.txt").is_file() for text in texts_for(library))


def test_every_library_in_pillows_wheel_has_its_licence(tmp_path):
    libraries = [file.name for file in metadata.files("pillow") if ".so." in file.name or file.suffix == ".dylib"]
    gather(tmp_path / "all", ["PIL.Image"], libraries)
    headings = (tmp_path / "all" / "pillow" / "LICENSE").read_text("utf-8")
    assert "Pillow is the friendly PIL fork" in headings
    for name, heading in IN_PILLOWS_LICENCE.items():
        assert heading in headings or not any(name in library.lower() for library in libraries)


@pytest.mark.slow
def test_the_exports_need_no_part_of_pillow_that_a_download_leaves_out(tmp_path):
    (tmp_path / "game.toml").write_text('game = "swipe"\nmoves = "c1c4"', "utf-8")
    commands = [["picture", "game.toml", "a.png"], ["picture", "game.toml", "a.gif"], ["sheets", "swipe", "a.pdf"]]
    left_out = [*PILLOWS_UNUSED_PARTS, "numpy"]
    script = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r}); sys.modules.update(dict.fromkeys({left_out}))\n"
        f"from game.cli import main; sys.exit(max(map(main, {commands})))"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert sorted(path.suffix for path in tmp_path.glob("a.*")) == [".gif", ".pdf", ".png"]


def test_the_licences_follow_what_is_bundled(tmp_path):
    gather(tmp_path / "all", ["game.cli", "json", "tqdm.std", "pymunk/_chipmunk.so"], ["x.libs/libopusfile-96d7.so.0"])
    folders = {path.name for path in (tmp_path / "all").iterdir() if path.is_dir()}
    libraries = {path.stem for path in (tmp_path / "all" / "libraries").iterdir()}
    assert folders == {"tqdm", "pymunk", "pyinstaller", "libraries"}
    assert {"opusfile", "munk2d", "python-incorporated"} <= libraries and "opus" not in libraries


def test_a_library_with_no_licence_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"libreadline\.so\.8 is bundled with no licence"):
        gather(tmp_path / "all", [], ["libreadline.so.8"])


def test_what_graphics_drivers_link_to_is_left_to_the_system():
    assert [name for name in ("libstdc++.so.6", "libgcc_s.so.1", "libsqlite3.so.0") if is_bundled(name)] == [
        "libsqlite3.so.0"
    ]
