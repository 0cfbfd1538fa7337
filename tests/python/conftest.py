"""scripts/check-python has installed the package, and put tzaar's programs on the PATH."""

import pytest


@pytest.fixture(autouse=True)
def as_a_newcomer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


def pytest_report_teststatus(report):
    """A line for each test, in place of a dot."""
    if report.when == "call" or not report.passed:
        name = report.nodeid.rpartition("/")[2].replace(".py::", ": ")
        return report.outcome, f"{'pass' if report.passed else 'FAIL'} {name}\n", report.outcome
    return None
