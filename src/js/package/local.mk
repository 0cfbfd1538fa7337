# scripts/wasm builds the package; make only puts its source into the tarball.
nobase_dist_doc_DATA += src/js/package/README.md

EXTRA_DIST += \
	src/js/package/build.js \
	src/js/package/built-in.d.ts \
	src/js/package/command.js \
	src/js/package/engine.js \
	src/js/package/entries/browser.js \
	src/js/package/entries/classic.js \
	src/js/package/entries/cli.js \
	src/js/package/entries/exports.js \
	src/js/package/entries/node-module.js \
	src/js/package/entries/node.js \
	src/js/package/entries/web.js \
	src/js/package/errors.js \
	src/js/package/info.js \
	src/js/package/module.js \
	src/js/package/pack-modules.js \
	src/js/package/package.json \
	src/js/package/queue.js \
	src/js/package/rules/board.js \
	src/js/package/rules/library.js \
	src/js/package/state.d.ts \
	src/js/package/tzaar.d.ts \
	src/js/package/worker/browser.js \
	src/js/package/worker/core.js \
	src/js/package/worker/decoders.js \
	src/js/package/worker/files.js \
	src/js/package/worker/heap.js \
	src/js/package/worker/node.js \
	src/js/package/worker/serve.js
