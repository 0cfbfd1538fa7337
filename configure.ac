AC_PREREQ([2.69])
AC_INIT([tzaar], [0.3.0])
AC_CONFIG_SRCDIR([src/rules/position.h])
AC_CONFIG_AUX_DIR([.build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
dnl Automake's default, "cru", makes a deterministic ar warn about the "u".
AC_SUBST([ARFLAGS], ["${ARFLAGS-cr}"])
AC_ARG_VAR([TZAAR_EMULATOR], [runs cross-built programs in make check, such as qemu-aarch64])

AC_CHECK_DECL([__x86_64__], [x86_64=yes], [x86_64=no])
AM_CONDITIONAL([X86_64], [test "$x86_64" = yes])

dnl With link-time optimisation the assembler runs at the link, where no -I reaches it.
AC_DEFINE_UNQUOTED([SOURCE_FOLDER], ["$srcdir"], [Where src/base/embed.h finds its files.])

AC_SEARCH_LIBS([log], [m])
AC_SEARCH_LIBS([iconv_open], [iconv])

AC_CHECK_HEADER([sys/queue.h], [],
  [AC_MSG_ERROR([sys/queue.h is missing, as it is with musl: install bsd-compat-headers])])

dnl What only some systems have. The code does without each.
AC_CHECK_HEADERS([sys/prctl.h])
AC_CHECK_FUNCS([closefrom])

dnl TZAAR_LIBRARY(NAME, MODULES, LIBRARIES, HEADER, CALL, IF-MISSING)
dnl Sets NAME_CFLAGS and NAME_LIBS. It asks pkg-config about the modules, but can do without it.
AC_CHECK_TOOL([PKG_CONFIG], [pkg-config], [false])
AC_DEFUN([TZAAR_LIBRARY], [
  AC_MSG_CHECKING([for $2])
  AC_SUBST([$1_CFLAGS], [`$PKG_CONFIG --cflags $2 2>/dev/null`])
  AC_SUBST([$1_LIBS], [`$PKG_CONFIG --libs $2 2>/dev/null || echo $3`])
  saved_CFLAGS=$CFLAGS saved_LIBS=$LIBS
  CFLAGS="$CFLAGS $$1_CFLAGS" LIBS="$$1_LIBS $LIBS"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([
    #include <setjmp.h>
    #include <stdarg.h>
    #include <stddef.h>
    #include <stdint.h>
    #include <$4>], [$5;])], [found_$1=yes], [found_$1=no $1_CFLAGS= $1_LIBS=])
  CFLAGS=$saved_CFLAGS LIBS=$saved_LIBS
  AC_MSG_RESULT([$found_$1])
  AS_IF([test "$found_$1" = no], [$6])
])

TZAAR_LIBRARY([EVENT], [libevent_core libevent_extra], [-levent_extra -levent_core],
  [event2/event.h], [event_base_get_num_events(event_base_new(), 0)],
  [AC_MSG_ERROR([libevent 2.1 or later is missing: install libevent-dev (or libevent-devel)])])
TZAAR_LIBRARY([JANSSON], [jansson], [-ljansson], [jansson.h], [json_object()],
  [AC_MSG_ERROR([Jansson is missing: install libjansson-dev (or jansson-devel)])])
TZAAR_LIBRARY([CMOCKA], [cmocka], [-lcmocka], [cmocka.h], [assert_true(1)],
  [AC_MSG_WARN([cmocka is missing, so make check will skip the C tests: install libcmocka-dev])])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$found_CMOCKA" = yes])

dnl libtzaar is linked by src/library/local.mk. Libtool would compile the core a second time, and
dnl cannot hide a static library's names. The linker of macOS hides them without objcopy.
AC_CHECK_DECL([__APPLE__],
  [SHARED_NAME=libtzaar.0.dylib SHARED_LINK=libtzaar.dylib LOCALIZE_HIDDEN=:
    shared=-dynamiclib SHARED_FLAGS='-dynamiclib -install_name $(libdir)/$(SHARED_NAME)'],
  [SHARED_NAME=libtzaar.so.0 SHARED_LINK=libtzaar.so LOCALIZE_HIDDEN='$(OBJCOPY) --localize-hidden'
    shared=-shared SHARED_FLAGS='-shared -Wl,-soname,$(SHARED_NAME)'
    AC_CHECK_TOOLS([OBJCOPY], [objcopy llvm-objcopy])
    AS_IF([test -z "$OBJCOPY"], [AC_MSG_ERROR([objcopy is missing: install binutils])])])
AC_CHECK_DECLS([__linux__], [LDCONFIG=ldconfig], [LDCONFIG=:])
m4_map_args([AC_SUBST], [SHARED_NAME], [SHARED_LINK], [SHARED_FLAGS], [LOCALIZE_HIDDEN], [LDCONFIG])

AC_LANG_CONFTEST([AC_LANG_SOURCE([int count; int *counter(void) { return &count; }])])
tzaar_links() {
  $CC $CFLAGS "$[@]" conftest.c -o conftest.out >&AS_MESSAGE_LOG_FD 2>&1
}

dnl The joined object must be plain machine code, with no sanitizer's runtime and no group of
dnl sections that a later link could drop. Each flag is for the toolchains that know it.
AC_SUBST([JOIN_FLAGS], ['-r -nostdlib'])
for flag in -flinker-output=nolto-rel -fno-sanitize=all -Wl,--force-group-allocation; do
  tzaar_links $JOIN_FLAGS $flag && JOIN_FLAGS="$JOIN_FLAGS $flag"
done

AC_MSG_CHECKING([whether to build a shared library])
builds_shared=no
AS_CASE([" $CFLAGS $LDFLAGS "], [*" -static "*], [],
  [tzaar_links -fPIC $LDFLAGS $shared && builds_shared=yes])
AC_MSG_RESULT([$builds_shared])
AM_CONDITIONAL([SHARED_LIBRARY], [test "$builds_shared" = yes])

AC_CONFIG_FILES([Makefile
  examples/launchers/tzaar-daedalus.1
  examples/launchers/tzaar-gogui.1
  src/library/libtzaar.3
  src/programs/match/tzaar-match.1
  src/programs/tzaar/tzaar.1
  src/programs/waltz/tzaar-waltz.1])
AC_OUTPUT
