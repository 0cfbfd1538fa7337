/* The handlers of the standard commands, by the file that holds them. */
#ifndef TZAAR_GTP_HANDLERS_H
#define TZAAR_GTP_HANDLERS_H

#include "gtp/command.h"

/* handle_about.c */
Handler handle_protocol_version, handle_tzaar_protocol, handle_name, handle_version,
    handle_known_command, handle_list_commands, handle_help, handle_quit;

/* handle_game.c */
Handler handle_newgame, handle_clear_board, handle_boardsize, handle_komi, handle_setup,
    handle_play, handle_undo;

/* handle_queries.c */
Handler handle_position, handle_legal_actions, handle_result, handle_final_score, handle_history;

/* handle_showboard.c */
Handler handle_showboard;

/* handle_search.c */
Handler handle_genmove, handle_reg_genmove, handle_analyze, handle_solve, handle_perft,
    handle_search_info, handle_stop;

/* handle_time.c */
Handler handle_time_settings, handle_time_increment, handle_time_left;

/* handle_options.c */
Handler handle_set_option, handle_get_option, handle_list_options;

/* handle_files.c */
Handler handle_loadsgf, handle_printsgf;

#endif
