core_sources += \
	src/engine/blocking_runner.c \
	src/engine/blocking_runner.h \
	src/engine/clocks.c \
	src/engine/clocks.h \
	src/engine/options.c \
	src/engine/options.h \
	src/engine/record_view.c \
	src/engine/record_view.h \
	src/engine/session.c \
	src/engine/session.h \
	src/engine/session_options.c \
	src/engine/session_options.h \
	src/engine/session_record.c \
	src/engine/session_record.h \
	src/engine/session_searches.c \
	src/engine/session_searches.h \
	src/engine/task.c \
	src/engine/task.h \
	src/engine/threats.c \
	src/engine/threats.h
