#include "match/records/config.h"

#include "base/number.h"
#include "base/percent.h"
#include "base/random.h"
#include "base/text.h"
#include "rules/game.h"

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
    percent_encode(value, PERCENT_ASCII_WORD, out);
}

static void add_clock(Buffer *out, const TimeControl *clock) {
    SecondsText time = seconds_text(clock->time);
    if (clock->kind == CLOCK_NONE)
        buffer_add(out, " tc=inf");
    else if (clock->kind == CLOCK_PER_TURN)
        buffer_printf(out, " st=%s", time.text);
    else if (clock->turns)
        buffer_printf(out, " tc=%d/%s+%s", clock->turns, time.text,
                      seconds_text(clock->increment).text);
    else
        buffer_printf(out, " tc=%s+%s", time.text, seconds_text(clock->increment).text);
}

void config_write_command(const EngineSettings *engine, bool with_clock, Buffer *out) {
    add_word(out, "cmd=", engine->command);
    add_word(out, "tcp=", engine->address);
    add_word(out, "dir=", engine->directory);
    for (int index = 0; index < engine->arguments.count; index++)
        add_word(out, "arg=", engine->arguments.items[index]);
    for (int index = 0; index < engine->options.count; index++)
        add_word(out, "option.", engine->options.items[index]);
    if (with_clock)
        add_clock(out, &engine->clock);
}

static void add_engine(Buffer *out, const EngineSettings *engine) {
    buffer_add(out, " -engine");
    add_word(out, "name=", engine->name);
    config_write_command(engine, true, out);
    if (engine->clock.kind == CLOCK_NONE)
        buffer_printf(out, " timeout=%s", seconds_text(engine->timeout).text);
    else
        buffer_printf(out, " timemargin=%" PRId64, engine->margin / MILLISECOND);
    if (engine->restart)
        buffer_add(out, " restart=on");
}

static void add_starts(Buffer *out, const Settings *settings, const Openings *openings) {
    buffer_printf(out, "-seed %" PRIu64, settings->seed);
    if (openings->count)
        buffer_printf(out, " -openings %016" PRIx64, openings_digest(openings));
    else
        buffer_printf(out, " -start %s",
                      settings->balanced ? "balanced" : start_name(settings->start));
    if (settings->balanced)
        buffer_add(out, " book=2");
    if (settings->shuffled)
        buffer_add(out, " order=random");
    if (settings->first_opening > 1)
        buffer_printf(out, " start=%d", settings->first_opening);
    buffer_printf(out, " -plies %d", settings->plies);
}

void config_write(const Settings *settings, const Openings *openings, Buffer *out) {
    add_starts(out, settings, openings);
    buffer_printf(out, " -tournament %s", settings->gauntlet ? "gauntlet" : "roundrobin");
    for (int engine = 0; engine < settings->engine_count; engine++)
        add_engine(out, &settings->engines[engine]);
    const Sprt *sprt = &settings->sprt;
    if (settings->has_sprt)
        buffer_printf(out, " -sprt elo0=%.15g elo1=%.15g alpha=%.15g beta=%.15g%s", sprt->elo0,
                      sprt->elo1, sprt->alpha, sprt->beta,
                      sprt->normalized ? " model=normalized" : "");
    const Adjudication *rules = &settings->adjudication;
    if (rules->turns)
        buffer_printf(out, " -resign movecount=%d score=%d twosided=%s", rules->turns, rules->score,
                      rules->two_sided ? "true" : "false");
    if (rules->proof_nodes)
        buffer_printf(out, " -solve %d", rules->proof_nodes);
}

static const char *decode_word(const char *text, Buffer *word) {
    size_t length = strcspn(text, " ");
    Buffer coded = {0};
    buffer_append(&coded, text, length);
    percent_decode(buffer_text(&coded), word);
    buffer_destroy(&coded);
    return text + length + strspn(text + length, " ");
}

/* `value` is null at the flag's end. */
static bool read_value(Settings *settings, const char *flag, const char *value, Error *error) {
    if (!strcmp(flag, "-engine"))
        return settings_read_engine(settings, value, error);
    if (!strcmp(flag, "-sprt"))
        return settings_read_sprt(settings, value, error);
    if (value && !strcmp(flag, "-tournament"))
        return settings_read_tournament(settings, value, error);
    if (value && !strcmp(flag, "-plies"))
        return parse_count(value, 0, MAX_TURNS, &settings->plies, error);
    return !value || strcmp(flag, "-seed") != 0 || parse_unsigned(value, &settings->seed) ||
           fail(error, "its seed is no number");
}

bool config_read(const char *text, Words *words, Settings *settings, Error *error) {
    settings_init(settings);
    bool edited = !text_is_ascii(text, strlen(text));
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
           fail_within(error, "its settings cannot be read%s",
                       edited ? ", as an editor has put characters beyond ASCII into MS[]" : "");
}

typedef struct {
    char text[151];
} SettingText;

/* The word at `at`, after its flag if it is a flag's only value, and with the name if it is
 * -engine. */
static SettingText setting_at(const char *config, size_t at) {
    size_t start = at;
    while (start && config[start - 1] != ' ')
        start--;
    size_t end = at + strcspn(config + at, " ");
    if (config[start] != '-' && !memchr(config + start, '=', end - start))
        while (start && config[start] != '-')
            start--;
    if (!strncmp(config + start, "-engine ", strlen("-engine ")) && config[end])
        end += 1 + strcspn(config + end + 1, " ");
    SettingText setting;
    snprintf(setting.text, sizeof setting.text, "%.*s", (int)(end - start), config + start);
    return setting;
}

static bool agree(const char *stored, const char *current, Error *error) {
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

/* From `text` to where `end` next stands, or else to the config's end. */
static ConfigPart part_until(const char *text, const char *end) {
    const char *found = *text ? strstr(text + 1, end) : NULL;
    return (ConfigPart){text, found ? (size_t)(found - text) : strlen(text)};
}

bool config_has_first_book(const char *config) {
    return strstr(config, " -start balanced -");
}

ConfigPart config_starts(const char *config) {
    return part_until(config, " -tournament ");
}

ConfigPart config_engine(const char *config, int engine) {
    for (; engine >= 0; engine--)
        config += part_until(config, " -engine ").length;
    return part_until(config, " -");
}

bool config_has_engine(const char *config, const EngineSettings *engine) {
    Buffer flag = {0};
    add_engine(&flag, engine);
    bool found = false;
    ConfigPart stored;
    for (int index = 0; !found && (stored = config_engine(config, index)).length; index++)
        found =
            stored.length == flag.length && !memcmp(stored.text, buffer_text(&flag), flag.length);
    buffer_destroy(&flag);
    return found;
}

static int count_engines(const char *config) {
    int count = 0;
    for (; (config = strstr(config, " -engine ")); config++)
        count++;
    return count;
}

/* Whether the config has " -engine name=NAME " too. */
static bool has_name_of(const char *config, ConfigPart engine) {
    size_t length = strlen(" -engine ") + strcspn(engine.text + strlen(" -engine "), " ") + 1;
    return memmem(config, strlen(config), engine.text, length);
}

/* The engines that have joined since are left out, and the rest must be the same. A gauntlet's
 * first engine cannot be one of those. */
bool config_covers(const char *current, const char *stored, Error *error) {
    char *rest = strdup(current);
    if (!rest)
        return fail(error, "out of memory");
    int first = strstr(current, " -tournament gauntlet") ? 1 : 0;
    int joined = count_engines(current) - count_engines(stored);
    for (int index = count_engines(current) - 1; joined > 0 && index >= first; index--) {
        ConfigPart engine = config_engine(rest, index);
        if (has_name_of(stored, engine))
            continue;
        const char *after = engine.text + engine.length;
        memmove(rest + (engine.text - rest), after, strlen(after) + 1);
        joined--;
    }
    bool ok = agree(stored, rest, error);
    free(rest);
    return ok;
}
