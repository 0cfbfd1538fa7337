TESTS += tests/board/test_served.sh

EXTRA_DIST += \
	tests/board/access.mjs \
	tests/board/coaching.mjs \
	tests/board/driver.mjs \
	tests/board/essentials.mjs \
	tests/board/frozen/backup-0.3.json \
	tests/board/frozen/storage-0.2.json \
	tests/board/frozen/storage-0.3.json \
	tests/board/games.mjs \
	tests/board/harness.mjs \
	tests/board/keeping.mjs \
	tests/board/measure.mjs \
	tests/board/other-browsers.mjs \
	tests/board/play.mjs \
	tests/board/run-long \
	tests/board/starting.mjs \
	tests/board/storage.mjs \
	tests/board/study.mjs \
	tests/board/test_served.sh \
	tests/board/two-tabs.mjs \
	tests/board/ways.mjs \
	tests/board/whole-games.mjs \
	tests/support/browser.mjs \
	tests/support/reports.mjs \
	tests/support/webdriver.mjs
