EXTRA_DIST += tests/ports/windows.sh
