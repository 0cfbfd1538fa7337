AC_PREREQ([2.69])
AC_INIT([tzaar], [0.1.0])
AC_CONFIG_SRCDIR([src/rules/position.h])
AC_CONFIG_AUX_DIR([.build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
dnl Automake's default, "cru", makes a deterministic ar warn about the "u".
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB

AC_CHECK_DECL([__x86_64__], [x86_64=yes], [x86_64=no])
AM_CONDITIONAL([X86_64], [test "$x86_64" = yes])

AC_SEARCH_LIBS([log], [m])
AC_CHECK_HEADERS([sys/prctl.h])
AC_CHECK_FUNCS([closefrom])
PKG_CHECK_MODULES([EVENT], [libevent_core >= 2.1 libevent_extra libevent_pthreads])
PKG_CHECK_MODULES([JANSSON], [jansson])
PKG_CHECK_MODULES([CMOCKA], [cmocka])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
