/* test_soak [COMMANDS [SEED]]: sends one tzaar random commands, valid and not, and referees it.
 * scripts/soak runs it at length, under the sanitizers. */
#include "base/number.h"
#include "rules/notation.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Position position; /* as the engine last gave it */
    Process engine;
    Random random;
    Buffer command;
    Buffer reply; /* without its sign and ID */
    uint64_t wanted;
    uint64_t sent; /* not counting the referee's own */
    uint64_t refused, stopped, searched_turns, finished_games;
} Soak;

/* None of these starts a search, and none names a file. */
static const char *const CHORES[] = {
    "undo",
    "undo",
    "showboard",
    "history",
    "result",
    "legal_actions",
    "legal_actions c3",
    "final_score",
    "search_info",
    "stop",
    "printsgf",
    "state",
    "threats",
    "back",
    "goto end",
    "variation 1",
    "promote",
    "delete_turn",
    "set_comment a%0A%0Ab",
    "set_result b time",
    "help play",
    "list_options",
    "known_command undo",
    "get_option level",
    "komi 6.5",
    "boardsize 19",
    "play white resign",
    "play b pass",
    "play w c3-d4,e2-e3",
    "play black Z@c3",
    "time_settings 0 1 0",
    "time_settings 0.05 0.01 3",
    "time_increment 0.002",
    "time_left w 0.004 0",
    "time_left b 0 1",
    "set_option threads 1",
    "set_option threads 3",
    "set_option hash 1",
    "set_option hash 2",
    "set_option level 2",
    "set_option level 10",
    "set_option depth 0",
    "set_option depth 3",
    "set_option movetime 0",
    "set_option movetime 1",
    "set_option nodes 1",
    "set_option nodes 300",
    "set_option ponder on",
    "set_option ponder off",
    "set_option resign on",
    "set_option resign off",
    "set_option simd portable",
    "set_option simd auto",
    "set_option eval handwritten",
    "set_option eval network",
};

static const char *const SEARCHES[] = {
    "analyze", "analyze interval 1 lines 4", "solve",  "perft 9", "reg_genmove w", "reg_genmove b",
    "hint",    "analyze depth 90",           "review",
};

static bool one_in(Soak *soak, int count) {
    return random_below(&soak->random, count) == 0;
}

static void follow_position(Soak *soak) {
    const char *reply = stream_ask(&soak->engine.io, "position");
    assert_starts_with(reply, "= ");
    assert_true(position_parse(reply + 2, &soak->position, NULL));
}

/* Sends the command with an ID, and if asked a `stop` soon after. Returns whether it succeeded. */
static bool send_command(Soak *soak, bool then_stop) {
    Stream *io = &soak->engine.io;
    char id[32];
    snprintf(id, sizeof id, "%" PRIu64 " ", ++soak->sent);
    stream_send(io, id);
    buffer_add_char(&soak->command, '\n');
    stream_send_bytes(io, soak->command.data, soak->command.length);
    if (then_stop) {
        poll(NULL, 0, one_in(soak, 8));
        stream_send(io, "stop\n");
        soak->sent++;
    }

    const char *reply = stream_reply(io);
    bool success = *reply == '=';
    char *text = NULL;
    if (strtoull(reply + 1, &text, 10) != strtoull(id, NULL, 10) || (!success && *reply != '?'))
        fail_msg("%s%s got: %s", id, buffer_text(&soak->command), reply);
    buffer_clear(&soak->reply);
    buffer_add(&soak->reply, text + strspn(text, " "));
    if (then_stop)
        assert_starts_with(stream_reply(io), "=");

    const Position before = soak->position;
    follow_position(soak);
    if (!success && !position_equal(&before, &soak->position))
        fail_msg("%s%s was refused, but changed the position", id, buffer_text(&soak->command));
    soak->refused += !success;
    return success;
}

static void expect_played(const Soak *soak, const Position *before, Turn turn) {
    Position position = *before;
    Error error;
    if (!turn_play(&position, &turn, &error))
        fail_msg("command %" PRIu64 ": %s", soak->sent, error.text);
    assert_true(position_equal(&position, &soak->position));
}

static void play_at_random(Soak *soak) {
    const Position before = soak->position;
    Turn turn = turn_random(&before, &soak->random);
    if (one_in(soak, 4))
        turn.second = NO_ACTION;
    buffer_printf(&soak->command, "play %s %s", colour_name(before.mover), turn_text(turn).text);
    assert_true(send_command(soak, false));
    expect_played(soak, &before, turn);
}

static void let_it_play(Soak *soak) {
    const Position before = soak->position;
    bool stop = one_in(soak, 2);
    buffer_printf(&soak->command, "genmove %s", colour_name(before.mover));
    assert_true(send_command(soak, stop));
    soak->stopped += stop;
    if (strcmp(buffer_text(&soak->reply), "resign") == 0) {
        assert_true(position_equal(&before, &soak->position));
        return;
    }
    Turn turn;
    assert_true(turn_parse(buffer_text(&soak->reply), &turn, NULL));
    expect_played(soak, &before, turn);
    assert_true(soak->position.phase != PHASE_SECOND || position_is_over(&soak->position));
    soak->searched_turns++;
}

static void start_and_stop(Soak *soak) {
    const Position before = soak->position;
    buffer_add(&soak->command, PICK(&soak->random, SEARCHES));
    soak->stopped += send_command(soak, true);
    assert_true(position_equal(&before, &soak->position));
}

static void begin_game(Soak *soak) {
    static const char *const starts[] = {"newgame", "clear_board", "newgame tournament"};
    if (one_in(soak, 2))
        buffer_printf(&soak->command, "newgame random %" PRIu64, random_next(&soak->random));
    else if (one_in(soak, 4))
        buffer_printf(&soak->command, "setup %s", position_text(&soak->position).text);
    else
        buffer_add(&soak->command, PICK(&soak->random, starts));
    assert_true(send_command(soak, false));
}

static void save_and_load(Soak *soak) {
    assert_string_equal(stream_ask(&soak->engine.io, "goto 0"), "=");
    assert_string_equal(stream_ask(&soak->engine.io, "goto end"), "=");
    follow_position(soak);
    const Position before = soak->position;
    Path path = scratch_write("game.sgf", "");
    buffer_printf(&soak->command, "printsgf \"%s\"", path.text);
    assert_true(send_command(soak, false));
    buffer_clear(&soak->command);
    buffer_printf(&soak->command, "loadsgf \"%s\"", path.text);
    assert_true(send_command(soak, false));
    assert_true(position_equal(&before, &soak->position));
}

/* A command with a few bytes changed. It cannot grow, so it names no file and asks for no great
 * number; but it may lift the limit on nodes, which is therefore set again. */
static void garble(Soak *soak) {
    if (one_in(soak, 4))
        buffer_printf(&soak->command, "setup %s", position_text(&soak->position).text);
    else
        buffer_add(&soak->command,
                   one_in(soak, 4) ? PICK(&soak->random, SEARCHES) : PICK(&soak->random, CHORES));
    do {
        char byte = (char)random_below(&soak->random, 256);
        if (byte != '\n' && byte != '\r')
            soak->command.data[1 + random_below(&soak->random, (int)soak->command.length - 1)] =
                byte;
    } while (one_in(soak, 2));
    send_command(soak, true);
    assert_starts_with(stream_ask(&soak->engine.io, "set_option nodes 300"), "=");
}

static void do_chore(Soak *soak) {
    buffer_add(&soak->command, PICK(&soak->random, CHORES));
    send_command(soak, false);
}

static void take_step(Soak *soak) {
    typedef void Step(Soak * soak);
    static Step *const moves[] = {play_at_random, play_at_random, let_it_play};
    static Step *const others[] = {do_chore, do_chore, do_chore, garble, start_and_stop};
    bool over = position_is_over(&soak->position);
    buffer_clear(&soak->command);
    if (one_in(soak, over ? 4 : 400)) {
        soak->finished_games += over;
        begin_game(soak);
    } else if (one_in(soak, 200)) {
        save_and_load(soak);
    } else if (!over && one_in(soak, 3)) {
        PICK(&soak->random, moves)(soak);
    } else {
        PICK(&soak->random, others)(soak);
    }
}

static void the_engine_survives_and_keeps_the_rules(void **state) {
    Soak *soak = *state;
    signal(SIGALRM, SIG_IGN); /* the engine inherits this, and outlives process_start's limit */
    soak->engine = process_start(ARGV("tzaar", "--nodes", "300", "--hash", "1"));
    follow_position(soak);
    while (soak->sent < soak->wanted)
        take_step(soak);
    stream_end_input(&soak->engine.io);
    assert_string_equal(stream_rest(&soak->engine.io), "");
    print_message("%s", stream_rest(&soak->engine.errors));
    assert_int_equal(process_finish(&soak->engine), 0);
    print_message("%" PRIu64 " commands, %" PRIu64 " refused; %" PRIu64
                  " searches stopped; %" PRIu64 " searched turns in %" PRIu64 " finished games\n",
                  soak->sent, soak->refused, soak->stopped, soak->searched_turns,
                  soak->finished_games);
}

int main(int argc, char **argv) {
    Soak soak = {.wanted = 2000, .random = {1}};
    if ((argc > 1 && !parse_unsigned(argv[1], &soak.wanted)) ||
        (argc > 2 && !parse_unsigned(argv[2], &soak.random.state))) {
        fputs("Usage: test_soak [COMMANDS [SEED]]\n", stderr);
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_engine_survives_and_keeps_the_rules, &soak),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    buffer_destroy(&soak.command);
    buffer_destroy(&soak.reply);
    return failures;
}
