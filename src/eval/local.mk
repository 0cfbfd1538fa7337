core_sources += \
	src/eval/action_features.h \
	src/eval/calibration.c \
	src/eval/calibration.h \
	src/eval/census.h \
	src/eval/encoder.h \
	src/eval/evaluate_kernel.h \
	src/eval/evaluator.h \
	src/eval/features.h \
	src/eval/format1.h \
	src/eval/format2.h \
	src/eval/handwritten.h \
	src/eval/link_features.h \
	src/eval/mixer.h \
	src/eval/network.c \
	src/eval/network.h \
	src/eval/point_classes.h \
	src/eval/policy.h \
	src/eval/rows.h \
	src/eval/score.c \
	src/eval/score.h \
	src/eval/stack_features.h \
	src/eval/trunk.h \
	src/eval/value.h \
	src/eval/weights.h

core_kernels += \
	src/eval/evaluate_kernel.c

EXTRA_DIST += src/eval/README src/eval/builtin.net
src/eval/network.$(OBJEXT): src/eval/builtin.net
