/* An instant engine that misbehaves on request:
 *
 *     fake_engine [INFO] [DEED COMMAND NTH [TOKEN]]
 *
 * It does DEED when COMMAND arrives for the NTH time since it started, or every time if NTH is 0.
 * With a TOKEN it must first succeed in deleting that file, so that all its copies together do the
 * deed once. Otherwise it plays at random, and the same way whenever a position is the same.
 * With an INFO, which starts "info ", it lists search_info, and that is the reply. */
#include "base/number.h"
#include "rules/notation.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SLOW_MS = 100, FLOOD_LINES = 256, FLOOD_WIDTH = 1024 };

#define COMMANDS                                                                                   \
    "protocol_version\nname\nlist_commands\nnewgame\nsetup\nplay\n"                                \
    "genmove\ntime_settings\ntime_increment\ntime_left\nset_option\nquit"

static void reply(const char *text) {
    printf("= %s\n\n", text);
}

static Turn choose_turn(const Position *position) {
    Random random = {position_key(position)};
    return turn_random(position, &random);
}

_Noreturn static void hang(void) {
    fflush(stdout);
    for (;;)
        pause();
}

static void write_for_ever(const char *text) {
    fputs("= ", stdout);
    while (fputs(text, stdout) >= 0)
        continue;
}

/* Returns whether the deed stands in for the command's reply. */
static bool spoil_reply(const char *deed, const Position *position) {
    if (!strncmp(deed, "say:", strlen("say:")))
        reply(deed + strlen("say:"));
    else if (!strcmp(deed, "unfinished"))
        reply(action_text(choose_turn(position).first).text);
    else if (!strcmp(deed, "refuse"))
        fputs("? not today\n\n", stdout);
    else if (!strcmp(deed, "unended"))
        fputs("= pass\n", stdout);
    else if (!strcmp(deed, "endless-line"))
        write_for_ever("on and ");
    else if (!strcmp(deed, "endless-lines"))
        write_for_ever("on and\n");
    else
        return false;
    return true;
}

static void misbehave(const char *deed) {
    if (!strcmp(deed, "crash")) {
        fputs("out of luck\n", stderr);
        raise(SIGKILL);
    } else if (!strcmp(deed, "exit")) {
        _exit(3);
    } else if (!strcmp(deed, "hang")) {
        hang();
    } else if (!strcmp(deed, "close-output")) {
        close(STDOUT_FILENO);
        hang();
    } else if (!strcmp(deed, "close-input")) {
        close(STDIN_FILENO);
        reply("");
        hang();
    } else if (!strcmp(deed, "slow")) {
        poll(NULL, 0, SLOW_MS);
    } else if (!strcmp(deed, "chatter")) {
        fputs("=== thinking ===\n\ninfo depth 3\n", stdout);
    } else if (!strcmp(deed, "flood")) {
        for (int line = 0; line < FLOOD_LINES; line++)
            fprintf(stderr, "%0*d\n", FLOOD_WIDTH, line);
    } else {
        abort();
    }
}

static void serve(Position *position, const char *info, const char *name, const char *arguments) {
    Turn turn;
    const char *text = "";
    ShortText chosen;
    bool ok = true;
    if (!strcmp(name, "protocol_version")) {
        text = "2";
    } else if (!strcmp(name, "name")) {
        text = "fake";
    } else if (!strcmp(name, "list_commands")) {
        text = info ? "search_info\n" COMMANDS : COMMANDS;
    } else if (!strcmp(name, "search_info")) {
        text = info ? info : "";
    } else if (!strcmp(name, "setup")) {
        ok = position_parse(arguments, position, NULL);
    } else if (!strcmp(name, "play")) {
        ok = turn_parse(arguments + strcspn(arguments, " "), &turn, NULL) &&
             turn_play(position, &turn, NULL);
    } else if (!strcmp(name, "genmove")) {
        turn = choose_turn(position);
        chosen = turn_text(turn);
        text = chosen.text;
        ok = turn_play(position, &turn, NULL);
    }
    printf("%c %s\n\n", ok ? '=' : '?', text);
}

int main(int argc, char **argv) {
    const char *info = argc > 1 && !strncmp(argv[1], "info ", strlen("info ")) ? argv[1] : NULL;
    if (info)
        argc--, argv++;
    uint64_t nth = 0;
    if (argc > 1 && (argc < 4 || !parse_unsigned(argv[3], &nth)))
        return 2;
    Position position = {0};
    uint64_t arrivals = 0;
    char line[512];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        char *arguments = line + strcspn(line, " ");
        if (*arguments)
            *arguments++ = '\0';
        bool due = argc > 1 && !strcmp(line, argv[2]) && (++arrivals == nth || !nth) &&
                   (argc < 5 || !unlink(argv[4]));
        if (!due || !spoil_reply(argv[1], &position)) {
            if (due)
                misbehave(argv[1]);
            serve(&position, info, line, arguments);
        }
        fflush(stdout);
        if (!strcmp(line, "quit"))
            break;
    }
    return 0;
}
