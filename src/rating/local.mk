outer_sources += \
	src/rating/ratings.c src/rating/ratings.h \
	src/rating/statistics.c src/rating/statistics.h
