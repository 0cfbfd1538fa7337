core_sources += \
	src/draw/svg.c \
	src/draw/svg.h

outer_sources += \
	src/draw/page.c \
	src/draw/page.h
