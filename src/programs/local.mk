outer_sources += src/programs/subcommand.c src/programs/subcommand.h

# Bash looks for a file named after the command.
completiondir = $(datadir)/bash-completion/completions
completion_DATA = src/programs/bash/tzaar src/programs/bash/tzaar-match src/programs/bash/tzaar-waltz
$(completion_DATA): src/programs/completion.bash
	$(AM_V_GEN)$(MKDIR_P) src/programs/bash && cat $(srcdir)/src/programs/completion.bash >$@
EXTRA_DIST += src/programs/completion.bash
CLEANFILES += $(completion_DATA)

include src/programs/tzaar/local.mk
include src/programs/train/local.mk
include src/programs/match/local.mk
include src/programs/waltz/local.mk
