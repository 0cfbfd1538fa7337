#include "programs/match/fastchess.h"

#include "match/notice.h"
#include "match/settings/words.h"

#include <ctype.h>
#include <string.h>

#define NO_DRAWS "TZAAR has no draws, and its games are short; -resign and -solve end them early"
#define NO_TABLEBASES "there are no tablebases; -solve NODES adjudicates by proof"
#define ONE_REPORT "there is one form of report; -json FILE and -html FILE write others"
#define OTHER_REPLIES "timeout=SECONDS of -engine or -each limits the replies that no clock covers"
#define WHOLE_LOG "-log FILE always appends the whole dialogue at once, as plain text"
#define BOTH_COLOURS "every start is played with both colours"

static const char *const FOREIGN_FLAGS[][2] = {
    {"pgnout", "games are saved as SGF, by -sgfout FILE"},
    {"epdout", "save the games by -sgfout FILE; \"tzaar convert --to position\" gives their ends"},
    {"config", "-sgfout FILE holds the whole match, and -resume goes on with it"},
    {"autosaveinterval", "-sgfout FILE saves each game as it ends"},
    {"draw", NO_DRAWS},
    {"maxmoves", NO_DRAWS},
    {"tb", NO_TABLEBASES},
    {"tbpieces", NO_TABLEBASES},
    {"tbignore50", NO_TABLEBASES},
    {"tbadjudicate", NO_TABLEBASES},
    {"variant", "-start KIND chooses the kind of start"},
    {"compliance", "\"tzaar-match check COMMAND\" checks an engine"},
    {"debug", "-log FILE records the dialogue"},
    {"output", ONE_REPORT},
    {"report", ONE_REPORT},
    {"resultformat", ONE_REPORT},
    {"scoreinterval", "-ratinginterval N prints the standings as they go"},
    {"outcomeinterval", "-ratinginterval N prints the standings as they go"},
    {"noswap", BOTH_COLOURS},
    {"reverse", BOTH_COLOURS},
    {"seeds", "-tournament gauntlet sets the first engine alone against the rest"},
    {"quick", "name each engine by -engine cmd=COMMAND"},
    {"wait", "games follow each other at once; restart=on starts an engine afresh for each"},
    {"use-affinity", "run tzaar-match, or an engine's cmd=, under taskset"},
    {"force-concurrency", "-concurrency is never limited to the cores"},
    {"strict", "a fault forfeits one game and the match goes on; -json FILE counts the forfeits"},
    {"ping-ms", OTHER_REPLIES},
    {"ucinewgame-ms", OTHER_REPLIES},
    {"crc32", "run cksum on the file of -sgfout"},
    {"show-latency", "the standings give each engine's time a turn, and -log FILE every line's"},
    {"testEnv", ONE_REPORT},
    {"bookmode", "-openings FILE is always read whole"},
};

/* Keys that their flags take and ours do not: the flag, the key, and the advice. */
static const char *const FOREIGN_KEYS[][3] = {
    {"log", "level", WHOLE_LOG},
    {"log", "engine", WHOLE_LOG},
    {"log", "realtime", WHOLE_LOG},
    {"log", "append", WHOLE_LOG},
    {"log", "compress", WHOLE_LOG},
    {"openings", "plies",
     "a game in the file gives its last position, and -plies N adds random turns"},
    {"openings", "policy", "every round has one opening"},
};

/* Null if the word is no flag. */
static const char *flag_name(const char *word) {
    return word[0] == '-' && !isdigit((unsigned char)word[1]) ? word + 1 + (word[1] == '-') : NULL;
}

/* Whether `text` is that name, alone or before an equals sign. */
static bool has_name(const char *text, const char *name) {
    return text && strcspn(text, "=") == strlen(name) && !strncmp(text, name, strlen(name));
}

typedef struct {
    char **next, **end;
    bool inside;
} Cursor;

/* The next value of any flag of that name, or null. */
static const char *next_value(Cursor *cursor, const char *name) {
    while (cursor->next < cursor->end) {
        const char *word = *cursor->next++;
        if (flag_name(word)) {
            cursor->inside = has_name(flag_name(word), name);
            word = strchr(word, '=') ? strchr(word, '=') + 1 : NULL;
        }
        if (cursor->inside && word)
            return word;
    }
    return NULL;
}

bool refuse_foreign_flags(int argc, char **argv, Error *error) {
    for (int at = 1; at < argc; at++)
        for (size_t index = 0; index < sizeof FOREIGN_FLAGS / sizeof *FOREIGN_FLAGS; index++)
            if (has_name(flag_name(argv[at]), FOREIGN_FLAGS[index][0]))
                return fail(error, "-%s does not apply here: %s", FOREIGN_FLAGS[index][0],
                            FOREIGN_FLAGS[index][1]);
    for (size_t index = 0; index < sizeof FOREIGN_KEYS / sizeof *FOREIGN_KEYS; index++) {
        const char *const *row = FOREIGN_KEYS[index];
        Cursor cursor = {argv + 1, argv + argc, false};
        for (const char *word; (word = next_value(&cursor, row[0]));)
            if (value_of(word, row[1]))
                return fail(error, "-%s: %s does not apply here: %s", row[0], word, row[2]);
    }
    return true;
}

/* nodes=N is option.nodes=N. */
static const char *short_form(const char *word) {
    return strncmp(word, "option.", strlen("option.")) ? word : word + strlen("option.");
}

static bool is_clock(const char *word) {
    return has_name(word, "tc") || has_name(word, "st");
}

static bool overrides(const char *own, const char *shared) {
    bool same_key =
        !strncmp(own, shared, strcspn(own, "=") + 1) || (is_clock(own) && is_clock(shared));
    return same_key && strcmp(own, shared) != 0 && !has_name(own, "arg") && !has_name(own, "args");
}

void note_differences(int argc, char **argv) {
    const Cursor start = {argv + 1, argv + argc, false};
    const char *shared = NULL;
    const char *word = NULL;
    for (Cursor each = start; (shared = next_value(&each, "each"));)
        for (Cursor engine = start; (word = next_value(&engine, "engine"));)
            if (overrides(short_form(word), short_form(shared)))
                notice("note: an engine's own %s beats %s of -each, unlike in other runners", word,
                       shared);
    bool has_test = false;
    bool has_model = false;
    for (Cursor sprt = start; (word = next_value(&sprt, "sprt")); has_test = true)
        has_model |= has_name(word, "model");
    if (has_test && !has_model)
        notice("note: -sprt is in logistic Elo; add model=normalized for nElo, fastchess's "
               "default, or model=logistic to hide this note");
}
