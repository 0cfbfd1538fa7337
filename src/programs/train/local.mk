noinst_PROGRAMS += tzaar-train
tzaar_train_SOURCES = \
	src/programs/train/main.c \
	src/programs/train/settings.c \
	src/programs/train/settings.h
