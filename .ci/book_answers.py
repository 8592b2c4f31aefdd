"""Holds kifolio-cli's books to Polyglot's, and to the books and cases in the shared folder."""
import json
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path

POLYGLOT = shutil.which("polyglot") or "/usr/games/polyglot"
START = 0x463B96181691FC9C


def weights(book: Path) -> dict:
    return {(key, move): weight for key, move, weight, _ in struct.iter_unpack(">QHHI", book.read_bytes()) if key}


def book_faults(cli, shared: Path) -> list:
    """One text for each check, which is empty if it passed."""
    def probe(book: Path, moves: str = "") -> list:
        return json.loads(cli("book", "probe", book, "--moves", moves, "--json"))["moves"]

    def polyglot(*arguments: object) -> str:
        return subprocess.run([POLYGLOT, *map(str, arguments)], check=True, capture_output=True, encoding="utf-8").stdout

    checks = {}
    with tempfile.TemporaryDirectory() as scratch:
        rook, games, ours, theirs, copy, lines = (
            Path(scratch) / name for name in ("rook.bin", "games.pgn", "ours.bin", "theirs.bin", "copy.bin", "lines.txt"))
        cli("book", "make", shared / "cases/pgn/book-rook-move-is-not-castling.pgn", "-o", rook, "--min-games", 1)
        opening = "e4 e5 Nf3 Nc6 Bc4 Bc5"
        checks["castling is read as such"] = probe(rook, opening) == [{"move": "O-O", "weight": 2}]
        checks["a rook's move is not castling"] = (
            probe(rook, opening + " O-O Nf6 Re1 d6 g3 h6 Kg2 a6 d3 Ba7") == [{"move": "Rh1", "weight": 2}])

        for book in sorted((shared / "corpus/chess/books").glob("*.bin")):
            cli("book", "export", book, "-o", copy, "--force")
            first = sorted((weight for (key, _), weight in weights(book).items() if key == START), reverse=True)
            checks[f"{book.name} is read"] = [move["weight"] for move in probe(book)] == first
            checks[f"{book.name} is written back"] = copy.read_bytes() == book.read_bytes()

        # Polyglot halves a position's counts once a move reaches 16,384, so more games would give other weights.
        cli("find", shared / "corpus/chess/masters.pgn.zst", "not is:damaged", "--limit", 10000, "-o", games)
        cli("book", "make", games, "-o", ours)
        polyglot("make-book", "-pgn", games, "-bin", theirs)
        checks["our book is Polyglot's"] = len(weights(ours)) > 1000 and weights(ours) == weights(theirs)
        checks["Polyglot reads our book"] = polyglot("info-book", "-bin", ours) == polyglot("info-book", "-bin", theirs)
        polyglot("dump-book", "-bin", ours, "-color", "white", "-out", lines)
        checks["Polyglot lists our lines"] = "1. e4" in lines.read_text()
    return ["" if passed else f"not so: {claim}" for claim, passed in checks.items()]
