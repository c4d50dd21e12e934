"""`python -m oarlock`."""

from oarlock.cli.main import main

main()
