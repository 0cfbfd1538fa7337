#include "match/players/search_info.h"

#include "base/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define LARGEST_VALUE 1e15 /* JSON's readers still hold it exactly */

const char *const INFO_NAMES[INFO_KEYS] = {"score", "win", "loss", "depth", "nodes", "rating"};

typedef struct {
    char text[32];
} Word;

/* Empty at the end of the line. */
static Word next_word(const char **cursor) {
    Word word;
    *cursor += strspn(*cursor, " ");
    size_t length = strcspn(*cursor, " \n");
    snprintf(word.text, sizeof word.text, "%.*s", (int)length, *cursor);
    *cursor += length;
    return word;
}

SearchInfo search_info_parse(const char *text) {
    SearchInfo info = {0};
    if (!strncmp(text, "info ", strlen("info ")))
        text += strlen("info ");
    for (Word name; (name = next_word(&text), *name.text) && strcmp(name.text, "pv") != 0;) {
        double value = 0;
        if (!parse_real(next_word(&text).text, &value) || fabs(value) > LARGEST_VALUE)
            continue;
        for (InfoKey key = 0; key < INFO_KEYS; key++) {
            if (!strcmp(name.text, INFO_NAMES[key])) {
                info.has[key] = true;
                info.values[key] = llround(value);
            }
        }
    }
    return info;
}

void search_info_write(const SearchInfo *info, Buffer *out) {
    const char *space = "";
    for (InfoKey key = 0; key < INFO_KEYS; key++) {
        if (info->has[key]) {
            buffer_printf(out, "%s%s %" PRId64, space, INFO_NAMES[key], info->values[key]);
            space = " ";
        }
    }
}

bool search_info_score(const SearchInfo *info, int64_t *score) {
    *score = info->has[INFO_WIN]    ? INT64_MAX
             : info->has[INFO_LOSS] ? -INT64_MAX
                                    : info->values[INFO_SCORE];
    return info->has[INFO_WIN] || info->has[INFO_LOSS] || info->has[INFO_SCORE];
}
