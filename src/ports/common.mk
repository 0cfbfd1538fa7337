# What the ports share. They build with GNU make in a folder of .build, and are given VERSION. They
# are apart from Automake, whose configure wants the libraries of the native programs.
top = ../..
c_files = $(patsubst $(top)/%,%,$(shell find $(1:%=$(top)/src/%) -name '*.c' | sort))

core = $(call c_files,base rules eval search record draw review engine gtp)
program = $(filter-out %/web.c,$(call c_files,front/gogui programs/tzaar)) \
	src/io/command_line.c src/programs/subcommand.c src/ports/console.c src/ports/no_libevent.c

common_flags = -std=c11 -Wall -Wextra $(WERROR) -I$(top)/src -MMD -MP -D_GNU_SOURCE \
	-DSOURCE_FOLDER='"$(top)"' -DPACKAGE_NAME='"tzaar"' -DPACKAGE_VERSION='"$(VERSION)"' \
	-DPACKAGE_STRING='"tzaar $(VERSION)"'
recipes := $(top)/configure.ac $(MAKEFILE_LIST)

# The compiler does not report the files that base/embed.h builds in.
embedders = $(patsubst $(top)/%.c,%.o,$(shell grep -rl --include='*.c' base/embed.h $(top)/src))
$(embedders): $(shell find $(top)/src -type f ! -name '*.[ch]' ! -name '*.mk' ! -name README)
-include $(shell find . -name '*.d')
.DEFAULT_GOAL =
