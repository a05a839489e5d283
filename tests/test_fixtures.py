from hashlib import sha256
from pathlib import Path


def test_the_samples_of_format_1_are_as_they_were_released():
    """If one no longer opens, the mend is a migration, and never a new sample."""
    folder = Path(__file__).parent / "fixtures" / "format1"
    digest = sha256()
    for name in sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.*")):
        digest.update(name.encode() + (folder / name).read_bytes().replace(b"\r\n", b"\n"))
    assert digest.hexdigest() == "aaf817d4808fac587f7336bb8f6ce479237d2dcea3e6734c467ed1a3efc8e1fe"
