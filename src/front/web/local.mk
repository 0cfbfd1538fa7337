outer_sources += \
	src/front/web/guard.c \
	src/front/web/guard.h \
	src/front/web/http.c \
	src/front/web/http.h \
	src/front/web/opener.c \
	src/front/web/opener.h \
	src/front/web/page.h \
	src/front/web/sessions.c \
	src/front/web/sessions.h \
	src/front/web/web.c \
	src/front/web/web.h

# The table of page.h. It is written again whenever a file changes, since EMBED hides that from make.
nodist_libouter_a_SOURCES = page_files.c
CLEANFILES += page_files.c
SERVED_FILES = $(BOARD_FILES) $(ELEMENT_FILES) $(VIEWER_FILES) src/js/package/info.js
page_files.c: Makefile $(SERVED_FILES)
	$(AM_V_GEN)echo $(SERVED_FILES) | awk '{ \
	    print "#include \"base/embed.h\"\n#include \"front/web/page.h\""; \
	    for (i = 1; i <= NF; i++) print "EMBED(page_file_" i ", \"" substr($$i, length("src/") + 1) "\");"; \
	    print "const PageFile page_files[] = {"; \
	    gsub("src/js(/board)?", ""); \
	    for (i = 1; i <= NF; i++) print "{\"" $$i "\", page_file_" i "},"; \
	    print "{0}};" }' >$@

nobase_dist_doc_DATA += protocol/guides/web.md
