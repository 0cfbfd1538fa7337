# One make for the whole tree. Each folder lists its own files in a local.mk.

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	$(EVENT_CFLAGS) $(JANSSON_CFLAGS) $(CMOCKA_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wconversion $(WERROR)
LDADD = libtzaar.a $(EVENT_LIBS) $(JANSSON_LIBS)
TEST_LIBS = libsupport.a $(LDADD) $(CMOCKA_LIBS)

# Everything but the programs' main files, so that tests link what users run.
noinst_LIBRARIES = libtzaar.a
libtzaar_a_SOURCES = $(kernels)

# Kernels are compiled once more for each vector path, and chosen at run time (src/base/cpu.h).
kernels =
if X86_64
EXTRA_LIBRARIES = libavx2.a libavx512.a
avx2_flags = -mavx2 -mbmi -mbmi2 -mpopcnt -mfma
libavx2_a_SOURCES = $(kernels)
libavx2_a_CFLAGS = $(AM_CFLAGS) -DPATH_AVX2 $(avx2_flags)
libavx512_a_SOURCES = $(kernels)
libavx512_a_CFLAGS = $(AM_CFLAGS) -DPATH_AVX512 $(avx2_flags) \
	-mavx512bw -mavx512vl -mavx512vbmi -mavx512vbmi2 -mavx512vnni
libtzaar_a_LIBADD = $(libavx2_a_OBJECTS) $(libavx512_a_OBJECTS)
endif

bin_PROGRAMS =
noinst_PROGRAMS =
check_PROGRAMS =
dist_man_MANS =
TESTS =
EXTRA_DIST = src/README
CLEANFILES =

# The manual keeps its folders under docdir, so that the links between its pages hold.
nobase_dist_doc_DATA = README

uninstall-hook:
	@{ find '$(DESTDIR)$(docdir)/protocol' '$(DESTDIR)$(docdir)/examples' \
	    '$(DESTDIR)$(docdir)/scripts' -depth -type d \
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
	TZAAR_EMULATOR='$(TZAAR_EMULATOR)';

# All that check builds, without running it.
.PHONY: all-with-tests
all-with-tests: all
	@$(MAKE) $(AM_MAKEFLAGS) $(check_PROGRAMS) all-am

include src/base/local.mk
include src/rules/local.mk
include src/search/local.mk
include src/record/local.mk
include src/engine/local.mk
include src/gtp/local.mk
include src/front/local.mk
include src/match/local.mk
include src/waltz/local.mk
include src/cli/local.mk
include src/train/local.mk
include tests/support/local.mk
include tests/base/local.mk
include tests/rules/local.mk
include tests/search/local.mk
include tests/record/local.mk
include tests/engine/local.mk
include tests/gtp/local.mk
include tests/front/local.mk
include tests/match/local.mk
include tests/waltz/local.mk
include tests/cli/local.mk
include tests/train/local.mk
include tests/fuzz/local.mk
include tests/install/local.mk
include protocol/local.mk
include scripts/local.mk
include examples/local.mk
