"""``retrocluedo odds``: the exact chances in each record of a file."""

import argparse
import json

from retrocluedo.cli.odds_sheet import OddsSheet
from retrocluedo.cli.terminal import print_answer, print_result, print_warnings
from retrocluedo.cluedo.odds.grouped_counting import PackOdds
from retrocluedo.cluedo.odds.record_odds import RecordCounter, TooWideError
from retrocluedo.cluedo.records.record import ENVELOPE_NAME, FACE_DOWN_NAME, Record
from retrocluedo.errors import InputError
from retrocluedo.storage.user_files.record_file import WrittenRecord, read_records

_EXAMPLE = """a record, where viewer is you (null for an onlooker) and card is null if unseen:
  {"players": ["Ann", "Bob", "Cy"], "hand_sizes": [6, 6, 6], "viewer": "Ann",
   "hand": ["White", "Green", "Dagger", "Spanner", "Study", "Lounge"],
   "events": [
    {"type": "suggestion", "suggester": "Ann", "cards": ["Plum", "Rope", "Hall"],
     "passed": ["Bob"], "showed": "Cy", "card": "Rope"},
    {"type": "lacks", "owner": "Cy", "cards": ["Kitchen"]},
    {"type": "wrong_accusation", "cards": ["Plum", "Revolver", "Hall"]}]}
"has" and "has_one_of" are written like "lacks", and the owner may be "envelope".

a record may also have:
  "in_turn": true     the players answer in the order listed, so passes need not be
  "face_up": [cards], "face_down": 4       cards that were dealt to nobody
  "pack": {"suspects": [...], "weapons": [...], "rooms": [...]}
A size in hand_sizes may be null, and showed may be a list."""
_REFUSAL = (
    "too wide to count within 5 seconds and 1 GB: {} cards are open, and the events tell most of "
    "them apart. Try again once more cards have been seen"
)
_REFUSED: dict[str, object] = {"deals": None, "counts": {}, "refused": True}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLE
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("file", metavar="FILE", help="one JSON record or one a line; - is stdin")
    parser.add_argument("--json", action="store_true", help="print the counts, a line a record")


def run(args: argparse.Namespace) -> int:
    warnings: list[str] = []
    records = read_records(args.file, warnings.append)
    print_warnings(warnings)
    status, refusals = 0, []
    for number, written in enumerate(records):
        try:
            is_true, lines = _answer(written, args.json)
            if not is_true:
                status = 1
        except TooWideError as error:
            refusal = _REFUSAL.format(error.open_cards)
            refusals.append(f"{written.place}: {refusal}")
            if len(records) == 1:
                break
            lines = [json.dumps(_REFUSED) if args.json else refusal]
        if args.json:
            print_result(lines)
        else:
            print_answer(number, written.place, lines)
    if refusals:
        others = f" (so are {len(refusals) - 1} more)" if len(refusals) > 1 else ""
        raise InputError(refusals[0] + others)
    return status


def _answer(written: WrittenRecord, as_json: bool) -> tuple[bool, list[str]]:
    """Whether any deal fits the record, and the lines to print."""
    counter = RecordCounter(written.record)
    result = counter.odds()
    if result.deals:
        if as_json:
            return True, [_summary(written.record, result)]
        return True, OddsSheet(written).chances(result)
    event = counter.first_untrue_event()
    if as_json:
        return False, [json.dumps({"deals": 0, "counts": {}, "event": event})]
    return False, OddsSheet(written).contradiction(event)


def _summary(record: Record, result: PackOdds) -> str:
    piles = [FACE_DOWN_NAME] if record.face_down else []
    owners = (*record.players, *piles, ENVELOPE_NAME)
    counts = {
        label: {name: count for name, count in zip(owners, row, strict=True) if count}
        for label, row in zip(record.pack.labels, result.counts, strict=True)
    }
    return json.dumps({"deals": result.deals, "counts": counts})
