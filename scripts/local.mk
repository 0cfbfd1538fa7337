EXTRA_DIST += \
	scripts/build.sh \
	scripts/check \
	scripts/packages.sh \
	scripts/run

EXTRA_DIST += \
	scripts/bench-match \
	scripts/bench-pipe \
	scripts/bench-records \
	scripts/bench-server \
	scripts/transcript
