"""Seeded damage to a file's bytes. Set OARLOCK_TEST_EXAMPLES for a longer search."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("OARLOCK_TEST_EXAMPLES", "100")),
    suppress_health_check=list(HealthCheck),
)


@st.composite
def mutations(draw, sound):
    """Bytes overwritten, inserted, removed or cut off. Overwriting gets furthest into a parser."""
    # Hypothesis favours small integers, which would damage little but the magic number.
    random = draw(st.randoms(use_true_random=True))
    data = bytearray(sound)
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(data))
        byte = bytes([random.choice([0, 1, 0x7F, 0x80, 0xFF, 0x39, random.randrange(256)])])
        end, new = random.choice([*[(at + 1, byte)] * 7, (at, byte), (at + 1, b""), (None, b"")])
        data[at:end] = new
    return bytes(data)
