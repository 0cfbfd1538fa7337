nobase_dist_doc_DATA += \
	protocol/README \
	protocol/commands.md \
	protocol/daedalus.md \
	protocol/diagram.svg \
	protocol/formats.md \
	protocol/framing.md \
	protocol/gogui.md \
	protocol/gogui.png \
	protocol/limits.md \
	protocol/match-engines.md \
	protocol/match-files.md \
	protocol/match.md \
	protocol/new-gui.md \
	protocol/notation.md \
	protocol/options.md \
	protocol/review.md \
	protocol/server.md \
	protocol/stability.md \
	protocol/transcripts.md \
	protocol/transcripts/files.gtp \
	protocol/transcripts/framing.gtp \
	protocol/transcripts/minimal.gtp \
	protocol/transcripts/release-0.1.gtp \
	protocol/transcripts/rules.gtp \
	protocol/transcripts/thinking.gtp
