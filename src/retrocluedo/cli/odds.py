"""``retrocluedo odds``: the exact chances in each record of a file."""

import argparse
import json

from retrocluedo.cli.odds_sheet import OddsSheet
from retrocluedo.cli.terminal import print_answer, print_result, print_warnings
from retrocluedo.cluedo.odds.record_odds import RecordOdds, TooWideError, record_odds
from retrocluedo.cluedo.records.record import Record
from retrocluedo.errors import InputError
from retrocluedo.storage.user_files.record_file import read_records
from retrocluedo.storage.user_files.written_names import ENVELOPE_NAME, FACE_DOWN_NAME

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
            result = record_odds(written.record)
            status |= not result.deals
            lines = (
                [_summary(written.record, result)]
                if args.json
                else OddsSheet(written, result).lines()
            )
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


def _summary(record: Record, result: RecordOdds) -> str:
    if not result.deals:
        return json.dumps({"deals": 0, "counts": {}, "event": result.untrue_at})
    owners = (*record.players, *[FACE_DOWN_NAME] * bool(record.face_down), ENVELOPE_NAME)
    counts = {
        label: {name: count for name, count in zip(owners, row, strict=True) if count}
        for label, row in zip(record.pack.labels, result.counts, strict=True)
    }
    return json.dumps({"deals": result.deals, "counts": counts})
