#include "match/waltz/run.h"

#include "io/process.h"
#include "match/waltz/answer.h"
#include "record/waltz.h"
#include "rules/notation.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define TRIVIAL "ZzRrT/t...../......./......../......../......../......./....../..... w 1"

enum { MAX_FILE = 2048 };

bool waltz_has_ai(int ai) {
    return (ai >= 1 && ai <= 9) || (ai >= 20 && ai <= 25) || (ai >= 40 && ai <= 42);
}

/* Lowers the stacks that are too tall, and keeps all heights in their order, so that the same
 * captures are legal. No more than ten heights can differ, so none falls below 1. */
static bool lower_tall_stacks(Layout *layout) {
    const Layout real = *layout;
    bool lowered = false;
    int ceiling = WALTZ_MAX_HEIGHT;
    for (int height = MAX_HEIGHT; height > ceiling; height--) {
        bool found = false;
        for (Point point = 0; point < POINTS; point++) {
            Stack stack = real.stacks[point];
            if (stack_height(stack) != height)
                continue;
            layout->stacks[point] = stack_of(stack_colour(stack), stack_type(stack), ceiling);
            found = lowered = true;
        }
        ceiling -= found;
    }
    return lowered;
}

static bool write_position(const Position *position, FILE *file, Error *error) {
    Layout layout = position_layout(position);
    if (lower_tall_stacks(&layout))
        fprintf(stderr, "tzaar-waltz: Waltz is shown the stacks above %d as lower than they are\n",
                WALTZ_MAX_HEIGHT);
    Position shown;
    position_restore(&shown, &layout);
    Buffer text = {0};
    bool ok = waltz_write(&shown, &text, error) &&
              ((fputs(buffer_text(&text), file) >= 0 && !fseek(file, 0, SEEK_SET)) ||
               fail(error, "cannot write a temporary file: %s", strerror(errno)));
    buffer_destroy(&text);
    return ok;
}

/* The file has no name, so that nothing is left of it however we end: it is Waltz's standard
 * input. Its output is all diagnostics. */
static bool run(const Waltz *waltz, FILE *file, Error *error) {
    char ai[16];
    char seconds[16];
    snprintf(ai, sizeof ai, "%d", waltz->ai);
    snprintf(seconds, sizeof seconds, "%d", waltz->seconds);
    char *argv[] = {(char *)waltz->program, "-a", ai, "-t", seconds, "-b", "/dev/stdin", NULL};
    int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere < 0)
        return fail(error, "/dev/null: %s", strerror(errno));
    Program program = {argv, NULL, {fileno(file), nowhere, STDERR_FILENO}, {-1, -1}};
    Process process;
    bool ok = process_start(&process, &program, error);
    close(nowhere);
    if (!ok)
        return false;
    ok = process_wait(&process, error);
    close(process.lifeline);
    waitpid(process.supervisor, NULL, 0);
    return ok;
}

static bool read_answer(FILE *file, Turn *turn) {
    char text[MAX_FILE];
    ssize_t length = pread(fileno(file), text, sizeof text - 1, 0);
    text[length > 0 ? length : 0] = '\0';
    return waltz_answer_parse(text, turn);
}

/* Waltz may name a second action where the first has ended the turn. */
static bool check_turn(const Position *position, Turn *turn, Error *error) {
    Position after = *position;
    Turn first = {turn->first, NO_ACTION};
    if (turn_play(&after, &first, NULL) && after.mover != position->mover)
        *turn = first;
    after = *position;
    return turn_play(&after, turn, error) ||
           fail_within(error, "it chose the illegal turn %s", turn_text(*turn).text);
}

bool waltz_run(const Waltz *waltz, const Position *position, Turn *turn, Error *error) {
    if (position->phase == PHASE_PLACE)
        return fail(error, "Waltz cannot place pieces");
    if (position->phase == PHASE_SECOND)
        return fail(error, "Waltz cannot finish a half-played turn");
    FILE *file = tmpfile();
    if (!file)
        return fail(error, "cannot make a temporary file: %s", strerror(errno));
    bool ok = write_position(position, file, error) && run(waltz, file, error) &&
              (read_answer(file, turn) || fail(error, "it wrote no turn")) &&
              check_turn(position, turn, error);
    fclose(file);
    return ok || fail_within(error, "Waltz failed");
}

bool waltz_try(const Waltz *waltz, Error *error) {
    Position position;
    Turn turn;
    Waltz quick = {waltz->program, waltz->ai, 1};
    return position_parse(TRIVIAL, &position, error) && waltz_run(&quick, &position, &turn, error);
}
