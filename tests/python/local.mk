# scripts/check-python and scripts/bench python run these.
EXTRA_DIST += \
	tests/python/conftest.py \
	tests/python/measure.py \
	tests/python/support.py \
	tests/python/test_analyze.py \
	tests/python/test_board.py \
	tests/python/test_bot.py \
	tests/python/test_engine.py \
	tests/python/test_guides.py \
	tests/python/test_install.py \
	tests/python/test_learning.py \
	tests/python/test_misuse.py \
	tests/python/test_records.py
