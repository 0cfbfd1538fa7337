#include "match/waltz/answer.h"

#include "rules/notation.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { ANSWER_LINES = 3 };

/* Waltz's column E skips no number at the hole. */
static bool read_point(char name[3], Point *point) {
    if (toupper((unsigned char)name[0]) == 'E' && name[1] >= '5' && name[1] <= '8')
        name[1]++;
    return point_parse(name, point, NULL);
}

static bool read_move(const char *text, Action *action) {
    char names[2][3];
    Point from = NO_POINT;
    Point to = NO_POINT;
    if (sscanf(text, "%2s %2s", names[0], names[1]) != 2 || !read_point(names[0], &from) ||
        !read_point(names[1], &to))
        return false;
    *action = action_move(from, to);
    return true;
}

/* "FROM TO"; then "-2" or "-1" for no second action or a pass, or a digit and "FROM TO"; then its
 * time and score. Where /dev/stdin cannot be truncated, the position still stands above them. */
bool waltz_answer_parse(char *text, Turn *turn) {
    const char *lines[ANSWER_LINES] = {"", "", ""};
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        memmove(lines, lines + 1, (ANSWER_LINES - 1) * sizeof *lines);
        lines[ANSWER_LINES - 1] = line;
    }
    turn->second = PASS;
    return read_move(lines[0], &turn->first) &&
           (lines[1][0] == '-' || read_move(lines[1] + 1, &turn->second));
}
