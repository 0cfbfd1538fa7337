#include "match/settings/engine_settings.h"

#include "base/number.h"
#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void engine_settings_init(EngineSettings *engine) {
    *engine = (EngineSettings){
        .margin = 50 * MILLISECOND,
        .startup = 60 * SECOND,
        .timeout = 300 * SECOND,
    };
}

void engine_settings_destroy(EngineSettings *engine) {
    words_destroy(&engine->arguments);
    words_destroy(&engine->options);
    words_destroy(&engine->argv);
}

const char *engine_location(const EngineSettings *engine) {
    return engine->command ? engine->command : engine->address;
}

static bool has_control(const char *text) {
    while (*text && !iscntrl((unsigned char)*text))
        text++;
    return *text;
}

bool is_engine_name(const char *name) {
    size_t length = strlen(name);
    Buffer clean = {0};
    text_add_clean(&clean, name);
    bool valid = length && length < NAME_SIZE && !strcmp(name, buffer_text(&clean)) &&
                 name[0] != ' ' && name[length - 1] != ' ';
    buffer_destroy(&clean);
    return valid;
}

static bool set_name(EngineSettings *engine, const char *value, Error *error) {
    if (!is_engine_name(value))
        return fail(
            error,
            "a name is 1 to %d bytes of UTF-8, with no control character and no space at its ends",
            NAME_SIZE - 1);
    snprintf(engine->name, sizeof engine->name, "%s", value);
    return true;
}

static bool set_command(EngineSettings *engine, const char *value, Error *error) {
    engine->command = value;
    engine->address = NULL;
    return value[strspn(value, " \t\r\n")] || fail(error, "the command is empty");
}

static bool set_address(EngineSettings *engine, const char *value, Error *error) {
    engine->address = value;
    engine->command = NULL;
    const char *colon = strrchr(value, ':');
    int64_t port = 0;
    return (colon && colon > value && parse_integer(colon + 1, 1, UINT16_MAX, &port)) ||
           fail(error, "expected HOST:PORT");
}

static bool set_path(const char **path, const char *value, const char *kind, Error *error) {
    *path = value;
    return *value || fail(error, "expected a %s", kind);
}

static bool read_span(const char *value, Micros *span, Error *error) {
    return (parse_seconds(value, span) && *span > 0) || fail(error, "expected seconds above 0");
}

static bool set_turn_time(EngineSettings *engine, const char *value, Error *error) {
    engine->clock = (TimeControl){.kind = CLOCK_PER_TURN, .turns = 1};
    return read_span(value, &engine->clock.time, error);
}

static bool set_margin(EngineSettings *engine, const char *value, Error *error) {
    int64_t milliseconds = 0;
    if (!parse_integer(value, 0, MAX_SECONDS, &milliseconds))
        return fail(error, "expected whole milliseconds");
    engine->margin = milliseconds * MILLISECOND;
    return true;
}

/* A later value replaces an earlier one, so that an engine's own option overrides that of -each. */
static bool set_option(EngineSettings *engine, const char *option, Error *error) {
    size_t length = strcspn(option, "= ");
    if (!length || option[length] != '=' || !option[length + 1])
        return fail(error, "expected option.NAME=VALUE");
    if (has_control(option) || strchr(option, '#'))
        return fail(error, "the protocol cannot carry '#' or a control character");
    Words *options = &engine->options;
    for (int index = 0; index < options->count; index++) {
        if (strncmp(options->items[index], option, length + 1) != 0)
            continue;
        free(options->items[index]);
        memmove(&options->items[index], &options->items[index + 1],
                (size_t)(options->count-- - index) * sizeof *options->items);
        break;
    }
    return words_add(options, option, error);
}

static bool set_restart(EngineSettings *engine, const char *value, Error *error) {
    engine->restart = !strcmp(value, "on");
    return engine->restart || !strcmp(value, "off") || !strcmp(value, "auto") ||
           fail(error, "expected on or off");
}

/* The keys of cutechess-cli and fastchess that cannot apply. */
static bool refuse_key(const char *word, Error *error) {
    static const char *const advice[][2] = {
        {"proto", "engines speak tzaar's dialect of GTP, so leave it out"},
        {"conf", "give the engine's command as cmd="},
        {"plies", "use depth=, which counts actions"},
        {"ponder", "use option.ponder=true"},
        {"initstr", "use option.NAME=VALUE"},
        {"book", "use -openings or -start balanced"},
        {"bookdepth", "use -plies N"},
        {"trust", "every result is judged by the rules, so leave it out"},
        {"whitepov", "a score is always for the side that played, so leave it out"},
        {"tscale", "give the engine a tc= of its own"},
        {"debug", "use -log FILE"},
    };
    for (size_t index = 0; index < sizeof advice / sizeof *advice; index++)
        if (!strcmp(word, advice[index][0]) || value_of(word, advice[index][0]))
            return fail(error, "unknown key: %s", advice[index][1]);
    return fail(error, "%s", strchr(word, '=') ? "unknown key" : "expected KEY=VALUE");
}

static bool set_key(EngineSettings *engine, const char *word, Error *error) {
    const char *value = NULL;
    if (!strncmp(word, "option.", strlen("option.")))
        return set_option(engine, word + strlen("option."), error);
    if (value_of(word, "nodes") || value_of(word, "depth"))
        return set_option(engine, word, error);
    if ((value = value_of(word, "cmd")))
        return set_command(engine, value, error);
    if ((value = value_of(word, "tcp")))
        return set_address(engine, value, error);
    if ((value = value_of(word, "name")))
        return set_name(engine, value, error);
    if ((value = value_of(word, "arg")))
        return words_add(&engine->arguments, value, error);
    if ((value = value_of(word, "args")))
        return words_split(&engine->arguments, value, error);
    if ((value = value_of(word, "dir")))
        return set_path(&engine->directory, value, "folder", error);
    if ((value = value_of(word, "stderr")))
        return set_path(&engine->stderr_path, value, "file", error);
    if ((value = value_of(word, "tc")))
        return time_control_parse(value, &engine->clock, error);
    if ((value = value_of(word, "st")))
        return set_turn_time(engine, value, error);
    if ((value = value_of(word, "timemargin")))
        return set_margin(engine, value, error);
    if ((value = value_of(word, "startup")))
        return read_span(value, &engine->startup, error);
    if ((value = value_of(word, "timeout")))
        return read_span(value, &engine->timeout, error);
    if ((value = value_of(word, "restart")))
        return set_restart(engine, value, error);
    return !strcmp(word, "proto=gtp") || refuse_key(word, error);
}

bool engine_settings_set(EngineSettings *engine, const char *word, Error *error) {
    return set_key(engine, word, error) || fail_within(error, "%.200s", word);
}
