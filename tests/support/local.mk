libsupport_a_SOURCES += \
	tests/support/check.c \
	tests/support/check.h \
	tests/support/conversation.c \
	tests/support/conversation.h \
	tests/support/positions.h \
	tests/support/process.c \
	tests/support/process.h \
	tests/support/samples.c \
	tests/support/samples.h \
	tests/support/scratch.c \
	tests/support/scratch.h \
	tests/support/stream.c \
	tests/support/stream.h

EXTRA_DIST += tests/support/shell.sh
libsupport_a_SOURCES += tests/support/outcome.c tests/support/outcome.h
