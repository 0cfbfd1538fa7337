core_sources += \
	src/draw/svg.c \
	src/draw/svg.h
