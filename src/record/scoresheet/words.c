#include "record/scoresheet/words.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define SEPARATORS " ,;|/=\"*"
#define JOINERS "-xX>:"

enum { SIGHT = 64 };

static bool is_letter(char character) {
    return (character | ('a' - 'A')) >= 'a' && (character | ('a' - 'A')) <= 'z';
}

/* The length of a letter with its digits, or 0. */
static size_t point_length(const char *text) {
    size_t digits = is_letter(text[0]) ? strspn(text + 1, DIGITS) : 0;
    return digits && digits <= 2 ? 1 + digits : 0;
}

/* "c3-d4", "c3 x d4", "c3d4", "Z@c3" or AbstractPlay's "c3Z". Returns its length, or 0. */
static size_t read_action(const char *text, ShortText *plain) {
    if (point_length(text) == 2 && strspn(text + 2, "ZRTzrt") == 1 &&
        !isalnum((unsigned char)text[3])) {
        *plain = (ShortText){{text[2], '@', text[0], text[1]}};
        return 3;
    }
    size_t first = point_length(text) ? point_length(text) : is_letter(text[0]);
    size_t gap = first + strspn(text + first, " ");
    size_t joiner = first == 1 ? text[gap] == '@' : strspn(text + gap, JOINERS);
    size_t next = gap + joiner + strspn(text + gap + joiner, " ");
    size_t second = point_length(text + next);
    if (!first || !second || (!joiner && (first == 1 || gap > first)) ||
        isalnum((unsigned char)text[next + second]))
        return 0;
    *plain = (ShortText){{0}};
    memcpy(plain->text, text, first);
    plain->text[first] = first == 1 ? '@' : '-';
    memcpy(plain->text + first + 1, text + next, second);
    return next + second;
}

static SheetWordKind kind_of(const char *word) {
    Colour colour;
    Result result;
    if (strcasecmp(word, "pass") == 0)
        return WORD_ACTION;
    if (strcasecmp(word, "resign") == 0 || strcasecmp(word, "resigns") == 0 ||
        strcasecmp(word, "resigned") == 0)
        return WORD_RESIGN;
    if (result_parse(word, &result))
        return WORD_RESULT;
    return colour_parse(word, &colour) ? WORD_COLOUR : WORD_OTHER;
}

/* Of ASCII text. Returns the length. */
static size_t read_word(const char *text, SheetWord *word) {
    size_t length = read_action(text, &word->plain);
    word->kind = WORD_ACTION;
    if (length)
        return length;
    size_t marks = strspn(text, "!?");
    size_t digits = strspn(text, DIGITS);
    size_t stops = strspn(text + digits, ".):");
    length = marks ? marks : strcspn(text, SEPARATORS "\n#{(.:!?");
    bool is_number = digits && digits <= 3 && (stops || length == digits);
    length = is_number ? digits + stops : length + !length;
    memcpy(word->plain.text, text, length < sizeof word->plain ? length : sizeof word->plain - 1);
    word->kind = marks ? WORD_MARK : is_number ? WORD_NUMBER : kind_of(word->plain.text);
    return length;
}

static const char *skip_separators(const char *text) {
    for (;;) {
        const char *next = text;
        char plain[PLAIN_BYTES];
        notation_take_plain(&next, plain);
        if (!*text || !strchr(SEPARATORS ".:-+", plain[0]))
            return text;
        text = next;
    }
}

static SheetWord take_comment(const char **text) {
    const char *start = *text + 1;
    size_t length = strcspn(start, **text == '#' ? "\n" : **text == '{' ? "}" : ")\n");
    bool closed = start[length] == '}' || start[length] == ')';
    if (!closed && **text != '#') {
        SheetWord rest = {WORD_UNCLOSED, *text, strcspn(*text, "\n"), {{0}}};
        *text += rest.length;
        return rest;
    }
    *text = start + length + closed;
    return (SheetWord){WORD_COMMENT, start, length, {{0}}};
}

SheetWord sheet_next_word(const char **text) {
    *text = skip_separators(*text);
    SheetWord word = {.text = *text};
    if (!**text || **text == '\n')
        return word;
    if (strchr("#{(", **text))
        return take_comment(text);

    char plain[SIGHT + PLAIN_BYTES] = "";
    const char *next = *text;
    for (size_t length = 0; *next && length < SIGHT;)
        length += notation_take_plain(&next, plain + length);
    size_t length = read_word(plain, &word);
    for (size_t taken = 0; taken < length;)
        taken += notation_take_plain(text, plain);
    word.length = (size_t)(*text - word.text);
    return word;
}
