"""Hypothesis strategies that damage a sound file, for fuzzing its reader."""

import json
from collections.abc import Iterator
from typing import Any

from hypothesis import strategies as st

_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 30)
    | st.integers()
    | st.floats()
    | st.text(max_size=9),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def mangled_bytes(draw: st.DrawFn, sound: bytes) -> bytes:
    """With one stretch cut out or replaced."""
    start = draw(st.integers(0, len(sound)))
    return sound[:start] + draw(st.binary(max_size=6)) + sound[start + draw(st.integers(0, 40)) :]


@st.composite
def mangled_json(draw: st.DrawFn, sound: bytes) -> bytes:
    """With one value, at any depth, removed or replaced."""
    document = json.loads(sound)
    holder, key = draw(st.sampled_from([*_places(document)]))
    if draw(st.booleans()):
        holder[key] = draw(_VALUES)
    else:
        del holder[key]
    return json.dumps(document).encode()


def _places(value: object) -> Iterator[tuple[Any, str | int]]:
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
