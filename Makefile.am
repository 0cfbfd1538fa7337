# One make for the whole tree. Each folder lists its own files in a local.mk.

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	$(EVENT_CFLAGS) $(JANSSON_CFLAGS) $(CMOCKA_CFLAGS)
# Any object may go into the shared library.
AM_CFLAGS = -std=c11 -pthread -fPIC -fvisibility=hidden -Wall -Wextra -Wconversion $(WERROR)
LDADD = libouter.a libcore.a $(EVENT_LIBS) $(JANSSON_LIBS)
TEST_LIBS = libsupport.a $(LDADD) $(CMOCKA_LIBS)

# The core, and all around it but the programs' main files, so that tests link what users run.
noinst_LIBRARIES = libcore.a libouter.a
core_sources =
libcore_a_SOURCES = $(core_sources) $(core_kernels)
libcore_a_LIBADD = $(core_kernel_objects)
libcore_a_DEPENDENCIES = $(core_kernel_objects)
outer_sources =
libouter_a_SOURCES = $(outer_sources) $(train_kernels)
libouter_a_LIBADD = $(train_kernel_objects)
libouter_a_DEPENDENCIES = $(train_kernel_objects)

bin_PROGRAMS =
noinst_PROGRAMS =
check_PROGRAMS =
man_MANS =
TESTS =
EXTRA_DIST = src/README
CLEANFILES =

# The manual keeps its folders under docdir, so that the links between its pages hold.
nobase_dist_doc_DATA = README

uninstall-hook:
	@{ find '$(DESTDIR)$(docdir)/protocol' '$(DESTDIR)$(docdir)/examples' \
	    '$(DESTDIR)$(docdir)/scripts' '$(DESTDIR)$(docdir)/src' -depth -type d \
	    -exec rmdir {} +; rmdir '$(DESTDIR)$(docdir)'; } 2>/dev/null || :

# Tests and their helpers that link $(TEST_LIBS). Without cmocka, each test is skipped by name.
cmocka_tests =
cmocka_helpers =
libsupport_a_SOURCES =
if HAVE_CMOCKA
check_LIBRARIES = libsupport.a
check_PROGRAMS += $(cmocka_tests) $(cmocka_helpers)
TESTS += $(cmocka_tests)
else
stand_ins = $(cmocka_tests:=-needs-cmocka.sh)
TESTS += $(stand_ins)
CLEANFILES += $(stand_ins)
$(stand_ins):
	@$(MKDIR_P) $(@D) && echo 'echo skipped: cmocka is missing; exit 77' >$@ && chmod +x $@
endif

TEST_EXTENSIONS = .sh
LOG_COMPILER = $(TZAAR_EMULATOR)
AM_TESTS_ENVIRONMENT = export TZAAR_SOURCE='$(abs_srcdir)' TZAAR_BUILD='$(abs_builddir)' \
	TZAAR_EMULATOR='$(TZAAR_EMULATOR)' TZAAR_CC='$(CC) $(CFLAGS) $(LDFLAGS)';

# All that check builds, without running it.
.PHONY: all-with-tests
all-with-tests: all
	@$(MAKE) $(AM_MAKEFLAGS) $(check_PROGRAMS) all-am

include src/base/kernels.mk
include src/base/local.mk
include src/rules/local.mk
include src/eval/local.mk
include src/search/local.mk
include src/record/local.mk
include src/draw/local.mk
include src/review/local.mk
include src/engine/local.mk
include src/gtp/local.mk
include src/library/local.mk
include src/js/element/local.mk
include src/js/viewer/local.mk
include src/js/reports/local.mk
include src/js/package/local.mk
include src/python/local.mk
include src/io/local.mk
include src/js/board/local.mk
include src/front/local.mk
include src/ports/local.mk
include src/rating/local.mk
include src/match/local.mk
include src/train/local.mk
include src/programs/local.mk
include tests/support/local.mk
include tests/base/local.mk
include tests/rules/local.mk
include tests/search/local.mk
include tests/record/local.mk
include tests/engine/local.mk
include tests/gtp/local.mk
include tests/library/local.mk
include tests/python/local.mk
include tests/front/local.mk
include tests/match/local.mk
include tests/waltz/local.mk
include tests/review/local.mk
include tests/board/local.mk
include tests/programs/local.mk
include tests/ports/local.mk
include tests/train/local.mk
include tests/fuzz/local.mk
include tests/install/local.mk
include protocol/local.mk
include scripts/local.mk
include examples/local.mk
