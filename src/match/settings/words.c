#include "match/settings/words.h"

#include "base/buffer.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

bool words_add(Words *words, const char *word, Error *error) {
    char **items = realloc(words->items, ((size_t)words->count + 2) * sizeof *items);
    if (!items)
        return fail(error, "out of memory");
    words->items = items;
    items[words->count] = strdup(word);
    if (!items[words->count])
        return fail(error, "out of memory");
    items[++words->count] = NULL;
    return true;
}

static bool is_escape(const char *text, char quote) {
    return text[0] == '\\' && text[1] && quote != '\'' && (!quote || strchr("\"\\$`", text[1]));
}

static bool read_word(const char **cursor, Buffer *word, Error *error) {
    const char *text = *cursor;
    char quote = '\0';
    for (; *text && (quote || !strchr(BLANKS, *text)); text++) {
        if (is_escape(text, quote))
            buffer_add_char(word, *++text);
        else if (*text == quote)
            quote = '\0';
        else if (!quote && (*text == '"' || *text == '\''))
            quote = *text;
        else
            buffer_add_char(word, *text);
    }
    *cursor = text;
    if (quote)
        return fail(error, "a quote (%c) is not closed", quote);
    return !word->failed || fail(error, "out of memory");
}

bool words_split(Words *words, const char *text, Error *error) {
    Buffer word = {0};
    bool ok = true;
    for (text += strspn(text, BLANKS); ok && *text; text += strspn(text, BLANKS)) {
        buffer_clear(&word);
        ok = read_word(&text, &word, error) && words_add(words, buffer_text(&word), error);
    }
    buffer_destroy(&word);
    return ok;
}

void words_destroy(Words *words) {
    for (int index = 0; index < words->count; index++)
        free(words->items[index]);
    free(words->items);
    *words = (Words){0};
}

const char *value_of(const char *word, const char *key) {
    size_t length = strlen(key);
    return !strncmp(word, key, length) && word[length] == '=' ? word + length + 1 : NULL;
}
