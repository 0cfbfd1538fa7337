/* Serves standard input through libtzaar, in the environment's locale. It fails unless that locale
 * has a decimal comma whenever this program's own code runs. */
#include "../../src/library/tzaar.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void expect_comma(void *unused, const char *when) {
    (void)unused;
    char half[8];
    snprintf(half, sizeof half, "%.1f", 0.5);
    if (strcmp(half, "0,5") != 0) {
        fprintf(stderr, "a half is %s at: %s\n", half, when);
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    setlocale(LC_ALL, "");
    TzaarEngine *engine = tzaar_create();
    tzaar_set_listener(engine, expect_comma, NULL);
    for (char line[1024]; fgets(line, sizeof line, stdin);) {
        fputs(tzaar_command(engine, line), stdout);
        expect_comma(NULL, line);
    }
    tzaar_destroy(engine);
    return EXIT_SUCCESS;
}
