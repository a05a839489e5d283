"""Build the character ROMs in roms/ from their sources in assets/fonts/.

python -m tools.build_roms
"""

from collections.abc import Iterator
from pathlib import Path

from retrocluedo import resources
from retrocluedo.machine.font import NARROW, ROM_GLYPH, ROM_HEADER, WIDE, Font

ROMS = Path(__file__).parents[1] / "roms"


def glyphs(source: str) -> Iterator[tuple[str, list[str]]]:
    """Each character of a source with its rows. The opening paragraph is a comment."""
    for block in source.split("\n\n")[1:]:
        for name, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            width = min(len(rows[0]), 8)
            if len(rows) != Font.height or any(len(r) != width or r.strip(".#") for r in rows):
                raise ValueError(f"{name} must be 8 equal rows of at most 8 pixels, each . or #")
            yield " " if name == "space" else name, rows


def build_rom(source: str) -> bytes:
    image = ROM_HEADER
    for character, rows in glyphs(source):
        bits = bytes(sum(0x80 >> x for x, dot in enumerate(row) if dot == "#") for row in rows)
        image += ROM_GLYPH.pack(ord(character), len(rows[0]), bits)
    return image


def main() -> None:
    for font in (WIDE, NARROW):
        image = build_rom(resources.asset(f"fonts/{font.name}.txt"))
        (ROMS / f"{font.name}.rom").write_bytes(image)
        print(f"{font.name}.rom: {len(image)} bytes")


if __name__ == "__main__":
    main()
