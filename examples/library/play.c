/* Has libtzaar play a game against itself, and shows its analysis of the first position.
 *
 *     cc play.c -o play $(pkg-config --cflags --libs tzaar) && ./play
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tzaar.h>

/* The text of the reply: what stands between "= " and the empty line. A GUI would show a failure,
 * which changes nothing, and go on. */
static const char *ask(TzaarEngine *engine, const char *command) {
    static char text[4096];
    const char *reply = tzaar_command(engine, command);
    if (reply[0] != '=') {
        fprintf(stderr, "%s: %s", command, reply + 2);
        exit(EXIT_FAILURE);
    }
    reply += strspn(reply, "= \n");
    size_t length = strlen(reply);
    snprintf(text, sizeof text, "%.*s", length ? (int)length - 2 : 0, reply);
    return text;
}

/* Gets each report as it comes, and ends the analysis once it is deep enough. */
static void show_analysis(void *engine, const char *line) {
    puts(line);
    const char *depth = strstr(line, " depth ");
    if (depth && strtol(depth + strlen(" depth "), NULL, 10) >= 4)
        tzaar_stop(engine);
}

int main(void) {
    TzaarEngine *engine = tzaar_create();
    if (!engine) {
        fputs("cannot start the engine\n", stderr);
        return EXIT_FAILURE;
    }
    printf("start: %s\n", ask(engine, "newgame random 7"));

    tzaar_set_listener(engine, show_analysis, engine);
    ask(engine, "analyze");

    ask(engine, "set_option nodes 1000");
    while (!strcmp(ask(engine, "result"), "none")) {
        /* A position is the board, the side to move and the phase. */
        char side = strchr(ask(engine, "position"), ' ')[1];
        printf("%c %s\n", side, ask(engine, side == 'w' ? "genmove white" : "genmove black"));
    }
    printf("result: %s\n", ask(engine, "result"));

    tzaar_destroy(engine);
    return EXIT_SUCCESS;
}
