nobase_dist_doc_DATA += scripts/README

EXTRA_DIST += \
	scripts/bench \
	scripts/build.sh \
	scripts/calibrate \
	scripts/check \
	scripts/check-python \
	scripts/check-release \
	scripts/check-wasm \
	scripts/check-windows \
	scripts/fuzz \
	scripts/lint \
	scripts/make-puzzles \
	scripts/packages.sh \
	scripts/python.sh \
	scripts/release \
	scripts/run \
	scripts/sanitize.sh \
	scripts/soak \
	scripts/test-tools.sh \
	scripts/train \
	scripts/transcript \
	scripts/wasm \
	scripts/windows
