/* libtzaar: an engine for the board game TZAAR, driven by the lines of its text protocol.
 *
 *     TzaarEngine *engine = tzaar_create();
 *     fputs(tzaar_command(engine, "genmove white"), stdout);
 *     tzaar_destroy(engine);
 *
 * Engines share nothing, so any number may work at once. The library never exits or prints, and
 * neither heeds nor changes the program's locale and signal handlers. See libtzaar(3). */
#ifndef TZAAR_H
#define TZAAR_H

#ifdef __cplusplus
extern "C" {
#endif

/* One game, with its own clocks, options and table. */
typedef struct TzaarEngine TzaarEngine;

/* Starts at the fixed start, with the default options. Null if memory is short. */
TzaarEngine *tzaar_create(void);

/* Takes null too. No other call on this engine may be under way. */
void tzaar_destroy(TzaarEngine *engine);

/* Serves one line, and blocks until its reply is complete. The reply is framed as the protocol
 * frames it, as "= a5-a4\n\n" or "? illegal move: ...\n\n", and is "" for a line with no command.
 * It is never null, and is the engine's: valid until the next tzaar_command or tzaar_destroy.
 *
 * Any thread may call it, but while one does, another call is refused. */
const char *tzaar_command(TzaarEngine *engine, const char *line);

/* Has the command that is under way reply with the best that it has. With none, it does
 * nothing. It returns at once, and is safe from any thread and from the listener. */
void tzaar_stop(TzaarEngine *engine);

/* `line` has no newline, and is valid during the call. */
typedef void TzaarListener(void *context, const char *line);

/* The listener gets each line that `analyze` or a review streams, as soon as it is written, on the
 * thread that is in tzaar_command. The reply holds these lines too. Null removes the listener. */
void tzaar_set_listener(TzaarEngine *engine, TzaarListener *listener, void *context);

#ifdef __cplusplus
}
#endif

#endif
