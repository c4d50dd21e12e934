"""Programs and scripts depend on these names, so none may go."""

from support import surface


def test_nothing_is_removed_and_everything_is_recorded():
    recorded, current = set(surface.RECORD.read_text().splitlines()), surface.current()
    assert not recorded - current, "these were public, and must stay"
    assert not current - recorded, "record these with: python -P tests/support/surface.py"
