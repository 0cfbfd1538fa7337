/* `tzaar review`, as it is run. */
#include "record/reading.h"
#include "support/outcome.h"

#include <fcntl.h>
#include <jansson.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define REVIEW(...) ARGV("tzaar", "review", "--nodes", "100", "--hash", "1", __VA_ARGS__)

/* White wins at once by b2-a2, which takes the last Tzaar, but covers its own Tzaar instead. */
#define WINNABLE ".z.../.Tt.../......./......../......../......../......./..r..t/R.Z.. w 1"
/* White wins at once by i1-i2, or a turn later. */
#define STAYS_WON "5Tt.../z5T..../......./......../......../......../......./.T...5Z/5Rrt.. w 1"
#define THROWN_BY(names) HEAD names "SU[" WINNABLE "];W[b2-b3,i1-i3])"
#define THROWN THROWN_BY("PW[Ann]PB[B\xf6 \"\x1b]")
#define ILLEGAL ROOT ";W[a1-a2])"

#define WHY_THROWN                                                                                 \
    "White b2-b3,i1-i3, from win to loss: last of a type lost\n"                                   \
    "  White covers its own last Tzaar with i1-i3. The better line wins at once,\n"                \
    "  leaving Black without a Tzaar.\n"                                                           \
    "  Better: b2-a2\n"

static json_t *json_of(const char *const argv[], const char *input) {
    Run run = run_program(argv, input);
    assert_int_equal(run.status, 0);
    assert_int_equal(count_of(run.output.data, "\n"), 1);
    json_t *root = json_loads(run.output.data, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(root);
    run_destroy(&run);
    return root;
}

static json_int_t number_at(const json_t *object, const char *key) {
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

static void a_thrown_win_is_told_as_text(void **state) {
    (void)state;
    assert_run(run_program(REVIEW("--rating", "1000", "-"), THROWN), 0,
               "White:  Ann\n"
               "Black:  B\xc3\xb6 \" \n"
               "Result: Black wins (no_tzaars)\n\n"
               "Chances are between two players rated 1000 (about level 3).\n\n"
               "Winning chances are the mover's; win and loss are proved for best play.\n\n"
               "Turn  Side   Played           Before       After  Better\n"
               "   1  White  b2-b3,i1-i3         win        loss  b2-a2        win thrown away\n\n"
               "Turn 1, " WHY_THROWN "\n"
               "White: accuracy 0%; costliest turn 1, b2-b3,i1-i3 (100 points), where b2-a2 was\n"
               "better.\n"
               "  1 win thrown away\n"
               "  Work on the endgame, which cost most. The costliest kind of mistake was \"last\n"
               "  of a type lost\". Count your scarcest type, and see what two captures in a row\n"
               "  can reach.\n\n"
               "Black: nothing to review.\n",
               NULL);
}

#define ADVICE "Count your scarcest type, and see what two captures in a row can reach."
#define WINS "The better line wins at once, leaving Black without a Tzaar."
#define MARKS_WITH(thrown)                                                                         \
    "\"marks\":{\"inaccuracy\":0,\"mistake\":0,\"blunder\":0,\"missed_win\":0,\"thrown_"           \
    "win\":" thrown "},"
#define NONE_UNMARKED                                                                              \
    "{\"kind\":null,\"title\":\"unmarked turns\",\"advice\":null,\"turns\":0,\"points\":0,"        \
    "\"examples\":[]}"

static void a_thrown_win_is_told_as_json(void **state) {
    (void)state;
    assert_run(
        run_program(REVIEW("--json", "--rating", "best", "-"), THROWN), 0,
        "{\"white\":\"Ann\",\"black\":\"B\xc3\xb6 \\\" \","
        "\"result\":{\"winner\":\"black\",\"reason\":\"no_tzaars\"},"
        "\"strength\":{\"rating\":null,\"chosen\":true,"
        "\"text\":\"Chances are those of best play by both sides.\"},"
        "\"turns\":[{\"number\":1,\"colour\":\"white\",\"position\":\"" WINNABLE "\","
        "\"played\":\"b2-b3,i1-i3\",\"before\":{\"winrate\":1.0,\"proved\":\"win\"},"
        "\"after\":{\"winrate\":0.0,\"proved\":\"loss\"},\"points\":100,"
        "\"best\":\"b2-a2\",\"mark\":\"thrown_win\",\"stage\":\"endgame\","
        "\"kind\":\"last_piece\",\"kind_title\":\"last of a type lost\","
        "\"reason\":\"White covers its own last Tzaar with i1-i3. " WINS "\",\"answer\":[],"
        "\"better\":[{\"turn\":\"b2-a2\",\"position\":\".T.../..t.../......./......../"
        "......../......../......./..r..t/R.Z.. b 1\"}]}],"
        "\"last\":{\"colour\":\"black\",\"position\":\".z.../..T.../......./......../"
        "......../......../......./..r..t/..2R.. b 1\","
        "\"before\":{\"winrate\":1.0,\"proved\":\"win\"},\"best\":null},"
        "\"sides\":{\"white\":{\"rating\":null,\"rating_from\":null,\"costliest\":1,"
        "\"accuracy\":0,\"turns\":1,\"points\":100," MARKS_WITH(
            "1") "\"stages\":[{\"stage\":\"endgame\",\"turns\":1,\"points\":100}],"
                 "\"kinds\":[{\"kind\":\"last_piece\",\"title\":\"last of a type lost\","
                 "\"advice\":\"" ADVICE "\",\"turns\":1,\"points\":100,"
                 "\"examples\":[{\"turn\":1,\"points\":100}]}," NONE_UNMARKED "],"
                 "\"advice\":\"Work on the endgame, which cost most. The costliest kind of mistake "
                 "was "
                 "\\\"last of a type lost\\\". " ADVICE "\",\"placing\":null},"
                 "\"black\":{\"rating\":null,\"rating_from\":null,\"costliest\":null,"
                 "\"accuracy\":null,\"turns\":0,\"points\":0," MARKS_WITH(
                     "0") "\"stages\":[],\"kinds\":[" NONE_UNMARKED "],"
                          "\"advice\":\"There was nothing to "
                          "review.\",\"placing\":null}},\"complete\":true,"
                          "\"source\":{\"file\":\"standard input\",\"game\":1,\"games\":1}}\n",
        NULL);
}

static void a_win_at_once_is_missed_even_if_the_game_stays_won(void **state) {
    (void)state;
    Buffer text =
        output_of(REVIEW("--rating", "best", "-"), HEAD "SU[" STAYS_WON "];W[a1-a2,pass])");
    assert_contains(text.data, "win         win  i1-i2        missed win\n");
    assert_contains(text.data, "Work on the endgame");
    buffer_destroy(&text);
}

static void a_position_gets_its_best_turn(void **state) {
    (void)state;
    assert_run(run_program(REVIEW("--level", "10", "-"), WINNABLE), 0,
               "Result: unfinished\n\nChances are those of best play by both sides.\n\n"
               "Last position, White to move: win, best b2-a2\n",
               NULL);
}

static void a_time_limit_ends(void **state) {
    (void)state;
    json_t *review =
        json_of(ARGV("tzaar", "review", "--time", "0.02", "--threads", "2", "--json", "-"), GAME);
    assert_int_equal(json_array_size(json_object_get(review, "turns")), 2);
    json_decref(review);
}

static void the_rest_of_a_file_is_mentioned(void **state) {
    (void)state;
    Run run = run_program(REVIEW("-"), THROWN "\n" ILLEGAL "\n" THROWN);
    assert_int_equal(run.status, 0);
    assert_starts_with(run.output.data, "File:   standard input, game 1 of 3\n");
    assert_contains(run.errors.data, "game 1 of 3; --game all");
    run_destroy(&run);
    Buffer last = output_of(REVIEW("-", "--game", "3"), THROWN "\n" ILLEGAL "\n" THROWN);
    assert_contains(last.data, "game 3 of 3\n");
    buffer_destroy(&last);
}

static void the_page_is_saved_or_printed(void **state) {
    (void)state;
    Path path = scratch_path("page.html");
    Buffer text = output_of(REVIEW("-", "-o", path.text), THROWN);
    Buffer page = output_of(REVIEW("-", "-o", "-"), THROWN);
    assert_contains(text.data, "win thrown away");
    assert_starts_with(page.data, "<!DOCTYPE html>");
    assert_file(path, page.data);
    assert_run(run_program(REVIEW("-", "--to", "html"), THROWN), 0, page.data, NULL);
    buffer_destroy(&text);
    buffer_destroy(&page);
}

static void a_player_is_summed_up_and_a_bad_game_skipped(void **state) {
    (void)state;
    static const char GAMES[] =
        THROWN_BY("PW[Ann]PB[Bo]") "\n" ILLEGAL
                                   "\n" THROWN_BY("PW[Cy]") "\n" THROWN_BY("PW[Bo]PB[Ann]");
    Run run = run_program(REVIEW("-", "--game", "all", "--player", "ann"), GAMES);
    assert_int_equal(run.status, 1);
    assert_contains(run.errors.data, "game 2 (line 2): turn 1: ");
    assert_contains(run.errors.data, "Reviewed 1 of 2 games");
    assert_contains(run.errors.data, "games reviewed: 2, skipped: 1\n");
    assert_contains(run.output.data,
                    "   1      1         100           0  Ann - Bo: Black wins"
                    " (no_tzaars)\n   4      1         100           0  Bo - Ann:");
    assert_contains(run.output.data,
                    "== Ann: 2 games, 1 won ==\nAccuracy 0%\n1 win thrown away\n\n"
                    "Stage                  Turns  Points lost  Per turn\n"
                    "endgame                    1          100     100.0\n"
                    "whole game                 1          100     100.0\n\n"
                    "Kind of mistake        Turns  Points lost  Per turn\n"
                    "last of a type lost        1          100     100.0\n\n"
                    "Worst positions\n\n"
                    "standard input, game 1, turn 1\n  " WINNABLE "\n  " WHY_THROWN "\n"
                    "Work on the endgame");
    assert_int_equal(count_of(run.output.data, "\n== "), 1);
    run_destroy(&run);
}

static json_int_t sum_of(const json_t *tallies, const char *key) {
    json_int_t sum = 0;
    for (size_t i = 0; i < json_array_size(tallies); i++)
        sum += number_at(json_array_get(tallies, i), key);
    return sum;
}

static json_int_t points_of(const json_t *turn) {
    return number_at(turn, "points");
}

static const json_t *turn_at(const json_t *games, const json_t *link) {
    const json_t *game = json_array_get(games, (size_t)number_at(link, "index"));
    return json_array_get(json_object_get(game, "turns"), (size_t)number_at(link, "turn") - 1);
}

static void assert_kinds_list_their_turns(const json_t *kinds, const json_t *games) {
    for (size_t i = 0; i + 1 < json_array_size(kinds); i++) {
        const json_t *kind = json_object_get(json_array_get(kinds, i), "kind");
        const json_t *examples = json_object_get(json_array_get(kinds, i), "examples");
        if (strcmp(json_string_value(kind), "placement") == 0)
            continue;
        assert_int_equal(json_array_size(examples), number_at(json_array_get(kinds, i), "turns"));
        for (size_t j = 0; j < json_array_size(examples); j++)
            assert_true(json_equal(
                json_object_get(turn_at(games, json_array_get(examples, j)), "kind"), kind));
    }
}

static json_int_t points_lost_by(const json_t *games, const json_t *name) {
    json_int_t points = 0;
    for (size_t i = 0; i < json_array_size(games); i++) {
        const json_t *game = json_array_get(games, i);
        const json_t *turns = json_object_get(game, "turns");
        for (size_t j = 0; j < json_array_size(turns); j++) {
            const json_t *turn = json_array_get(turns, j);
            const char *colour = json_string_value(json_object_get(turn, "colour"));
            points += json_equal(json_object_get(game, colour), name) ? points_of(turn) : 0;
        }
    }
    return points;
}

static void assert_summary_adds_up(const json_t *player, const json_t *games) {
    assert_int_equal(number_at(player, "games"), 3);
    assert_int_equal(number_at(player, "points"),
                     points_lost_by(games, json_object_get(player, "name")));
    static const char *const KEYS[] = {"turns", "points"};
    for (size_t i = 0; i < COUNT(KEYS); i++) {
        assert_int_equal(sum_of(json_object_get(player, "stages"), KEYS[i]),
                         number_at(player, KEYS[i]));
        assert_int_equal(sum_of(json_object_get(player, "kinds"), KEYS[i]),
                         number_at(player, KEYS[i]));
    }
    assert_kinds_list_their_turns(json_object_get(player, "kinds"), games);
    const json_t *worst = json_object_get(player, "worst");
    json_int_t most = 100;
    assert_between(json_array_size(worst), 1, 6);
    for (size_t i = 0; i < json_array_size(worst); i++) {
        const json_t *link = json_array_get(worst, i);
        json_int_t points = points_of(turn_at(games, link));
        assert_int_equal(number_at(link, "points"), points);
        assert_true(points <= most);
        most = points;
    }
}

static void many_games_are_each_reviewed_as_if_alone(void **state) {
    (void)state;
    Path first = source_path("tests/record/frozen/games.sgf");
    Path second = source_path("tests/review/close_game.sgf");
    json_t *all = json_of(REVIEW("--json", "--threads", "3", first.text, second.text), "");
    json_t *alone = json_of(REVIEW("--json", second.text), "");
    const json_t *games = json_object_get(all, "games");
    const json_t *players = json_object_get(all, "players");
    assert_int_equal(json_array_size(games), 5);
    assert_true(json_equal(json_array_get(games, 4), alone));
    assert_int_equal(json_array_size(players), 2);
    for (size_t i = 0; i < json_array_size(players); i++)
        assert_summary_adds_up(json_array_get(players, i), games);
    json_decref(all);
    json_decref(alone);
}

static void the_review_is_written_into_the_record(void **state) {
    (void)state;
    Path path = scratch_write("noted.sgf",
                              "# title\n" HEAD "SU[" WINNABLE "];W[b2-b3,i1-i3]C[mine])\n# end");
    for (int time = 0; time < 2; time++) {
        Buffer text =
            output_of(REVIEW(path.text, "--level", "10", "--to", "sgf", "-o", path.text), "");
        assert_contains(text.data, "win thrown away");
        assert_file(path,
                    "# title\n" HEAD
                    "RE[B+no_tzaars]C[Review: Chances are those of best play by both sides. White: "
                    "accuracy 0%; costliest turn 1, b2-b3,i1-i3 (100 points), where b2-a2 was "
                    "better. Black: nothing to review.]SU[" WINNABLE "](;W[b2-b3,i1-i3]C[mine\n"
                    "Review: White's chance: win before, loss after. Marked: win thrown away (last "
                    "of a type lost). White covers its own last Tzaar with i1-i3. " WINS
                    " Better: b2-a2.])(;W[b2-a2]C[Review: the better line.]))\n# end\n");
        buffer_destroy(&text);
    }
}

/* Among these are games that were given up, where an answer runs past the last turn. */
static void variations_leave_the_games_as_they_were(void **state) {
    (void)state;
    Buffer games = file_contents(source_path("tests/record/frozen/games.sgf").text);
    Buffer whole = edited(games.data, "W+no_tzaars", "W+resign");
    for (int turns = 0; turns < 8; turns++) {
        whole.length = turns ? whole.length : strcspn(whole.data, "\n");
        while (whole.data[--whole.length] != ';')
            continue;
        buffer_printf(&games, "%.*s)\n", (int)whole.length, whole.data);
    }
    Run noted = run_program(REVIEW("-", "--game", "all", "--to", "sgf"), games.data);
    assert_int_equal(noted.status, 0);
    assert_contains(noted.output.data, "C[Review: the better line.]");
    assert_contains(noted.output.data, "C[Review: the best answer.]");
    assert_int_equal(count_of(noted.output.data, "RE[W+resign]"), 8);
    Buffer ends = output_of(ARGV("tzaar", "convert", "--to", "position", "-"), games.data);
    assert_run(run_program(ARGV("tzaar", "convert", "--to", "position", "-"), noted.output.data), 0,
               ends.data, NULL);
    run_destroy(&noted);
    buffer_destroy(&ends);
    buffer_destroy(&whole);
    buffer_destroy(&games);
}

static void a_terminal_shows_progress(void **state) {
    (void)state;
    int screen = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
    int terminal = open(ptsname(screen), O_RDWR | O_NOCTTY);
    Path path = scratch_write("game", GAME);
    pid_t id = process_spawn(REVIEW(path.text), terminal, terminal, terminal);
    Stream shown = {.from = screen, .to = -1};
    assert_contains(stream_until(&shown, "Result: "), "] 2/3, about ");
    assert_int_equal(process_wait(id), 0);
    close(terminal);
    stream_close(&shown);
}

static void an_interrupt_keeps_the_games_that_are_done(void **state) {
    (void)state;
    Path path = scratch_write("two", THROWN "\n" GAME);
    Process process = process_start(
        ARGV("tzaar", "review", "--time", "100000", "--threads", "1", "--game", "all", path.text));
    assert_contains(stream_until(&process.errors, " left\n"), "Reviewed 1 of 2 games, about ");
    kill(process.id, SIGINT);
    const char *report = stream_until(&process.io, "Work on");
    assert_contains(report, "interrupted, and leaves out 1 more");
    assert_contains(report, "== Ann: 1 game, 0 won ==");
    assert_contains(stream_until(&process.errors, " games\n"), "interrupted after 1 of 2");
    assert_int_equal(process_finish(&process), 1);
}

static void interrupted_json_says_that_it_is_not_complete(void **state) {
    (void)state;
    Path path = scratch_write("two", THROWN "\n" GAME);
    Process process = process_start(ARGV("tzaar", "review", "--time", "100000", "--threads", "1",
                                         "--json", "--game", "all", path.text));
    stream_until(&process.errors, " left\n");
    kill(process.id, SIGINT);
    assert_contains(stream_until(&process.io, "\n"), "\"complete\":false,\"unreviewed\":1,");
    assert_int_equal(process_finish(&process), 1);
}

static void a_player_without_a_turn_has_nothing_to_review(void **state) {
    (void)state;
    Buffer text =
        output_of(REVIEW("-", "--player", "Ann"), HEAD "PW[Ann]RE[B+forfeit]SU[" WINNABLE "])");
    assert_contains(text.data, "== Ann: 1 game, 0 won ==\n\nThere was nothing to review.\n");
    buffer_destroy(&text);
}

static void bad_input_is_named_and_loses_nothing(void **state) {
    (void)state;
    Path path = scratch_write("only copy", GAME "\n" THROWN);
    const char *file = path.text;
    assert_run(run_program(REVIEW(file, "-o", file), ""), 1, "", "a page would replace them");
    assert_run(run_program(REVIEW(file, "--to", "sgf"), ""), 1, "", "has 2 games: choose");
    assert_run(run_program(REVIEW(file, "--to", "sgf", "-o", file, "--game", "1"), ""), 1, "",
               "holds several games");
    assert_run(run_program(REVIEW(file, "--to", "sgf", "-o", file, "--player", "Ann"), ""), 1, "",
               "holds several games");
    assert_run(run_program(REVIEW("-", "-o", file), ILLEGAL), 1, "", "turn 1: ");
    assert_file(path, GAME "\n" THROWN);
    assert_run(run_program(REVIEW("-", "-o", scratch_path("no/such").text), GAME), 1, "",
               "no/such: No such file");
    assert_run(run_program(REVIEW("-", "--game", "2"), GAME), 1, "", "there is no game 2");
    assert_run(run_program(REVIEW("-", "--player", "Di"), THROWN), 1, "", "player named \"Di\"");
    assert_run(run_program(REVIEW("no\x1bne", "-"), ""), 1, "", "no ne: No such file");
}

static void a_side_line_that_is_dropped_is_a_fault(void **state) {
    (void)state;
    static const char LOSSY[] = ROOT "(;W[h5-h6])(;W[a1-a2]))";
    Path path = scratch_write("lossy", LOSSY);
    assert_run(run_program(REVIEW(path.text, "--to", "sgf", "-o", path.text), ""), 1, "", "a1-a2");
    assert_file(path, LOSSY);
    Run run = run_program(REVIEW(path.text, "--to", "sgf"), "");
    assert_int_equal(run.status, 1);
    assert_contains(run.output.data, "W[h5-h6]C[Review: ");
    run_destroy(&run);
}

static void wrong_flags_are_named(void **state) {
    (void)state;
    assert_run(run_program(REVIEW("-", "--game", "0"), GAME), 2, "", "--game: expected");
    assert_run(run_program(REVIEW("-", "--time", "0"), GAME), 2, "", "--time takes");
    assert_run(run_program(REVIEW("-", "--level", "11"), GAME), 2, "", "--level: ");
    assert_run(run_program(REVIEW("-", "--rating", "399"), GAME), 2, "", "--rating: expected best");
    assert_run(run_program(REVIEW("-", "--to", "pdf"), GAME), 2, "", "--to takes");
    assert_run(run_program(REVIEW("-", "--to", "sgf", "--json"), GAME), 2, "", "cannot both");
    assert_run(run_program(REVIEW("one", "two", "--game", "1"), ""), 2, "", "give --game all");
    assert_run(run_program(ARGV("tzaar", "review"), ""), 2, "", "name a file");
}

/* Keys whose values the search has no say in. */
static bool is_fixed(const char *key) {
    static const char *const KEYS[] = {"white",  "black", "winner", "number", "colour",
                                       "played", "stage", "name",   "wins"};
    for (size_t i = 0; i < COUNT(KEYS); i++)
        if (strcmp(key, KEYS[i]) == 0)
            return true;
    return false;
}

static void assert_keeps(const json_t *now, const json_t *frozen) {
    assert_non_null(now);
    if (json_is_null(now) || json_is_null(frozen))
        return;
    assert_int_equal(json_typeof(now), json_typeof(frozen));
    for (size_t i = 0; i < json_array_size(frozen) && i < json_array_size(now); i++)
        assert_keeps(json_array_get(now, i), json_array_get(frozen, i));
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach((json_t *)frozen, key, value) {
        assert_keeps(json_object_get(now, key), value);
        if (is_fixed(key) && !json_is_object(value))
            assert_true(json_equal(json_object_get(now, key), value));
    }
}

static void json_keeps_what_was_released(void **state) {
    (void)state;
    static const char *const FILES[][2] = {{"tests/review/frozen/game-0.1.json", "1"},
                                           {"tests/review/frozen/game-0.2.json", "1"},
                                           {"tests/review/frozen/games-0.2.json", "all"},
                                           {"tests/review/frozen/game-0.3.json", "1"},
                                           {"tests/review/frozen/games-0.3.json", "all"}};
    Path games = source_path("tests/review/frozen/games.sgf");
    for (size_t i = 0; i < COUNT(FILES); i++) {
        json_t *frozen = json_load_file(source_path(FILES[i][0]).text, 0, NULL);
        json_t *now = json_of(REVIEW("--json", "--game", FILES[i][1], games.text), "");
        assert_true(json_object_size(frozen) > 0);
        assert_keeps(now, frozen);
        json_decref(frozen);
        json_decref(now);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thrown_win_is_told_as_text),
        cmocka_unit_test(a_thrown_win_is_told_as_json),
        cmocka_unit_test(a_win_at_once_is_missed_even_if_the_game_stays_won),
        cmocka_unit_test(a_position_gets_its_best_turn),
        cmocka_unit_test(a_time_limit_ends),
        cmocka_unit_test(the_rest_of_a_file_is_mentioned),
        cmocka_unit_test(the_page_is_saved_or_printed),
        cmocka_unit_test(a_player_is_summed_up_and_a_bad_game_skipped),
        cmocka_unit_test(many_games_are_each_reviewed_as_if_alone),
        cmocka_unit_test(the_review_is_written_into_the_record),
        cmocka_unit_test(variations_leave_the_games_as_they_were),
        cmocka_unit_test(a_terminal_shows_progress),
        cmocka_unit_test(an_interrupt_keeps_the_games_that_are_done),
        cmocka_unit_test(interrupted_json_says_that_it_is_not_complete),
        cmocka_unit_test(a_player_without_a_turn_has_nothing_to_review),
        cmocka_unit_test(bad_input_is_named_and_loses_nothing),
        cmocka_unit_test(a_side_line_that_is_dropped_is_a_fault),
        cmocka_unit_test(wrong_flags_are_named),
        cmocka_unit_test(json_keeps_what_was_released),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
