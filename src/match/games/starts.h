/* Where a round's games start. It follows from the settings and the round alone. Stored matches and
 * the book depend on these starts: never change them. */
#ifndef TZAAR_MATCH_GAMES_STARTS_H
#define TZAAR_MATCH_GAMES_STARTS_H

#include "match/settings/settings.h"
#include "record/openings.h"
#include "rules/game.h"

/* The round's start, and its random turns. `openings` is empty unless the settings name a file. */
void start_round(const Settings *settings, const Openings *openings, int round, Game *game);

#endif
