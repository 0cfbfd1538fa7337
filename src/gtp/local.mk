core_sources += \
	src/gtp/arguments.c \
	src/gtp/arguments.h \
	src/gtp/blocking.c \
	src/gtp/blocking.h \
	src/gtp/command.c \
	src/gtp/command.h \
	src/gtp/dispatch.c \
	src/gtp/dispatch.h \
	src/gtp/gtp.c \
	src/gtp/gtp.h \
	src/gtp/handle_about.c \
	src/gtp/handle_files.c \
	src/gtp/handle_game.c \
	src/gtp/handle_options.c \
	src/gtp/handle_queries.c \
	src/gtp/handle_search.c \
	src/gtp/handle_showboard.c \
	src/gtp/handle_time.c \
	src/gtp/handlers.h \
	src/gtp/inbox.c \
	src/gtp/inbox.h \
	src/gtp/info.c \
	src/gtp/info.h \
	src/gtp/lines.c \
	src/gtp/lines.h
