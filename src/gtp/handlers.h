/* The handlers of the standard commands, by the file of handlers/ that holds them. */
#ifndef TZAAR_GTP_HANDLERS_H
#define TZAAR_GTP_HANDLERS_H

#include "engine/session_options.h"
#include "engine/session_record.h"
#include "engine/session_searches.h"
#include "gtp/command.h"

/* about.c */
Handler handle_protocol_version, handle_tzaar_protocol, handle_name, handle_version,
    handle_known_command, handle_list_commands, handle_help, handle_quit;

/* game.c */
Handler handle_newgame, handle_clear_board, handle_boardsize, handle_komi, handle_setup,
    handle_play, handle_undo;

/* queries.c */
Handler handle_position, handle_legal_actions, handle_legal_turns, handle_result,
    handle_final_score, handle_history, handle_state, handle_diagram, handle_threats,
    handle_check_turns, handle_check_position;

/* showboard.c */
Handler handle_showboard;

/* search.c */
Handler handle_genmove, handle_reg_genmove, handle_hint, handle_analyze, handle_evaluate,
    handle_visits, handle_review, handle_solve, handle_perft, handle_search_info, handle_stop;

/* time.c */
Handler handle_time_settings, handle_time_increment, handle_time_left;

/* options.c */
Handler handle_set_option, handle_get_option, handle_list_options;

/* records.c */
enum { MAX_TEXT_MIB = 16, MAX_GUEST_TEXT_MIB = 1, MAX_LISTED_GAMES = 1000 };
Handler handle_loadsgf, handle_printsgf, handle_loadtext, handle_set_text, handle_add_text,
    handle_list_games;

/* tree.c */
Handler handle_back, handle_forward, handle_variation, handle_goto, handle_try_turn, handle_promote,
    handle_delete_turn, handle_set_comment, handle_get_comment, handle_set_name, handle_set_result;

#endif
