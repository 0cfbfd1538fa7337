EXTRA_DIST += \
	scripts/build.sh \
	scripts/check \
	scripts/packages.sh \
	scripts/run
