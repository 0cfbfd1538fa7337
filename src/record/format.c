#include "record/format.h"

#include "record/blanks.h"
#include "record/daedalus.h"

#include <ctype.h>
#include <string.h>

/* More than a title has: numbers in a row, and slashes or piece letters in one word. */
enum { TELLING_NUMBERS = 10, TELLING_SLASHES = 5, TELLING_LETTERS = 5 };

/* What follows may be cut off anywhere, but is no smiley. */
static bool shows_sgf(Source *source) {
    if (source_peek(source, 0) != '(')
        return false;
    size_t ahead = look_past_blanks(source, 1);
    if (source_peek(source, ahead) != ';')
        return source_peek(source, ahead) == EOF;
    int first = source_peek(source, look_past_blanks(source, ahead + 1));
    return first == EOF || isalpha(first);
}

static bool shows_daedalus(Source *source) {
    return source_shows(source, 0, DAEDALUS_BOARD_NAME) &&
           source_peek(source, look_past_blanks(source, strlen(DAEDALUS_BOARD_NAME))) == '{';
}

static bool shows_numbers(Source *source) {
    size_t ahead = 0;
    for (int count = 0; count < TELLING_NUMBERS; count++) {
        ahead += source_peek(source, ahead) == '-';
        if (!isdigit(source_peek(source, ahead)))
            return false;
        while (isdigit(source_peek(source, ahead)))
            ahead++;
        if (!ends_word(source, ahead))
            return false;
        ahead = look_past_blanks(source, ahead);
    }
    return true;
}

bool shows_board(Source *source) {
    int slashes = 0;
    int letters = 0;
    size_t foreign = 0;
    size_t length = 0;
    for (; !ends_word(source, length); length++) {
        int byte = source_peek(source, length);
        slashes += byte == '/';
        letters += isalpha(byte) != 0;
        foreign += !isdigit(byte) && !strchr("./ZRTzrt", byte);
    }
    if (slashes >= TELLING_SLASHES)
        return foreign <= length / 4;
    return slashes > 0 && !foreign && letters >= TELLING_LETTERS;
}

bool shows_fragment(Source *source) {
    static const char *const SIGNS[] = {";W[", ";B[", "FF[", "GM[", "{WHITE,", "{BLACK,"};
    for (size_t i = 0; i < sizeof SIGNS / sizeof *SIGNS; i++)
        if (source_shows(source, 0, SIGNS[i]))
            return true;
    return false;
}

Format format_shown(Source *source, bool starts_line, bool starts_word) {
    if (shows_sgf(source))
        return FORMAT_SGF;
    if (shows_daedalus(source))
        return FORMAT_DAEDALUS;
    if (starts_line && shows_numbers(source))
        return FORMAT_WALTZ;
    return starts_word && shows_board(source) ? FORMAT_OPENING : FORMAT_NONE;
}
