EXTRA_DIST += \
	scripts/build.sh \
	scripts/check \
	scripts/check-release \
	scripts/fuzz \
	scripts/lint \
	scripts/packages.sh \
	scripts/run \
	scripts/sanitize.sh \
	scripts/soak \
	scripts/test-tools.sh

EXTRA_DIST += \
	scripts/bench-match \
	scripts/bench-pipe \
	scripts/bench-records \
	scripts/bench-server \
	scripts/transcript
