#include "record/result.h"

#include "rules/notation.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

const char *reason_name(Reason reason) {
    static const char *const OFF_THE_BOARD[REASONS] = {
        [REASON_RESIGN] = "resign",
        [REASON_TIME] = "time",
        [REASON_ILLEGAL] = "illegal",
        [REASON_REFUSED] = "refused",
        [REASON_HANG] = "hang",
        [REASON_CRASH] = "crash",
        [REASON_ADJUDICATION] = "adjudication",
        [REASON_FORFEIT] = "forfeit",
        [REASON_UNKNOWN] = "unknown",
    };
    return reason < REASON_RESIGN ? ending_name((Ending)reason) : OFF_THE_BOARD[reason];
}

ResultText result_text(Result result) {
    ResultText text;
    snprintf(text.text, sizeof text.text, "%c+%s", result.winner == WHITE ? 'W' : 'B',
             reason_name(result.reason));
    return text;
}

/* In any letter case, and with any spaces around it. */
static bool says(const char *text, const char *word) {
    text += strspn(text, " ");
    size_t length = strlen(word);
    return strncasecmp(text, word, length) == 0 && !text[length + strspn(text + length, " ")];
}

static Reason reason_parse(const char *text) {
    for (Reason reason = 0; reason < REASONS; reason++)
        if (says(text, reason_name(reason)))
            return reason;
    /* SGF's own short forms. */
    if (says(text, "R"))
        return REASON_RESIGN;
    if (says(text, "T"))
        return REASON_TIME;
    return says(text, "F") ? REASON_FORFEIT : REASON_UNKNOWN;
}

bool result_parse(const char *text, Result *result) {
    text += strspn(text, " ");
    int letter = toupper((unsigned char)text[0]);
    bool is_sgf = (letter == 'W' || letter == 'B') && text[1] == '+';
    result->winner = letter == 'W' || letter == '1' ? WHITE : BLACK;
    result->reason = is_sgf ? reason_parse(text + 2) : REASON_UNKNOWN;
    return is_sgf || says(text, "1-0") || says(text, "0-1");
}

bool result_is_void(const char *text) {
    return says(text, "Void") || says(text, "Draw") || says(text, "0");
}

void json_write_result(JsonWriter *json, bool decided, Result result) {
    if (!decided) {
        json_write_null(json, "result");
        return;
    }
    json_open_object(json, "result");
    json_write_string(json, "winner", colour_name(result.winner));
    json_write_string(json, "reason", reason_name(result.reason));
    json_close_object(json);
}
