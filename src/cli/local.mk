
libtzaar_a_SOURCES += \
	src/cli/bench.c \
	src/cli/bench.h \
	src/cli/convert.c \
	src/cli/convert.h \
	src/cli/diagram.c \
	src/cli/diagram.h \
	src/cli/diagram_svg.c \
	src/cli/diagram_svg.h \
	src/cli/subcommand.c \
	src/cli/subcommand.h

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

# Bash looks for a file named after the command.
completiondir = $(datadir)/bash-completion/completions
completion_DATA = src/cli/tzaar src/cli/tzaar-match src/cli/tzaar-waltz
$(completion_DATA): src/cli/completion.bash
	$(AM_V_GEN)$(MKDIR_P) src/cli && cat $(srcdir)/src/cli/completion.bash >$@
EXTRA_DIST += src/cli/completion.bash
CLEANFILES += $(completion_DATA)

dist_man_MANS += src/cli/tzaar.1
bin_PROGRAMS += tzaar
tzaar_SOURCES = src/cli/main.c src/cli/flags.c src/cli/flags.h
