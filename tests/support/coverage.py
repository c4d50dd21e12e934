"""A pytest plugin: with --operator-coverage, every operator must have been compared with Paddle."""

import pytest

from oarlock.converters.translator.registry import forms

# What the current test has compared, as "dialect:operator".
compared_forms = set()
_all_compared = set()


def pytest_addoption(parser):
    parser.addoption("--operator-coverage", action="store_true", help=__doc__)


@pytest.fixture(autouse=True)
def _report_compared_forms(request):
    yield
    # Properties reach the main process when tests run in parallel.
    request.node.user_properties.append(("compared", sorted(compared_forms)))
    compared_forms.clear()


def pytest_runtest_logreport(report):
    _all_compared.update(dict(report.user_properties).get("compared", ()))


def pytest_sessionfinish(session):
    if not session.config.getoption("--operator-coverage") or hasattr(
        session.config, "workerinput"
    ):
        return
    if missing := sorted({f"{dialect}:{name}" for dialect, name in forms()} - _all_compared):
        print(f"\nOperators that no test compared with Paddle: {', '.join(missing)}")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
