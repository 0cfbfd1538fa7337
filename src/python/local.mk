# pip builds the package; make only puts its source into the tarball.
nobase_dist_doc_DATA += src/python/README.md

EXTRA_DIST += \
	src/python/pyproject.toml \
	src/python/setup.py \
	src/python/tzaar/__init__.py \
	src/python/tzaar/_connection.py \
	src/python/tzaar/_library.py \
	src/python/tzaar/actions.py \
	src/python/tzaar/board.py \
	src/python/tzaar/bot.py \
	src/python/tzaar/engine.py \
	src/python/tzaar/errors.py \
	src/python/tzaar/learning.py \
	src/python/tzaar/py.typed \
	src/python/tzaar/records.py \
	src/python/tzaar/replies.py
