# PyInstaller runs this in dist.py's work folder. A spec is the only way to put two executables in one folder.
import sys

from scripts.packaging import dist

analysis = Analysis(
    [str(dist.SITE / "main.py")],
    hiddenimports=dist.modules(),
    datas=dist.data_folders(),
    excludes=dist.LEFT_OUT,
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
COLLECT(*executables, analysis.binaries, analysis.datas, name=dist.NAME)
