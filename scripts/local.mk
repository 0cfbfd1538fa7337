nobase_dist_doc_DATA += scripts/README

EXTRA_DIST += \
	scripts/build.sh \
	scripts/check \
	scripts/check-release \
	scripts/check-wasm \
	scripts/fuzz \
	scripts/installed.sh \
	scripts/lint \
	scripts/packages.sh \
	scripts/run \
	scripts/sanitize.sh \
	scripts/soak \
	scripts/test-tools.sh \
	scripts/wasm

EXTRA_DIST += \
	scripts/bench \
	scripts/bench-growth \
	scripts/bench-levels \
	scripts/bench-match \
	scripts/bench-pipe \
	scripts/bench-reach \
	scripts/bench-records \
	scripts/bench-server \
	scripts/bench-solver \
	scripts/bench-wasm \
	scripts/dialogue.sh \
	scripts/train \
	scripts/transcript
