# PyInstaller runs this in dist.py's work folder. A spec is the only way to put two executables in one folder.
import sys

from game import __version__
from scripts.packaging import dist, licences

analysis = Analysis(
    [str(dist.SITE / "main.py")],
    hiddenimports=dist.modules(),
    datas=dist.data_folders(),
    excludes=dist.LEFT_OUT + dist.PILLOWS_UNUSED_PARTS,
)
binaries = [entry for entry in analysis.binaries if dist.is_bundled(entry[0])]
datas = [entry for entry in analysis.datas if dist.is_bundled(entry[0])]
licences.gather(
    dist.LICENCES,
    modules=[name for name, _source, kind in analysis.pure + binaries if kind != "BINARY"],
    libraries=[name for name, _source, kind in binaries if kind == "BINARY"],
)
archive = PYZ(analysis.pure)
executables = [
    EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=has_console,
        icon=str(dist.ICON) if sys.platform == "win32" else None,
        version=dist.version_details(name) if sys.platform == "win32" else None,
    )
    for name, has_console in dist.EXECUTABLES.items()
]
folder = COLLECT(*executables, binaries, datas, name=dist.NAME)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=dist.MACOS_APP,
        icon=str(dist.ICON),
        bundle_identifier="kairai-arcade.game",
        version=__version__,
        info_plist={"LSApplicationCategoryType": "public.app-category.board-games"},
    )
