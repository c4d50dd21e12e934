"""`python -m oarlock`."""

from oarlock.cli.entry import main

main()
