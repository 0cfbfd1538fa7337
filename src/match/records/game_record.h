/* The record of one game of a match, and the properties that only such records have. */
#ifndef TZAAR_MATCH_RECORDS_GAME_RECORD_H
#define TZAAR_MATCH_RECORDS_GAME_RECORD_H

#include "match/games/result.h"
#include "record/record.h"

/* Replaces all that `record` held. `notes` has one for each step, and `comment` may be empty. */
bool game_record_make(Record *record, const Settings *settings, const char *config,
                      const GameResult *played, const Game *game, const TurnNote *notes,
                      const char *comment, Error *error);

void game_record_name(Record *record, Colour colour, const char *name);

/* Null if it was not played by tzaar-match. */
const char *game_record_config(const Record *record);

/* `settings` are those of its own config. */
bool game_record_read(const Record *record, const Settings *settings, GameResult *played,
                      Error *error);

/* Whether a match with these settings would have played that round, in this shard. */
bool game_record_check_share(const Record *record, const Settings *settings, int round,
                             Error *error);

/* For GameResult's `ratings`. */
int game_record_rating(const Record *record, Colour colour);

TurnNote game_record_note(const Node *turn);

#endif
