#include "match/records/config.h"

#include "base/number.h"
#include "base/random.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t openings_digest(const Openings *openings) {
    uint64_t sum = 0;
    for (size_t index = 0; index < openings->count; index++) {
        const Layout *layout = &openings->layouts[index];
        for (Point point = 0; point < POINTS; point++)
            sum = random_mix(sum + layout->stacks[point]);
        sum = random_mix(sum + (uint64_t)layout->phase * COLOURS + layout->mover);
    }
    return sum;
}

static void add_word(Buffer *out, const char *prefix, const char *value) {
    if (!value)
        return;
    buffer_printf(out, " %s", prefix);
    for (const unsigned char *byte = (const unsigned char *)value; *byte; byte++) {
        if (*byte > ' ' && *byte <= '~' && *byte != '%')
            buffer_add_char(out, (char)*byte);
        else
            buffer_printf(out, "%%%02X", *byte);
    }
}

static void add_engine(Buffer *out, const EngineSettings *engine) {
    buffer_add(out, " -engine");
    add_word(out, "name=", engine->name);
    add_word(out, "cmd=", engine->command);
    add_word(out, "tcp=", engine->address);
    add_word(out, "dir=", engine->directory);
    for (int index = 0; index < engine->arguments.count; index++)
        add_word(out, "arg=", engine->arguments.items[index]);
    for (int index = 0; index < engine->options.count; index++)
        add_word(out, "option.", engine->options.items[index]);
    if (engine->clock.kind == CLOCK_NONE) {
        buffer_printf(out, " tc=inf timeout=%s", seconds_text(engine->timeout).text);
        return;
    }
    if (engine->clock.kind == CLOCK_PER_TURN)
        buffer_printf(out, " st=%s", seconds_text(engine->clock.time).text);
    else
        buffer_printf(out, " tc=%s+%s", seconds_text(engine->clock.time).text,
                      seconds_text(engine->clock.increment).text);
    buffer_printf(out, " timemargin=%" PRId64, engine->margin / MILLISECOND);
}

void config_write(const Settings *settings, const Openings *openings, Buffer *out) {
    buffer_printf(out, "-seed %" PRIu64, settings->seed);
    if (openings->count)
        buffer_printf(out, " -openings %016" PRIx64, openings_digest(openings));
    else
        buffer_printf(out, " -start %s", start_name(settings->start));
    buffer_printf(out, " -plies %d -tournament %s", settings->plies,
                  settings->gauntlet ? "gauntlet" : "roundrobin");
    for (int engine = 0; engine < settings->engine_count; engine++)
        add_engine(out, &settings->engines[engine]);
    const Sprt *sprt = &settings->sprt;
    if (settings->has_sprt)
        buffer_printf(out, " -sprt elo0=%.15g elo1=%.15g alpha=%.15g beta=%.15g", sprt->elo0,
                      sprt->elo1, sprt->alpha, sprt->beta);
}

static const char *decode_word(const char *text, Buffer *word) {
    for (; *text && *text != ' '; text++) {
        if (*text == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2])) {
            const char digits[] = {text[1], text[2], '\0'};
            buffer_add_char(word, (char)strtol(digits, NULL, 16));
            text += 2;
        } else {
            buffer_add_char(word, *text);
        }
    }
    return text + strspn(text, " ");
}

/* `value` is null at the flag's end. */
static bool read_value(Settings *settings, const char *flag, const char *value, Error *error) {
    if (!strcmp(flag, "-engine"))
        return settings_read_engine(settings, value, error);
    if (!strcmp(flag, "-sprt"))
        return settings_read_sprt(settings, value, error);
    if (value && !strcmp(flag, "-tournament"))
        return settings_read_tournament(settings, value, error);
    return !value || strcmp(flag, "-seed") != 0 || parse_unsigned(value, &settings->seed) ||
           fail(error, "its seed is no number");
}

bool config_read(const char *text, Words *words, Settings *settings, Error *error) {
    settings_init(settings);
    const char *flag = "";
    Buffer decoded = {0};
    bool ok = true;
    while (ok && *text) {
        buffer_clear(&decoded);
        text = decode_word(text, &decoded);
        ok = words_add(words, buffer_text(&decoded), error);
        const char *word = ok ? words->items[words->count - 1] : "";
        ok = ok && read_value(settings, flag, *word == '-' ? NULL : word, error);
        flag = *word == '-' ? word : flag;
    }
    buffer_destroy(&decoded);
    return (ok && read_value(settings, flag, NULL, error) && settings_check(settings, error)) ||
           fail_within(error, "its settings cannot be read");
}

typedef struct {
    char text[151];
} SettingText;

/* The word at `at`, after its flag if it is a flag's only value. */
static SettingText setting_at(const char *config, size_t at) {
    size_t start = at;
    while (start && config[start - 1] != ' ')
        start--;
    size_t end = at + strcspn(config + at, " ");
    if (config[start] != '-' && !memchr(config + start, '=', end - start))
        while (start && config[start] != '-')
            start--;
    SettingText setting;
    snprintf(setting.text, sizeof setting.text, "%.*s", (int)(end - start), config + start);
    return setting;
}

bool config_agree(const char *stored, const char *current, Error *error) {
    if (!strcmp(stored, current))
        return true;
    size_t at = 0;
    while (stored[at] == current[at])
        at++;
    if (!stored[at] && current[at] == ' ')
        fail(error, "it was played without \"%s\"", setting_at(current, at + 1).text);
    else if (stored[at] == ' ' && !current[at])
        fail(error, "it was played with \"%s\" too", setting_at(stored, at + 1).text);
    else
        fail(error, "it was played with \"%s\" where this match has \"%s\"",
             setting_at(stored, at).text, setting_at(current, at).text);
    return fail_within(error, "different settings");
}
