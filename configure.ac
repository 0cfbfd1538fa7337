AC_PREREQ([2.69])
AC_INIT([tzaar], [0.2.0])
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

TZAAR_LIBRARY([EVENT], [libevent_core libevent_extra libevent_pthreads],
  [-levent_extra -levent_pthreads -levent_core],
  [event2/thread.h], [evthread_use_pthreads(); evthread_enable_lock_debugging()],
  [AC_MSG_ERROR([libevent 2.1 or later is missing: install libevent-dev (or libevent-devel)])])
TZAAR_LIBRARY([JANSSON], [jansson], [-ljansson], [jansson.h], [json_object()],
  [AC_MSG_ERROR([Jansson is missing: install libjansson-dev (or jansson-devel)])])
TZAAR_LIBRARY([CMOCKA], [cmocka], [-lcmocka], [cmocka.h], [assert_true(1)],
  [AC_MSG_WARN([cmocka is missing, so make check will skip the C tests: install libcmocka-dev])])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$found_CMOCKA" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
