
libtzaar_a_SOURCES += \
	src/cli/convert.c \
	src/cli/convert.h \
	src/cli/diagram.c \
	src/cli/diagram.h \
	src/cli/diagram_svg.c \
	src/cli/diagram_svg.h \
	src/cli/subcommand.c \
	src/cli/subcommand.h
libtzaar_a_SOURCES += src/base/embed.h
