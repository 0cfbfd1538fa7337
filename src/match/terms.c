#include "match/terms.h"

#include "base/random.h"
#include "match/seconds.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Digest openings_digest(const Openings *openings) {
    uint64_t sum = 0;
    for (size_t index = 0; index < openings->count; index++) {
        const Layout *layout = &openings->layouts[index];
        for (Point point = 0; point < POINTS; point++)
            sum = random_mix(sum + layout->stacks[point]);
        sum = random_mix(sum + (uint64_t)layout->phase * COLOURS + layout->mover);
    }
    Digest digest;
    snprintf(digest.text, sizeof digest.text, "%016" PRIx64, sum);
    return digest;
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
    if (engine->pace == PACE_FREE) {
        buffer_printf(out, " tc=inf timeout=%s", seconds_text(engine->timeout).text);
        return;
    }
    if (engine->pace == PACE_PER_TURN)
        buffer_printf(out, " st=%s", seconds_text(engine->time).text);
    else
        buffer_printf(out, " tc=%s+%s", seconds_text(engine->time).text,
                      seconds_text(engine->increment).text);
    buffer_printf(out, " timemargin=%" PRId64, engine->margin / MILLISECOND);
}

void terms_write(const Settings *settings, const char *digest, Buffer *out) {
    buffer_printf(out, "-seed %" PRIu64, settings->seed);
    if (digest)
        add_word(out, "-openings ", digest);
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

bool terms_read(const char *text, Words *words, Settings *settings, Error *error) {
    *settings = (Settings){0};
    Buffer word = {0};
    bool ok = true;
    while (ok && *text) {
        buffer_clear(&word);
        text = decode_word(text, &word);
        ok = words_add(words, buffer_text(&word), error);
    }
    buffer_destroy(&word);
    return (ok && settings_parse(settings, words->count, words->items, error)) ||
           fail_within(error, "its settings cannot be read");
}

/* The word at `at`, after its flag if it is a flag's only value. */
static Error setting_at(const char *terms, size_t at) {
    size_t start = at;
    while (start && terms[start - 1] != ' ')
        start--;
    size_t end = at + strcspn(terms + at, " ");
    if (terms[start] != '-' && !memchr(terms + start, '=', end - start))
        while (start && terms[start] != '-')
            start--;
    Error setting;
    fail(&setting, "%.*s", (int)(end - start < 150 ? end - start : 150), terms + start);
    return setting;
}

static bool compare(const char *stored, const char *current, Error *error) {
    size_t at = 0;
    while (stored[at] && stored[at] == current[at])
        at++;
    if (stored[at] == current[at])
        return true;
    if (!stored[at] && current[at] == ' ')
        return fail(error, "it was played without \"%s\"", setting_at(current, at + 1).text);
    if (stored[at] == ' ' && !current[at])
        return fail(error, "it was played with \"%s\" too", setting_at(stored, at + 1).text);
    return fail(error, "it was played with \"%s\" where this match has \"%s\"",
                setting_at(stored, at).text, setting_at(current, at).text);
}

bool terms_agree(const char *stored, const char *current, Error *error) {
    if (!strcmp(stored, current))
        return true;
    /* Another release may have spelled them otherwise. */
    Words words = {0};
    Settings settings;
    Buffer rewritten = {0};
    bool ok = terms_read(stored, &words, &settings, error);
    if (ok) {
        terms_write(&settings, settings.openings, &rewritten);
        ok = compare(buffer_text(&rewritten), current, error) ||
             fail_within(error, "different settings");
    }
    buffer_destroy(&rewritten);
    settings_destroy(&settings);
    words_destroy(&words);
    return ok;
}
