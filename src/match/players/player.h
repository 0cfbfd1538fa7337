/* A running copy of an engine: started when it is needed, and started again after any fault. */
#ifndef TZAAR_MATCH_PLAYERS_PLAYER_H
#define TZAAR_MATCH_PLAYERS_PLAYER_H

#include "match/players/connection.h"
#include "rules/position.h"

typedef enum { STEP_VERSION, STEP_NAME, STEP_COMMANDS, STEP_OPTIONS, STEP_DONE } Handshake;

typedef struct Player Player;

/* Hears once that the player is ready or cannot start, and then every response of its connection.
 */
typedef void PlayerHandler(void *context, Player *player, const Response *response);

struct Player {
    Host *host;
    const EngineSettings *engine;
    Connection connection;
    Handshake step;
    char own_name[NAME_SIZE];
    bool takes_time_settings, takes_time_increment, takes_time_left, has_search_info;
    bool may_refuse;        /* the batch under way */
    PlayerHandler *handler; /* null while the player is idle */
    void *context;
    uint64_t last_used;
};

/* Starts the engine, unless it runs. False only if memory is short. */
bool player_start(Player *player);

/* Whether it can be sent a batch. */
bool player_is_ready(const Player *player);

/* Adds the commands that start a game to the batch. */
void player_add_game(Player *player, const Position *start);

/* Sends the batch, with genmove at its end. */
void player_ask_turn(Player *player, Colour colour, TimeLeft left);

/* Sends search_info. A refusal comes as an empty reply. */
void player_ask_info(Player *player);

/* Whether `name` is a word of a reply to list_commands. */
bool lists_command(const char *list, const char *name);

/* Adds a set_option for each of the engine's options to the batch. */
void add_options(Connection *connection, const EngineSettings *engine);

#endif
