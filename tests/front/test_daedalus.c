/* The real program against a mock of the Daedalus Game Manager. */
#include "front/daedalus/daedalus.h"
#include "front/daedalus/message.h"
#include "record/sgf.h"
#include "rules/notation.h"
#include "support/check.h"
#include "support/process.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* Sizes for the writes that carry what the mock has to say. */
enum { BYTE_BY_BYTE = 1, ODD_PIECES = 7, JOINED = 1 << 20 };

/* White's a1 takes a2, and Black's lone stacks are then out of everyone's sight. */
#define NO_REPLY "Tt.../Z...../R....../......../......../.......r/......t/....../....z w 1"
/* The same opening, but Black can answer, whichever capture White chooses. */
#define SPARSE "Tt.../Z...../R....../......../......../.....rzt/.....Tt/....Rr/...Zz w 1"

typedef struct {
    Position position;
    Process engine;
    Stream line;
    Buffer unsent;
    size_t piece;
} Manager;

static void manager_start(Manager *manager, size_t piece) {
    int port;
    int listener = stream_listen(&port);
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", port);
    *manager = (Manager){.piece = piece};
    manager->engine =
        process_start(ARGV("tzaar", "--daedalus", address, "--nodes", "100", "--resign", "true"));
    manager->line = stream_accept(listener);
    close(listener);
    assert_int_equal(setsockopt(manager->line.to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)),
                     0);
}

static void say(Manager *manager, const char *message) {
    buffer_printf(&manager->unsent, "%s\r\n", message);
}

/* Gives the engine time to read a piece that ends between CR and LF. */
static void flush(Manager *manager) {
    const char *text = buffer_text(&manager->unsent);
    for (size_t left = manager->unsent.length; left > 0;) {
        size_t count = left < manager->piece ? left : manager->piece;
        stream_send_bytes(&manager->line, text, count);
        text += count;
        left -= count;
        if (text[-1] == '\r')
            assert_true(stream_is_quiet(&manager->line, 1));
    }
    buffer_clear(&manager->unsent);
}

static void say_board(Manager *manager) {
    Buffer *out = &manager->unsent;
    buffer_add(out, "BoardState{");
    for (Point point = 0; point < POINTS; point++) {
        Stack stack = manager->position.stacks[point];
        buffer_add(out, point == 0 ? "{" : "},{");
        if (stack != EMPTY)
            buffer_printf(out, "%s,%s", stack_colour(stack) == WHITE ? "WHITE" : "BLACK",
                          type_name(stack_type(stack)));
    }
    say(manager, "}}");
}

/* A null board is a random start. */
static void greet(Manager *manager, Colour engine, const char *board) {
    position_start(&manager->position, START_RANDOM, manager->piece);
    assert_true(!board || position_parse(board, &manager->position, NULL));
    say(manager, "Version{1.0.0.0;Tzaar;1.0.0.0;}");
    say(manager, engine == WHITE ? "YourPlayerNumber{One}" : "YourPlayerNumber{Two}");
    say_board(manager);
}

static Action ask_engine(Manager *manager) {
    say(manager, "YourTurn{}");
    flush(manager);
    const char *line = stream_until(&manager->line, "\r\n");
    assert_non_null(line);
    DaedalusMessage message;
    assert_true(daedalus_message_parse(line, strlen(line), &message, NULL));
    assert_int_equal(message.kind, DAEDALUS_MOVE);
    return message.move;
}

/* Checks how the engine ends, and returns the game that it printed. */
static Buffer expect_exit(Manager *manager, int status, const char *words) {
    Buffer printed = {0};
    buffer_add(&printed, stream_rest(&manager->engine.io));
    assert_contains(stream_rest(&manager->engine.errors), words);
    assert_int_equal(process_finish(&manager->engine), status);
    stream_close(&manager->line);
    buffer_destroy(&manager->unsent);
    return printed;
}

static void expect_end(Manager *manager, int status, const char *words, const char *in_record) {
    flush(manager);
    Buffer printed = expect_exit(manager, status, words);
    assert_contains(buffer_text(&printed), in_record);
    buffer_destroy(&printed);
}

static void play_whole_game(Colour engine, size_t piece) {
    Manager manager;
    Random random = {piece};
    manager_start(&manager, piece);
    greet(&manager, engine, NULL);
    while (!position_is_over(&manager.position)) {
        Action action = turn_random(&manager.position, &random).first;
        if (manager.position.mover == engine) {
            action = ask_engine(&manager);
        } else {
            say(&manager, "Chat{a bare LF ends no message:\nGameOver{YouLose}\n}");
            buffer_add(&manager.unsent, daedalus_move_line(action).text);
        }
        assert_true(action_check(&manager.position, action, NULL));
        action_play(&manager.position, action);
    }
    bool won = position_outcome(&manager.position).winner == engine;
    say(&manager, won ? "GameOver{YouWin}" : "GameOver{YouLose}");
    flush(&manager);

    Buffer printed = expect_exit(&manager, 0, won ? "tzaar won" : "tzaar lost");
    Record record = {0};
    assert_true(sgf_parse(buffer_text(&printed), &record, NULL));
    assert_true(position_equal(&record.game.position, &manager.position));
    assert_string_equal(record_get(&record, engine == WHITE ? "PW" : "PB"), "tzaar");
    record_destroy(&record);
    buffer_destroy(&printed);
}

static void plays_either_side_however_messages_are_cut(void **state) {
    (void)state;
    play_whole_game(WHITE, BYTE_BY_BYTE);
    play_whole_game(BLACK, ODD_PIECES);
    play_whole_game(WHITE, JOINED);
    play_whole_game(BLACK, JOINED);
}

static void opens_with_one_capture_on_any_board(void **state) {
    (void)state;
    Manager manager;
    manager_start(&manager, JOINED);
    greet(&manager, BLACK, SPARSE);
    say(&manager, "Move{0,0,0,1}");
    assert_int_not_equal(ask_engine(&manager), PASS);
    say(&manager, "GameOver{None}");
    expect_end(&manager, 0, "stopped", ";W[a1-a2,pass];B[");

    manager_start(&manager, JOINED);
    greet(&manager, WHITE, SPARSE);
    assert_int_not_equal(ask_engine(&manager), PASS);
    say(&manager, "YourTurn{}");
    expect_end(&manager, 1, "out of turn", ",pass]");
}

static void concedes_when_asked_to_move_without_a_capture(void **state) {
    (void)state;
    Manager manager;
    manager_start(&manager, JOINED);
    greet(&manager, BLACK, NO_REPLY);
    say(&manager, "Move{0,0,0,1}");
    assert_int_equal(ask_engine(&manager), PASS);
    say(&manager, "GameOver{IllegalMove}");
    expect_end(&manager, 0, "tzaar lost", "RE[W+no_capture]");
}

static void trusts_the_first_ending(void **state) {
    (void)state;
    Manager manager;
    manager_start(&manager, JOINED);
    greet(&manager, BLACK, NULL);
    say(&manager, "GameOver{OpponentDisconnected}");
    say(&manager, "GameOver{YouLose}");
    expect_end(&manager, 0, "tzaar won", "opponent left");
}

static void a_forfeit_has_its_result(void **state) {
    (void)state;
    const char *const cases[][3] = {
        {"GameOver{OpponentMadeIllegalMove}", "tzaar won", "RE[B+illegal]"},
        {"GameOver{IllegalMove}", "tzaar lost", "RE[W+illegal]"},
        {"GameOver{OpponentResigned}", "resigned", "RE[B+resign]"},
        {"GameOver{OpponentDisconnected}", "opponent left", "RE[B+crash]"},
        {"GameOver{YouLose}", "the opponent left", "RE[B+crash]"}, /* White left in mid-game */
    };
    Manager manager;
    for (size_t i = 0; i < COUNT(cases); i++) {
        manager_start(&manager, JOINED);
        greet(&manager, BLACK, NULL);
        say(&manager, cases[i][0]);
        expect_end(&manager, 0, cases[i][1], cases[i][2]);
    }
}

static void keeps_the_game_when_the_manager_vanishes(void **state) {
    (void)state;
    Manager manager;
    manager_start(&manager, JOINED);
    greet(&manager, BLACK, SPARSE);
    say(&manager, "Move{0,0,0,1}");
    flush(&manager);
    stream_end_input(&manager.line);
    expect_end(&manager, 1, "lost the manager", ";W[a1-a2,pass])");
}

static void refuses_what_makes_no_sense(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"Move{0,0,8,4}", "cannot follow a1-i5"},
        {"Move{nowhere}", "bad message"},
        {"YourTurn{}", "YourTurn came out of turn"},
        {"Move{0,0,0,1}\r\nMove{}", "Move came out of turn"},
        {"YourPlayerNumber{One}", "during the game"},
    };
    Manager manager;
    for (size_t i = 0; i < COUNT(cases); i++) {
        manager_start(&manager, JOINED);
        greet(&manager, BLACK, SPARSE);
        say(&manager, cases[i][0]);
        expect_end(&manager, 1, cases[i][1], "GM[Tzaar]");
    }
}

static void refuses_an_endless_line(void **state) {
    (void)state;
    Manager manager;
    manager_start(&manager, JOINED);
    greet(&manager, BLACK, NULL);
    buffer_printf(&manager.unsent, "%*s", MAX_DAEDALUS_LINE, "");
    expect_end(&manager, 1, "line of over 64 KiB", "GM[Tzaar]");
}

/* The port stays ours, bound but not listening, so that no other program can be behind it. */
static void says_why_it_cannot_connect(void **state) {
    (void)state;
    int idle = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof own;
    assert_int_equal(bind(idle, (struct sockaddr *)&own, size), 0);
    assert_int_equal(getsockname(idle, (struct sockaddr *)&own, &size), 0);
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", ntohs(own.sin_port));
    Run run = run_program(ARGV("tzaar", "--daedalus", address), "");
    assert_int_equal(run.status, 1);
    assert_contains(buffer_text(&run.errors), "cannot connect to 127.0.0.1:");
    run_destroy(&run);
    close(idle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plays_either_side_however_messages_are_cut),
        cmocka_unit_test(opens_with_one_capture_on_any_board),
        cmocka_unit_test(concedes_when_asked_to_move_without_a_capture),
        cmocka_unit_test(trusts_the_first_ending),
        cmocka_unit_test(a_forfeit_has_its_result),
        cmocka_unit_test(keeps_the_game_when_the_manager_vanishes),
        cmocka_unit_test(refuses_what_makes_no_sense),
        cmocka_unit_test(refuses_an_endless_line),
        cmocka_unit_test(says_why_it_cannot_connect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
