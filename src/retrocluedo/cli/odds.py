"""``retrocluedo odds``: the exact chances in each record of a file."""

import argparse
import json

from retrocluedo.cli.odds_sheet import contradiction, sheet
from retrocluedo.cluedo.cards import CARDS
from retrocluedo.cluedo.odds import Odds
from retrocluedo.cluedo.record import Record
from retrocluedo.storage.cluedo.record_file import ENVELOPE_NAME, read_records

_EXAMPLE = """a record, where viewer is you (null for an onlooker) and card is null if unseen:
  {"players": ["Ann", "Bob", "Cy"], "hand_sizes": [6, 6, 6], "viewer": "Ann",
   "hand": ["White", "Green", "Dagger", "Spanner", "Study", "Lounge"],
   "events": [
    {"type": "suggestion", "suggester": "Ann", "cards": ["Plum", "Rope", "Hall"],
     "passed": ["Bob"], "showed": "Cy", "card": "Rope"},
    {"type": "lacks", "owner": "Cy", "cards": ["Kitchen"]},
    {"type": "wrong_accusation", "cards": ["Plum", "Revolver", "Hall"]}]}
"has" and "has_one_of" are written like "lacks", and the owner may be "envelope"."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLE
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("file", metavar="FILE", help="one JSON record or one a line; - is stdin")
    parser.add_argument("--json", action="store_true", help="print the counts, a line a record")


def run(args: argparse.Namespace) -> int:
    status = 0
    for number, (place, record) in enumerate(read_records(args.file)):
        result = record.odds()
        if args.json:
            print(json.dumps(_summary(record, result)))
        else:
            text = sheet(record, result) if result.deals else contradiction(record)
            print("\n" * bool(number) + f"{place}: {text}")
        if not result.deals:
            status = 1
    return status


def _summary(record: Record, result: Odds) -> dict[str, object]:
    if not result.deals:
        return {"deals": 0, "counts": {}, "event": record.first_impossible_event()}
    owners = (*record.players, ENVELOPE_NAME)
    counts = {
        card.label: {name: count for name, count in zip(owners, row, strict=True) if count}
        for card, row in zip(CARDS, result.counts, strict=True)
    }
    return {"deals": result.deals, "counts": counts}
