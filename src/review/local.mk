core_sources += \
	src/review/json.c \
	src/review/page.c \
	src/review/report.h \
	src/review/review.c \
	src/review/review.h \
	src/review/text.c

REVIEW_PAGE_FILES = src/review/page.css src/review/page.html src/review/page.js
EXTRA_DIST += $(REVIEW_PAGE_FILES)
src/review/page.$(OBJEXT): $(REVIEW_PAGE_FILES)
