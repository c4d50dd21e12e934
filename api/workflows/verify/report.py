"""What `verify` found, and the same as JUnit XML."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from oarlock.core.errors import OarlockError
from oarlock.core.files import atomic_file
from oarlock.core.finding import Finding, Report
from oarlock.core.settings import Settings

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, kw_only=True)
class VerifyReport(Report):
    command = "verify"
    settings: Settings
    # Set when the model did not run at all.
    error: OarlockError | None = None

    @property
    def exit_code(self) -> int:
        return super().exit_code if self.error is None else self.error.exit_code

    def payload(self) -> dict[str, Any]:
        return {"settings": self.settings.to_dict()}


def write_junit(path: Path, model: str, findings: Sequence[Finding]) -> None:
    """A test case for each finding. A warning passes, with its text as output."""
    counts = Counter(finding.status for finding in findings)
    totals = {
        "tests": str(len(findings)),
        "failures": str(counts["fail"]),
        "errors": "0",
        "skipped": str(counts["skip"]),
    }
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(
        root, "testsuite", totals, name=_NOT_XML.sub("?", f"oarlock verify {model}")
    )
    seen: Counter[str] = Counter()
    for finding in findings:
        seen[finding.code] += 1
        # CI systems merge cases that share a name.
        name = finding.code + (f" ({seen[finding.code]})" if seen[finding.code] > 1 else "")
        case = ElementTree.SubElement(suite, "testcase", classname="oarlock.verify", name=name)
        text = _NOT_XML.sub("?", finding.message + (f"\nfix: {finding.fix}" if finding.fix else ""))
        tag = {"fail": "failure", "skip": "skipped"}.get(finding.status)
        attributes = {"message": text.partition("\n")[0]} if tag else {}
        ElementTree.SubElement(case, tag or "system-out", attributes).text = text
    ElementTree.indent(root)
    with atomic_file(path) as staged:
        ElementTree.ElementTree(root).write(staged, encoding="utf-8", xml_declaration=True)
