core_sources += \
	src/library/actions.c \
	src/library/actions.h \
	src/library/board.c \
	src/library/board.h \
	src/library/c_locale.c \
	src/library/c_locale.h \
	src/library/learning.c \
	src/library/public.h \
	src/library/records.c \
	src/library/relay.c \
	src/library/relay.h \
	src/library/tzaar.c

include_HEADERS = src/library/tzaar.h
man_MANS += src/library/libtzaar.3

# Written at this late step, so that it follows `make install prefix=...`.
EXTRA_DIST += src/library/tzaar.pc.in
pkgconfigdir = $(libdir)/pkgconfig
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(pkgconfigdir)'
	sed -e 's|%prefix%|$(prefix)|; s|%libdir%|$(libdir)|; s|%includedir%|$(includedir)|' \
	    -e 's|%version%|$(VERSION)|; s|%libs%|$(LIBS)|' \
	    $(srcdir)/src/library/tzaar.pc.in >'$(DESTDIR)$(pkgconfigdir)/tzaar.pc'
	chmod 644 '$(DESTDIR)$(pkgconfigdir)/tzaar.pc'

# Both libraries hold one object: this folder joined with the programs' own core, with every name but
# those of tzaar.h made local. So nothing is compiled twice, and no name can clash with a user's.
public_objects = src/library/actions.$(OBJEXT) src/library/board.$(OBJEXT) \
	src/library/learning.$(OBJEXT) src/library/records.$(OBJEXT) src/library/tzaar.$(OBJEXT)
libtzaar.o: libcore.a
	$(AM_V_CCLD)$(CC) $(CFLAGS) -fPIC $(JOIN_FLAGS) -o $@ $(public_objects) libcore.a
	$(AM_V_at)$(LOCALIZE_HIDDEN) $@ || { rm -f $@; false; }

lib_LIBRARIES = libtzaar.a
libtzaar_a_SOURCES =
libtzaar_a_LIBADD = libtzaar.o
CLEANFILES += libtzaar.o

if SHARED_LIBRARY
all-local: $(SHARED_NAME)
$(SHARED_NAME): libtzaar.o
	$(AM_V_CCLD)$(CC) -pthread $(CFLAGS) $(LDFLAGS) $(SHARED_FLAGS) -o $@ libtzaar.o $(LIBS)
CLEANFILES += $(SHARED_NAME)

install-exec-local: $(SHARED_NAME)
	$(MKDIR_P) '$(DESTDIR)$(libdir)'
	$(INSTALL_PROGRAM) $(SHARED_NAME) '$(DESTDIR)$(libdir)'
	ln -sf $(SHARED_NAME) '$(DESTDIR)$(libdir)/$(SHARED_LINK)'
	@test -n '$(DESTDIR)' || $(LDCONFIG) 2>/dev/null || :
endif

uninstall-local:
	rm -f '$(DESTDIR)$(pkgconfigdir)/tzaar.pc' \
	    '$(DESTDIR)$(libdir)/$(SHARED_NAME)' '$(DESTDIR)$(libdir)/$(SHARED_LINK)'
