nobase_dist_doc_DATA += \
	protocol/README \
	protocol/commands.md \
	protocol/formats.md \
	protocol/framing.md \
	protocol/guides/daedalus.md \
	protocol/guides/diagram.svg \
	protocol/guides/gogui.md \
	protocol/guides/gogui.png \
	protocol/guides/match-engines.md \
	protocol/guides/match-files.md \
	protocol/guides/match.md \
	protocol/guides/new-gui.md \
	protocol/guides/review.md \
	protocol/guides/server.md \
	protocol/guides/transcripts.md \
	protocol/limits.md \
	protocol/notation.md \
	protocol/options.md \
	protocol/stability.md \
	protocol/transcripts/files.gtp \
	protocol/transcripts/framing.gtp \
	protocol/transcripts/minimal.gtp \
	protocol/transcripts/release-0.1.gtp \
	protocol/transcripts/rules.gtp \
	protocol/transcripts/thinking.gtp
