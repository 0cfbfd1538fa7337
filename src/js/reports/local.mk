# Each is built into the object that names it below.
REPORT_FILES = \
	src/js/reports/report.css \
	src/js/reports/report.html \
	src/js/reports/report.js

REVIEW_PAGE_FILES = \
	src/js/reports/review/game.js \
	src/js/reports/review/main.js \
	src/js/reports/review/review.css \
	src/js/reports/review/summary.js

MATCH_PAGE_FILES = \
	src/js/reports/match/game.js \
	src/js/reports/match/main.js \
	src/js/reports/match/match.css \
	src/js/reports/match/poll.js \
	src/js/reports/match/standings.js \
	src/js/reports/match/summary.js

EXTRA_DIST += $(REPORT_FILES) $(REVIEW_PAGE_FILES) $(MATCH_PAGE_FILES) \
	src/js/reports/match/match.d.ts

src/draw/page.$(OBJEXT): $(REPORT_FILES) $(ELEMENT_FILES) $(VIEWER_FILES) src/js/viewer/viewer.js
src/review/page.$(OBJEXT): $(REVIEW_PAGE_FILES) $(VIEWER_FILES)
src/match/page/page.$(OBJEXT): $(MATCH_PAGE_FILES)
