#include "gtp/command.h"

#include "gtp/handlers.h"

#include <strings.h>

/* In the order of `help`: what a newcomer needs comes first. */
static const Command standard[] = {
    {"newgame", "[fixed | random [SEED] | balanced [SEED] | tournament]", 0, 2, handle_newgame,
     "start a game, and print its position"},
    {"showboard", "", 0, 0, handle_showboard, "draw the board"},
    {"play", "COLOUR TURN", 2, ANY_NUMBER, handle_play, "play a turn, such as c3-d4,e2-e3"},
    {"genmove", "COLOUR", 1, 1, handle_genmove, "let the engine play a turn"},
    {"undo", "", 0, 0, handle_undo, "take back the last play or genmove"},
    {"hint", "[LIMIT]...", 0, ANY_NUMBER, handle_hint, "name the best turn, at full strength"},
    {"threats", "[COLOUR]", 0, 1, handle_threats, "say what the opponent could do now"},
    {"legal_actions", "[POINT]", 0, 1, handle_legal_actions, "list the legal next actions"},
    {"legal_turns", "", 0, 0, handle_legal_turns, "list the whole turns that differ"},
    {"history", "", 0, 0, handle_history, "list the turns so far"},
    {"result", "", 0, 0, handle_result, "say who has won and why, or none"},
    {"position", "", 0, 0, handle_position, "print the position"},
    {"setup", "POSITION", 1, ANY_NUMBER, handle_setup, "start a game from a position"},
    {"loadsgf", "FILE [TURN] [game N]", 1, ANY_NUMBER, handle_loadsgf,
     "load a game, up to just before TURN"},
    {"printsgf", "[FILE]", 0, ANY_NUMBER, handle_printsgf, "print the game's record, or save it"},
    {"reg_genmove", "COLOUR", 1, 1, handle_reg_genmove, "choose a turn without playing it"},
    {"analyze", "[COLOUR] [interval CENTISECONDS] [lines N] [LIMIT]... [only TURN...]", 0,
     ANY_NUMBER, handle_analyze, "stream the best turns, to a limit or the next command"},
    {"review", "[nodes N] [time SECONDS] [level N | rating N]", 0, 6, handle_review,
     "find the game's mistakes, as JSON"},
    {"solve", "[SECONDS]", 0, 1, handle_solve, "try to prove a win or a loss"},
    {"evaluate", "", 0, 0, handle_evaluate, "print the network's value and priors, as JSON"},
    {"visits", "[LIMIT]...", 0, ANY_NUMBER, handle_visits,
     "search, and print each action's visits, as JSON"},
    {"search_info", "", 0, 0, handle_search_info, "print the last search's score and line"},
    {"stop", "", 0, 0, handle_stop, "end every search commanded so far"},
    {"perft", "DEPTH", 1, 1, handle_perft, "count the sequences of DEPTH actions"},
    {"back", "[COUNT]", 0, 1, handle_back, "go back in the record, and keep the turns"},
    {"forward", "[COUNT]", 0, 1, handle_forward, "go forward in the record"},
    {"variation", "[N]", 0, 1, handle_variation, "list the record's next turns, or go into one"},
    {"goto", "NODE | end", 1, 1, handle_goto, "go to a turn of the record; 0 is the start"},
    {"try_turn", "TURN", 1, ANY_NUMBER, handle_try_turn, "play a turn as a variation"},
    {"promote", "[end]", 0, 1, handle_promote, "make this line the main line"},
    {"delete_turn", "", 0, 0, handle_delete_turn, "remove this turn and all that follows it"},
    {"set_comment", "[TEXT]", 0, ANY_TEXT, handle_set_comment, "comment on this turn"},
    {"get_comment", "", 0, 0, handle_get_comment, "print this turn's comment"},
    {"set_name", "COLOUR [TEXT]", 1, ANY_TEXT, handle_set_name, "record a player's name"},
    {"set_result", "none | COLOUR REASON", 1, 2, handle_set_result,
     "record that COLOUR won, by resign or time"},
    {"loadtext", "[turn N] [game N] [TEXT]", 0, ANY_TEXT, handle_loadtext,
     "load a game from text, or from the held text"},
    {"set_text", "[TEXT]", 0, ANY_TEXT, handle_set_text, "hold a text, for loadtext"},
    {"add_text", "TEXT", 1, ANY_TEXT, handle_add_text, "add to the held text"},
    {"list_games", "[TEXT]", 0, ANY_TEXT, handle_list_games, "list a text's games, as JSON"},
    {"state", "", 0, 0, handle_state, "print the whole state, as JSON"},
    {"diagram", "[TURN]", 0, ANY_NUMBER, handle_diagram, "draw the board as SVG"},
    {"check_turns", "TURN...", 1, ANY_NUMBER, handle_check_turns,
     "say where turns would lead, or why not"},
    {"check_position", "POSITION", 1, ANY_NUMBER, handle_check_position,
     "say why a position is illegal"},
    {"set_option", "NAME VALUE", 2, ANY_NUMBER, handle_set_option,
     "change an option, such as level"},
    {"get_option", "NAME", 1, 1, handle_get_option, "print an option's value"},
    {"list_options", "", 0, 0, handle_list_options, "list the options, defaults and ranges"},
    {"time_settings", "MAIN BYO_TIME BYO_STONES", 3, 3, handle_time_settings,
     "set both clocks, in seconds"},
    {"time_increment", "SECONDS", 1, 1, handle_time_increment, "add time after each turn"},
    {"time_left", "COLOUR TIME STONES", 3, 3, handle_time_left, "correct one clock"},
    {"final_score", "", 0, 0, handle_final_score, "print W+1 or B+1 for a finished game"},
    {"clear_board", "", 0, 0, handle_clear_board, "start a game, as a bare newgame does"},
    {"boardsize", "9", 1, 1, handle_boardsize, "accepted, for Go controllers"},
    {"komi", "X", 1, 1, handle_komi, "ignored, for Go controllers"},
    {"name", "", 0, 0, handle_name, "print the engine's name"},
    {"version", "", 0, 0, handle_version, "print the engine's version"},
    {"protocol_version", "", 0, 0, handle_protocol_version, "print GTP's version"},
    {"tzaar_protocol", "", 0, 0, handle_tzaar_protocol, "print this dialect's version"},
    {"known_command", "COMMAND", 1, 1, handle_known_command, "say whether a command exists"},
    {"list_commands", "", 0, 0, handle_list_commands, "list the commands' names"},
    {"help", "[COMMAND]", 0, 1, handle_help, "describe every command, or one"},
    {"quit", "", 0, 0, handle_quit, "end the session"},
};

enum { STANDARD_COUNT = sizeof standard / sizeof *standard };

static const Command *dialect_find(const Dialect *dialect, const char *name) {
    for (int i = 0; dialect && i < dialect->count; i++)
        if (!strcasecmp(name, dialect->commands[i].name))
            return &dialect->commands[i];
    return NULL;
}

const Command *command_find(const Dialect *dialect, const char *name) {
    const Command *own = dialect_find(dialect, name);
    if (own || (dialect && dialect->alone))
        return own;
    return dialect_find(&(Dialect){.commands = standard, .count = STANDARD_COUNT}, name);
}

const Command *command_at(const Dialect *dialect, int index) {
    if (dialect && dialect->alone)
        return index < dialect->count ? &dialect->commands[index] : NULL;
    if (index < STANDARD_COUNT)
        return command_find(dialect, standard[index].name);
    index -= STANDARD_COUNT;
    for (int i = 0; dialect && i < dialect->count; i++)
        if (!command_find(NULL, dialect->commands[i].name) && index-- == 0)
            return &dialect->commands[i];
    return NULL;
}
