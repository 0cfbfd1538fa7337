libsupport_a_SOURCES += \
	tests/support/check.c \
	tests/support/check.h \
	tests/support/process.c \
	tests/support/process.h \
	tests/support/scratch.c \
	tests/support/scratch.h \
	tests/support/stream.c \
	tests/support/stream.h
