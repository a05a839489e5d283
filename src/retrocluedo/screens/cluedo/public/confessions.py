"""What the murderer says on being arrested: why, then with what, then where."""

from retrocluedo.cluedo.cards import Card, Theory

_LINES = {
    Card.SCARLETT: "He would not give back my letters, darling.",
    Card.MUSTARD: "He knew where I really got my medals, dash it.",
    Card.WHITE: "Thirty years of his dinners, and never one thank-you.",
    Card.GREEN: "He had found out about the fund for the church roof.",
    Card.PEACOCK: "He called my pearls paste. In company!",
    Card.PLUM: "He put his own name on my discovery.",
    Card.DAGGER: "I had only meant to open the post with that dagger.",
    Card.CANDLESTICK: "I offered to light his way, and put him out instead.",
    Card.REVOLVER: "I waited for the thunder, and fired.",
    Card.ROPE: "I never could resist tying up a loose end.",
    Card.LEAD_PIPING: "The plumber should not have left his piping about.",
    Card.SPANNER: "I thought it time to put a spanner in his works.",
    Card.KITCHEN: "And I washed up the Kitchen so carefully!",
    Card.BALLROOM: "It was his last waltz in that Ballroom.",
    Card.CONSERVATORY: "Only the ferns in the Conservatory saw me.",
    Card.BILLIARD_ROOM: "The Billiard Room was empty, and I took my cue.",
    Card.LIBRARY: "Well, one must have silence in a Library.",
    Card.STUDY: "He never even looked up from his desk in the Study.",
    Card.HALL: "The clock in the Hall struck one, and so did I.",
    Card.LOUNGE: "He was dozing by the fire in the Lounge.",
    Card.DINING_ROOM: "He left the Dining Room before the pudding.",
}


def confession(murder: Theory) -> str:
    return " ".join(_LINES[card] for card in murder)
