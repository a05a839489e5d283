from msgspec import Struct

from retrocluedo.storage.document import Document, OptionalDocument
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format


class Score(Struct, frozen=True, forbid_unknown_fields=True):
    won: int = 0
    lost: int = 0


SCORE = Format("score", Score)


def document(path):
    return Document(DataFolder(path), "score.json", SCORE, Score(lost=9))


def test_a_missing_file_loads_as_the_default_and_is_not_written(tmp_path):
    assert document(tmp_path).load() == Score(lost=9)
    assert not (tmp_path / "score.json").exists()


def test_a_change_keeps_what_another_handle_stored(tmp_path):
    one, other = document(tmp_path), document(tmp_path)
    other.change(lost=1)
    one.change(won=2)
    assert one.value == document(tmp_path).load() == Score(2, 1)


def test_a_lost_file_is_written_afresh_from_the_last_value(tmp_path):
    score = document(tmp_path)
    score.change(won=2)
    (tmp_path / "score.json").unlink()
    score.change(lost=1)
    assert document(tmp_path).load() == Score(2, 1)


def test_an_optional_document_is_there_only_between_saving_and_deleting(tmp_path):
    score = OptionalDocument(DataFolder(tmp_path), "score.json", SCORE)
    assert score.load() is None
    score.save(Score(1))
    assert score.load() == Score(1)
    score.delete()
    assert score.load() is None
