#include "io/command_line.h"

#include "base/number.h"

#include <assert.h>
#include <ctype.h>
#include <getopt.h>
#include <string.h>

enum { STRAY_WORD = 1, FIRST_CODE = 256 }; /* from getopt; the second is above every letter */

typedef struct {
    CommandFlags *line;
    int argc;
    char **argv;
    struct option options[MAX_FLAGS + 1];
    char letters[2 * MAX_FLAGS + 3];
} Parser;

static void describe_flags(Parser *parser) {
    char *letters = stpcpy(parser->letters, "-:");
    for (int i = 0; parser->line->flags[i].name; i++) {
        assert(i < MAX_FLAGS);
        const Flag *flag = &parser->line->flags[i];
        bool valued = flag->text || flag->count || flag->number || flag->read;
        int takes = flag->list ? optional_argument : valued ? required_argument : no_argument;
        parser->options[i] = (struct option){flag->name, takes, NULL, FIRST_CODE + i};
        if (flag->letter)
            letters = stpcpy(letters, (char[]){flag->letter, valued ? ':' : '\0', '\0'});
    }
}

static const Flag *flag_of(const CommandFlags *line, int code, const char *word) {
    size_t length = strcspn(word + strspn(word, "-"), "=");
    for (const Flag *flag = line->flags; flag->name; flag++)
        if (code == flag->letter || (code == FIRST_CODE + (flag - line->flags) &&
                                     (!line->one_dash || length == strlen(flag->name))))
            return flag;
    return NULL;
}

static bool looks_like_flag(const char *word) {
    return word[0] == '-' && word[1] && !isdigit((unsigned char)word[1]);
}

static bool store(const Flag *flag, const char *value, Error *error) {
    if (flag->given)
        *flag->given = true;
    if (flag->text)
        *flag->text = value;
    if (flag->count)
        return parse_count(value, flag->least, flag->most, flag->count, error);
    if (flag->number && !parse_unsigned(value, flag->number))
        return fail(error, "expected a whole number, not \"%.64s\"", value);
    return !flag->read || flag->read(flag, value, error);
}

/* Takes the values of the flag that getopt has just found in `word`. */
static bool take(const Parser *parser, const Flag *flag, const char *word, bool now, Error *error) {
    char **more = parser->argv + optind;
    while (flag->list && optind < parser->argc && !looks_like_flag(parser->argv[optind]))
        optind++;
    int count = (int)(parser->argv + optind - more);
    bool took_a_flag = parser->line->one_dash && optarg == more[-1] && looks_like_flag(optarg);
    if (!now)
        return true;
    if (took_a_flag || (flag->list && count + !!optarg < flag->least))
        return fail(error, "%.64s needs a value", word);
    bool stored = !flag->list || !optarg || store(flag, optarg, error);
    for (int i = 0; stored && i < count; i++)
        stored = store(flag, more[i], error);
    if (stored && store(flag, flag->list ? NULL : optarg, error))
        return true;
    const char *dashes = parser->line->one_dash && word[1] != '-' ? "-" : "--";
    return error->text[0] != '-' && fail_within(error, "%s%s", dashes, flag->name);
}

static bool refuse(const CommandFlags *line, int code, const char *word, Error *error) {
    if (code == ':' || (code == '?' && optopt >= FIRST_CODE))
        return fail(error, "%.64s %s", word, code == ':' ? "needs a value" : "takes no value");
    return fail(error, line->one_dash ? "unknown flag \"%.64s\"" : "unknown flag %.64s", word);
}

/* The word that getopt will look at next. */
static const char *next_flag(const Parser *parser) {
    for (int i = optind ? optind : 1; i < parser->argc; i++)
        if (parser->argv[i][0] == '-' && parser->argv[i][1])
            return parser->argv[i];
    return "";
}

static bool read_flags(const Parser *parser, bool early, Error *error) {
    const CommandFlags *line = parser->line;
    const char *last = NULL;
    /* Without its first letter, getopt moves the other words behind the flags. */
    const char *letters = parser->letters + (line->takes_words && !early);
    for (optind = 0;;) { /* 0 restarts getopt */
        const char *word = next_flag(parser);
        int code = (line->one_dash ? getopt_long_only : getopt_long)(
            parser->argc, parser->argv, letters, parser->options, NULL);
        if (code == -1 || (code == STRAY_WORD && !early)) {
            optind -= code == STRAY_WORD;
            break;
        }
        const Flag *flag = flag_of(line, code, word);
        if (flag ? !take(parser, flag, word, flag->early == early, error)
                 : !early && !refuse(line, code, word, error))
            return false;
        last = word;
    }
    if (early || line->takes_words || optind >= parser->argc)
        return true;
    if (line->one_dash && last)
        return fail(error, "%.64s: unexpected \"%.64s\"", last, parser->argv[optind]);
    return fail(error, "unexpected argument \"%.64s\"", parser->argv[optind]);
}

bool command_line_read(CommandFlags *line, int argc, char **argv, Error *error) {
    Parser parser = {.line = line, .argc = argc, .argv = argv};
    describe_flags(&parser);
    if (!read_flags(&parser, true, error) || !read_flags(&parser, false, error))
        return false;
    line->words = argv + optind;
    line->word_count = argc - optind;
    return true;
}
