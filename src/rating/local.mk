outer_sources += \
	src/rating/statistics.c \
	src/rating/statistics.h
