"""`import`: other people's records into the library."""

import sys
from argparse import Namespace

from game.shell.arguments import expanded
from game.shell.opened_store import opened_store
from game.storage.errors import StorageError
from game.storage.records import load_record


def import_records(args: Namespace) -> int:
    status = 0
    with opened_store(args) as store:
        store.library.look()
        store.wait()
        for path in (path for given in args.files for path in expanded(given)):
            try:
                name, is_new = store.library.add(load_record(path))
            except StorageError as error:
                print(error, file=sys.stderr)
                status = 1
                continue
            store.wait()
            if store.library.shelf and not store.library.shelf.is_written(name):
                return 1  # The notice says why.
            print(f"{path}: {'added' if is_new else 'in the library already'}")
    return status
