/* The real program in click mode: replays of what GoGui sent, and the cases between them. */
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

#define GOGUI(...) process_start(ARGV("tzaar", "--gogui", __VA_ARGS__))
#define QUICK "--nodes", "100"

/* White's only capture, a1-a2, takes the last black Tott. */
#define WIN_AT_ONCE "Tt.../....../......./Z......./......../......../R....../.....r/....z w 1"
/* White can play a1-a2 and then has a choice; Black can answer. */
#define SPARSE "Tt.../Z...../R....../......../......../......../.....Tt/....Rr/...Zz w 1"

static void expect(Process *engine, const char *command, const char *reply) {
    assert_string_equal(stream_ask(&engine->io, "%s", command), reply);
}

static void expect_part(Process *engine, const char *command, const char *part) {
    assert_contains(stream_ask(&engine->io, "%s", command), part);
}

static void finish(Process *engine) {
    assert_int_equal(process_finish(engine), 0);
}

/* The search may choose otherwise today, so its click is only checked, and swapped for the old. */
static void replay_genmove(Process *engine, const char *colour, const char *old_click) {
    Buffer allowed = {0};
    buffer_add(&allowed, stream_ask(&engine->io, "gogui-rules_legal_moves"));
    const char *reply = stream_ask(&engine->io, "genmove %s", colour);
    if (strcmp(old_click, "pass") == 0) {
        assert_string_equal(reply, "= pass");
    } else {
        assert_int_equal(strlen(reply), strlen("= A1"));
        assert_contains(buffer_text(&allowed), reply + 2);
        expect(engine, "undo", "=");
        assert_string_equal(stream_ask(&engine->io, "play %s %s", colour, old_click), "=");
    }
    buffer_destroy(&allowed);
}

/* A line is "COMMAND", which must succeed, or "COMMAND => REPLY", with / for a line break. A REPLY
 * that ends in ... gives only the start. */
static void replay_line(Process *engine, char *command) {
    char *arrow = strstr(command, " => ");
    if (!arrow) {
        assert_starts_with(stream_ask(&engine->io, "%s", command), "=");
        return;
    }
    *arrow = '\0';
    char *reply = arrow + strlen(" => ");
    for (char *slash; (slash = strchr(reply, '/'));)
        *slash = '\n';
    size_t length = strlen(reply);
    if (strncmp(command, "genmove ", strlen("genmove ")) == 0) {
        replay_genmove(engine, command + strlen("genmove "), reply + strlen("= "));
    } else if (length > 4 && strcmp(reply + length - 4, " ...") == 0) {
        reply[length - 4] = '\0';
        assert_starts_with(stream_ask(&engine->io, "%s", command), reply);
    } else {
        expect(engine, command, reply);
    }
}

static void replay(const char *name, const char *start) {
    Buffer script = file_contents(source_path(name).text);
    Process engine = GOGUI(QUICK, "--start", start);
    char *rest;
    for (char *line = strtok_r(script.data, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        if (*line != '#')
            replay_line(&engine, line);
    finish(&engine);
    buffer_destroy(&script);
}

static void replays_what_gogui_sent(void **state) {
    (void)state;
    replay("tests/front/gogui/player.txt", "fixed");
    replay("tests/front/gogui/reopened.txt", "random");
    replay("tests/front/gogui/ruler.txt", "tournament");
    replay("tests/front/gogui/twogtp.txt", "fixed");
}

/* As gogui-twogtp does it: Black first, strictly in turn, until two passes. */
static void play_match_game(const char *start) {
    Process engines[] = {GOGUI(QUICK, "--start", start), GOGUI(QUICK, "--start", start)};
    for (int side = 0, passes = 0; passes < 2; side ^= 1) {
        const char *click = stream_ask(&engines[side].io, "genmove %c", "bw"[side]);
        assert_starts_with(click, "= ");
        assert_string_equal(stream_ask(&engines[!side].io, "play %c %s", "bw"[side], click + 2),
                            "=");
        passes = strcmp(click, "= pass") == 0 ? passes + 1 : 0;
    }
    expect(&engines[0], "position", stream_ask(&engines[1].io, "position"));
    expect_part(&engines[0], "final_score", "+1");
    expect_part(&engines[0], "gogui-rules_final_result", " wins: ");
    expect(&engines[0], "gogui-rules_legal_moves", "=");
    finish(&engines[0]);
    finish(&engines[1]);
}

static void two_copies_play_to_the_end_from_every_start(void **state) {
    (void)state;
    play_match_game("fixed");
    play_match_game("random");
    play_match_game("tournament");
}

static void a_seed_fixes_the_random_start(void **state) {
    (void)state;
    Process engine = GOGUI("--start", "random", "--seed", "7");
    Process plain = process_start(ARGV("tzaar"));
    expect(&engine, "gogui-title", "= TZAAR --start random --seed 7");
    expect(&engine, "clear_board", "=");
    expect(&engine, "position", stream_ask(&plain.io, "newgame random 7"));
    expect_part(&engine, "gogui-rules_board_gfx", " must\n");
    finish(&engine);
    finish(&plain);
}

static void without_a_seed_three_clicks_mix_the_board(void **state) {
    (void)state;
    Process engine = GOGUI("--start", "random");
    Process plain = process_start(ARGV("tzaar"));
    expect_part(&engine, "gogui-rules_board_gfx", "LABEL E5 3x");
    expect_part(&engine, "play w E5", "? illegal move: first click any piece");
    expect(&engine, "play w A2", "=");
    expect(&engine, "play w A1", "=");
    expect(&engine, "play w J9", "=");
    expect(&engine, "position", stream_ask(&plain.io, "newgame random %d", (2 * 60 + 1) * 60 + 60));
    expect_part(&engine, "gogui-rules_board_gfx", " must\n");
    expect(&engine, "undo", "=");
    expect(&engine, "position", stream_ask(&plain.io, "newgame random %d", 2 * 60 + 1));
    expect_part(&engine, "gogui-rules_board_gfx", "LABEL E5 1x");
    expect(&engine, "clear_board", "=");
    expect_part(&engine, "gogui-rules_board_gfx", "LABEL E5 3x");
    expect(&engine, "setup " WIN_AT_ONCE, "=");
    expect(&engine, "gogui-rules_legal_moves", "= A1");
    finish(&engine);
    finish(&plain);
}

static void undo_takes_back_one_click_of_any_kind(void **state) {
    (void)state;
    const char *const clicks[] = {"b pass", "w A1",   "w A1",   "w A1", "w A2",
                                  "w B1",   "w pass", "w pass", "b J9"};
    enum { CLICKS = COUNT(clicks) };
    Buffer pictures[CLICKS] = {{0}};
    Process engine = GOGUI(QUICK);
    expect(&engine, "setup " SPARSE, "=");
    for (int i = 0; i < CLICKS; i++) {
        buffer_add(&pictures[i], stream_ask(&engine.io, "gogui-rules_board_gfx"));
        assert_string_equal(stream_ask(&engine.io, "play %s", clicks[i]), "=");
    }
    expect(&engine, "history", "= a1-a2,pass");
    for (int i = CLICKS - 1; i >= 0; i--) {
        expect(&engine, "undo", "=");
        expect(&engine, "gogui-rules_board_gfx", buffer_text(&pictures[i]));
        buffer_destroy(&pictures[i]);
    }
    expect_part(&engine, "undo", "? cannot undo");
    finish(&engine);
}

static void a_refused_click_says_why_and_changes_nothing(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"play w I1", "? syntax error"},
        {"play w a1-a2", "? syntax error"},
        {"play red A1", "? syntax error"},
        {"play b A2", "? illegal move"},
        {"play w A6", "neither on the board"},
        {"play w J1", "only for placing"},
        {"play w E5", "second action"},
        {"play w pass", "second action"},
        {"play w B1", "first action must capture"},
    };
    Process engine = GOGUI(QUICK);
    expect(&engine, "setup " SPARSE, "=");
    expect(&engine, "play w A1", "=");
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_part(&engine, cases[i][0], cases[i][1]);
    expect(&engine, "play w resign", "=");
    expect(&engine, "undo", "=");
    expect_part(&engine, "undo", "? cannot undo");
    finish(&engine);
}

static void a_new_game_drops_the_selection_and_the_plan(void **state) {
    (void)state;
    Process engine = GOGUI(QUICK);
    expect_part(&engine, "genmove w", "= ");
    expect(&engine, "setup " WIN_AT_ONCE, "=");
    expect(&engine, "gogui-rules_legal_moves", "= A1");
    expect_part(&engine, "undo", "? cannot undo");
    expect(&engine, "genmove w", "= A1");
    expect(&engine, "reg_genmove w", "= A2");
    expect(&engine, "genmove w", "= A2");
    expect(&engine, "gogui-rules_final_result", "= White wins: Black has no Tott left.");
    finish(&engine);
}

static void one_search_serves_a_whole_turn(void **state) {
    (void)state;
    Process engine = GOGUI(QUICK);
    expect(&engine, "play w B1", "=");
    expect(&engine, "play w A1", "=");
    expect_part(&engine, "genmove b", "= ");
    expect(&engine, "set_option nodes 1000000000000", "="); /* another search would never end */
    while (strcmp(stream_ask(&engine.io, "gogui-rules_side_to_move"), "= black") == 0)
        expect_part(&engine, "genmove b", "= ");
    finish(&engine);
}

static void an_interrupt_ends_any_search_with_an_answer(void **state) {
    (void)state;
    Process engine = GOGUI("--nodes", "1000000000000");
    const char *const cases[][2] = {{"tzaar-hint", "= TEXT capture"},
                                    {"tzaar-solve", "= TEXT no proof"},
                                    {"tzaar-evaluate", "% to win"},
                                    {"genmove w", "= "}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_contains(stream_ask(&engine.io, "%s\n# interrupt", cases[i][0]), cases[i][1]);
    expect(&engine, "undo", "=");
    finish(&engine);
}

static void the_analyze_menu_finds_a_win(void **state) {
    (void)state;
    Process engine = GOGUI("--nodes", "1000", "--level", "1");
    expect(&engine, "setup " WIN_AT_ONCE, "=");
    expect_part(&engine, "gogui-analyze_commands", "gfx/Hint/tzaar-hint\n");
    expect_part(&engine, "tzaar-hint", " A1 A2");
    expect_part(&engine, "tzaar-evaluate", "White can force a win");
    expect_part(&engine, "tzaar-solve", "TEXT White wins: capture");
    expect(&engine, "position", "= " WIN_AT_ONCE);
    finish(&engine);
}

static void the_evaluation_is_that_of_search_info_for_either_side(void **state) {
    (void)state;
    Process engine = GOGUI(QUICK, "--start", "random", "--seed", "1");
    for (int click = 0; click < 30; click++) {
        bool white = !strcmp(stream_ask(&engine.io, "gogui-rules_side_to_move"), "= white");
        const char *chance =
            strstr(stream_ask(&engine.io, "tzaar-evaluate"), white ? "White" : "Black");
        if (!chance || !strchr(chance, '%'))
            break; /* it is proved */
        long percent = strtol(chance + strlen("White"), NULL, 10);
        const char *info = strstr(stream_ask(&engine.io, "search_info"), "winrate");
        assert_between(1000 * strtod(info + strlen("winrate"), NULL), 10 * percent - 6,
                       10 * percent + 6);
        stream_ask(&engine.io, "genmove %s", white ? "w" : "b");
    }
    finish(&engine);
}

/* Once a side has proved its win, it gets a single node for each turn. */
static void a_proved_win_is_kept(void **state) {
    (void)state;
    Process engine = GOGUI(QUICK);
    int kept = 0;
    for (int seed = 0; seed < 6; seed++) {
        stream_ask(&engine.io, "newgame random %d", seed);
        expect(&engine, "set_option nodes 500", "=");
        for (char winner = 0; !strcmp(stream_ask(&engine.io, "result"), "= none");) {
            char mover = stream_ask(&engine.io, "gogui-rules_side_to_move")[2];
            stream_ask(&engine.io, "genmove %c", mover);
            bool proved = strstr(stream_ask(&engine.io, "search_info"), " win ");
            assert_true(proved || mover != winner);
            kept += mover == winner;
            if (proved && !winner) {
                winner = mover;
                expect(&engine, "set_option nodes 1", "=");
            }
        }
    }
    assert_true(kept >= 20);
    finish(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replays_what_gogui_sent),
        cmocka_unit_test(two_copies_play_to_the_end_from_every_start),
        cmocka_unit_test(a_seed_fixes_the_random_start),
        cmocka_unit_test(without_a_seed_three_clicks_mix_the_board),
        cmocka_unit_test(undo_takes_back_one_click_of_any_kind),
        cmocka_unit_test(a_refused_click_says_why_and_changes_nothing),
        cmocka_unit_test(a_new_game_drops_the_selection_and_the_plan),
        cmocka_unit_test(one_search_serves_a_whole_turn),
        cmocka_unit_test(an_interrupt_ends_any_search_with_an_answer),
        cmocka_unit_test(the_analyze_menu_finds_a_win),
        cmocka_unit_test(the_evaluation_is_that_of_search_info_for_either_side),
        cmocka_unit_test(a_proved_win_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
