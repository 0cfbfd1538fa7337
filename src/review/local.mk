core_sources += \
	src/review/annotate.c \
	src/review/assessor.c \
	src/review/assessor.h \
	src/review/choice.c \
	src/review/choice.h \
	src/review/comparison.c \
	src/review/comparison.h \
	src/review/findings.h \
	src/review/json.c \
	src/review/marks.c \
	src/review/marks.h \
	src/review/placing.c \
	src/review/placing.h \
	src/review/puzzle.c \
	src/review/puzzle.h \
	src/review/reason.c \
	src/review/reason.h \
	src/review/report.h \
	src/review/review.c \
	src/review/review.h \
	src/review/sentence.c \
	src/review/sentence.h \
	src/review/strength.c \
	src/review/strength.h \
	src/review/summary.c \
	src/review/summary.h \
	src/review/terms.c \
	src/review/terms.h \
	src/review/text.c

outer_sources += \
	src/review/page.c \
	src/review/page.h
