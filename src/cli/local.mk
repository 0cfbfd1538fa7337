
libtzaar_a_SOURCES += \
	src/cli/convert.c \
	src/cli/convert.h \
	src/cli/diagram.c \
	src/cli/diagram.h \
	src/cli/diagram_svg.c \
	src/cli/diagram_svg.h \
	src/cli/subcommand.c \
	src/cli/subcommand.h
libtzaar_a_SOURCES += src/base/embed.h

libtzaar_a_SOURCES += \
	src/cli/review.c \
	src/cli/review.h \
	src/cli/review_json.c \
	src/cli/review_judge.c \
	src/cli/review_judge.h \
	src/cli/review_page.c \
	src/cli/review_report.h \
	src/cli/review_text.c

REVIEW_PAGE_FILES = src/cli/review_page.css src/cli/review_page.html src/cli/review_page.js
EXTRA_DIST += $(REVIEW_PAGE_FILES)
src/cli/review_page.$(OBJEXT): $(REVIEW_PAGE_FILES)

bin_PROGRAMS += tzaar
tzaar_SOURCES = src/cli/main.c src/cli/flags.c src/cli/flags.h
