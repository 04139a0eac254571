import sysconfig

import pytest

from scripts.packaging.dist import check_compiled, pythons_licence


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
