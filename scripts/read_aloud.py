"""Reads the game as a screen reader does. `read-aloud` gives this a screen and a bus."""

import subprocess
import sys
import time
from collections.abc import Iterator

import pyatspi

SETTLE_SECONDS = 3
STATES = {
    pyatspi.STATE_FOCUSED: "focused",
    pyatspi.STATE_CHECKED: "checked",
    pyatspi.STATE_PRESSED: "pressed",
    pyatspi.STATE_SELECTED: "selected",
}


def walk(node: pyatspi.Accessible, depth: int = 0) -> Iterator[tuple[int, pyatspi.Accessible]]:
    for child in node:
        yield depth, child
        yield from walk(child, depth + 1)


def tree() -> list[tuple[int, pyatspi.Accessible]]:
    time.sleep(SETTLE_SECONDS)
    return list(walk(pyatspi.Registry.getDesktop(0)))


def announce_screen_reader() -> None:
    """AccessKit stays silent until the bus says that one is running."""
    for name in ["IsEnabled", "ScreenReaderEnabled"]:
        call = ["/org/a11y/bus", "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"]
        value = [f"string:{name}", "variant:boolean:true"]
        subprocess.run(["dbus-send", "--print-reply", "--dest=org.a11y.Bus", *call, *value], check=True, capture_output=True)


def main(program: str, *names: str) -> None:
    announce_screen_reader()
    with subprocess.Popen([program]) as game:
        try:
            time.sleep(2 * SETTLE_SECONDS)
            for name in names:
                controls = [node for _, node in tree() if name in node.name and "Action" in node.get_interfaces()]
                if not controls:
                    sys.exit(f"no control is called {name!r}")
                controls[0].queryAction().doAction(0)
            for depth, node in tree():
                states = [word for state, word in STATES.items() if node.getState().contains(state)]
                print("  " * depth + node.getRoleName(), repr(node.name), *states)
        finally:
            game.terminate()


main(*sys.argv[1:])
