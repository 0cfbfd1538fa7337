#include "record/scan/signs.h"

#include "record/daedalus.h"
#include "record/scan/blanks.h"

#include <string.h>

/* More than a title has: numbers in a row, and slashes or piece letters in one word. */
enum { TELLING_NUMBERS = 10, TELLING_SLASHES = 5, TELLING_LETTERS = 5 };

static bool is_digit(int byte) {
    return byte >= '0' && byte <= '9';
}

static bool is_capital(int byte) {
    return byte >= 'A' && byte <= 'Z';
}

static bool is_letter(int byte) {
    return is_capital(byte & ~('a' - 'A'));
}

/* What follows may be cut off anywhere, but is no smiley. Some programs leave out the semicolon. */
bool shows_sgf(Source *source, size_t ahead) {
    if (source_peek(source, ahead) != '(')
        return false;
    ahead = look_past_blanks(source, ahead + 1);
    if (source_peek(source, ahead) != ';')
        return source_peek(source, ahead) == EOF || (is_capital(source_peek(source, ahead)) &&
                                                     is_capital(source_peek(source, ahead + 1)) &&
                                                     source_peek(source, ahead + 2) == '[');
    int first = source_peek(source, look_past_blanks(source, ahead + 1));
    return first == EOF || is_letter(first);
}

bool shows_daedalus(Source *source, size_t ahead) {
    return source_shows(source, ahead, DAEDALUS_BOARD_NAME) &&
           source_peek(source, look_past_blanks(source, ahead + strlen(DAEDALUS_BOARD_NAME))) ==
               '{';
}

bool shows_numbers(Source *source, size_t ahead) {
    for (int count = 0; count < TELLING_NUMBERS; count++) {
        ahead += source_peek(source, ahead) == '-';
        if (!is_digit(source_peek(source, ahead)))
            return false;
        while (is_digit(source_peek(source, ahead)))
            ahead++;
        if (!ends_word(source, ahead))
            return false;
        ahead = look_past_blanks(source, ahead);
    }
    return true;
}

static bool is_one_of(int byte, const char *bytes) {
    return byte > 0 && strchr(bytes, byte);
}

static bool shows_side_and_phase(Source *source, size_t ahead) {
    size_t side = look_past_blanks(source, ahead);
    size_t phase = look_past_blanks(source, side + 1);
    return is_one_of(source_peek(source, side), "wbWB") && phase > side + 1 &&
           !ends_line(source_peek(source, side + 1)) &&
           (source_shows(source, phase, "place") ||
            (is_one_of(source_peek(source, phase), "12") && ends_word(source, phase + 1)));
}

/* Loose on purpose: a mistyped position must be refused, not skipped as a title. */
bool shows_board(Source *source, size_t ahead) {
    int slashes = 0;
    int letters = 0;
    bool has_bracket = false;
    size_t foreign = 0;
    size_t length = 0;
    for (; !ends_word(source, ahead + length); length++) {
        int byte = source_peek(source, ahead + length);
        has_bracket |= byte == '[';
        slashes += byte == '/';
        letters += is_letter(byte);
        foreign += !is_digit(byte) && !strchr("./ZRTzrt", byte);
    }
    if (slashes >= TELLING_SLASHES)
        return foreign <= length / 4 ||
               (!has_bracket && shows_side_and_phase(source, ahead + length));
    return slashes > 0 && !foreign && letters >= TELLING_LETTERS;
}

/* However it is spaced and spelled: "w[c3", "Black [Z@", or Boardspace's "P0[". */
static bool shows_sgf_turn(Source *source, size_t ahead) {
    if (source_shows(source, ahead, "P0[") || source_shows(source, ahead, "P1["))
        return true;
    if (!is_one_of(source_peek(source, ahead), "wbWB"))
        return false;
    while (is_letter(source_peek(source, ahead)))
        ahead++;
    ahead = look_past_blanks(source, ahead);
    return source_peek(source, ahead) == '[' && is_letter(source_peek(source, ahead + 1)) &&
           is_one_of(source_peek(source, ahead + 2), "123456789@");
}

bool shows_fragment(Source *source, size_t ahead) {
    static const char *const SIGNS[] = {";W[", ";B[", "FF[", "GM[", "{WHITE,", "{BLACK,"};
    for (size_t i = 0; i < sizeof SIGNS / sizeof *SIGNS; i++)
        if (source_shows(source, ahead, SIGNS[i]))
            return true;
    return source_peek(source, ahead) == ';' &&
           shows_sgf_turn(source, look_past_blanks(source, ahead + 1));
}
