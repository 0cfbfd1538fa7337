INSTALL_TESTS = \
	tests/install/test_completion.sh \
	tests/install/test_install.sh \
	tests/install/test_manuals.sh \
	tests/install/test_readme.sh \
	tests/install/test_run.sh
TESTS += $(INSTALL_TESTS)
EXTRA_DIST += $(INSTALL_TESTS)
