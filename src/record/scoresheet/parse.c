#include "record/scoresheet/scoresheet.h"

#include "base/text.h"
#include "record/builder.h"
#include "record/scoresheet/words.h"
#include "rules/start.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The arguments of "%.*s" that quote a word in an error. */
#define QUOTED(word) (int)((word).length < 24 ? (word).length : 24), (word).text

typedef struct {
    Builder builder;
    bool has_colour; /* named for the next action or resignation */
    Colour colour;
    bool has_result;
} Sheet;

static bool starts_like_action(const SheetWord *word) {
    const char *text = word->plain.text;
    return text[0] && strchr("abcdefghizrtABCDEFGHIZRT", text[0]) &&
           (isdigit((unsigned char)text[1]) || text[1] == '@');
}

static SheetLine classify(const char *text) {
    SheetLine line = {0};
    bool is_remark = *text == '{';
    int counts[WORD_OTHER + 1] = {0};
    int plausible = 0;
    bool numbered = false;
    bool mistyped = false;
    for (SheetWord word; (word = sheet_next_word(&text)).kind != WORD_END; counts[word.kind]++) {
        bool leads = !counts[WORD_OTHER] && !counts[WORD_ACTION];
        if (word.kind == WORD_NUMBER && leads && !counts[WORD_NUMBER]) {
            line.number = (int)strtol(word.plain.text, NULL, 10);
            numbered = strpbrk(word.plain.text, ".)");
        }
        mistyped |= word.kind == WORD_OTHER && leads &&
                    (starts_like_action(&word) || (numbered && isalpha((unsigned char)*word.text)));
        plausible += word.kind == WORD_ACTION && starts_like_action(&word);
        line.places |= word.kind == WORD_ACTION && word.plain.text[1] == '@';
    }
    line.opens = plausible && counts[WORD_ACTION] + numbered > counts[WORD_OTHER];
    line.continues =
        plausible || mistyped || is_remark ||
        (!counts[WORD_OTHER] && counts[WORD_ACTION] + counts[WORD_RESIGN] + counts[WORD_RESULT]);
    return line;
}

static Buffer decoded(const char *bytes, size_t count) {
    Buffer raw = {0};
    buffer_append(&raw, bytes, count);
    Buffer text = {.failed = raw.failed};
    text_add_lines(&text, buffer_text(&raw));
    buffer_destroy(&raw);
    return text;
}

SheetLine scoresheet_classify(const char *line, size_t length) {
    Buffer text = decoded(line, length);
    SheetLine content = classify(buffer_text(&text));
    buffer_destroy(&text);
    return content;
}

static bool note(Sheet *sheet, const char *text, size_t length, Error *error) {
    for (; length && *text == ' '; length--)
        text++;
    while (length && text[length - 1] == ' ')
        length--;
    Buffer comment = {0};
    buffer_append(&comment, text, length);
    if (length)
        node_add(sheet->builder.branch.node,
                 (NodeProperty){.name = "C", .value = buffer_text(&comment)});
    bool noted = !comment.failed || fail(error, "out of memory");
    buffer_destroy(&comment);
    return noted;
}

/* The rules say where a turn ends, so commas and line ends need not. */
static bool play(Sheet *sheet, const SheetWord *word, Error *error) {
    Builder *builder = &sheet->builder;
    const Position *position = &builder->position;
    const Turn last = builder->branch.node->turn;
    Turn turn;
    if (!turn_parse(word->plain.text, &turn, error))
        return false;
    /* As `play` does, after the opening or a winning first action. */
    if (turn.first == PASS && position->phase == PHASE_FIRST && last.first != NO_ACTION &&
        last.second == NO_ACTION && !sheet->has_colour)
        return true;
    if (!builder_check_mover(builder, sheet->has_colour ? sheet->colour : position->mover, error))
        return false;
    sheet->has_colour = false;
    Point from = action_from(turn.first);
    if (position->phase == PHASE_SECOND && from < POINTS &&
        set_has(position->by_colour[opponent(position->mover)], from))
        return fail(error, "%s is %s's, and %s still has a second action: write pass for none",
                    point_text(from).text, colour_name(opponent(position->mover)),
                    colour_name(position->mover));
    return builder_play(builder, turn, error);
}

/* After a resignation, a result that agrees with it says nothing new. */
static bool note_result(Sheet *sheet, const char *text, Error *error) {
    if (sheet->has_result)
        return fail(error, "the result is given twice");
    sheet->has_result = true;
    Record *record = sheet->builder.record;
    const char *noted = record_get(record, "RE");
    Result old;
    Result new;
    if (!noted)
        record_set(record, "RE", text);
    return !noted ||
           (result_parse(noted, &old) && result_parse(text, &new) && old.winner == new.winner) ||
           fail(error, "the result is already %s", noted);
}

static bool read_word(Sheet *sheet, const SheetWord *word, Error *error) {
    Builder *builder = &sheet->builder;
    Colour loser = sheet->has_colour ? sheet->colour : builder->position.mover;
    switch (word->kind) {
    case WORD_COLOUR:
        sheet->has_colour = colour_parse(word->plain.text, &sheet->colour);
        return true;
    case WORD_ACTION:
        return play(sheet, word, error);
    case WORD_MARK:
    case WORD_COMMENT:
        return note(sheet, word->text, word->length, error);
    case WORD_RESIGN:
        return builder_end(builder, (Result){opponent(loser), REASON_RESIGN}, error);
    case WORD_RESULT:
        return note_result(sheet, word->plain.text, error);
    case WORD_UNCLOSED:
        return fail(error, "this comment is never closed");
    case WORD_OTHER:
        return fail(error,
                    "expected an action such as c3-d4, Z@c3 or pass; a remark goes in {braces}");
    default:
        return true;
    }
}

/* A line of prose among the turns is a comment on the last one. */
static bool read_line(Sheet *sheet, const char **text, Error *error) {
    const char *line = *text + strspn(*text, " ");
    bool has_turns = *line == '#' || classify(line).continues;
    int words = 0;
    for (SheetWord word; (word = sheet_next_word(text)).kind != WORD_END; words++)
        if (has_turns && !read_word(sheet, &word, error))
            return fail_within(error, "turn %d: %.*s", sheet->builder.branch.turns + 1,
                               QUOTED(word));
    return has_turns || !words || note(sheet, line, (size_t)(*text - line), error);
}

/* A first word with slashes and without an action is a board, and two more words go with it. */
static bool take_position(const char **text, Buffer *position) {
    size_t length = strcspn(*text, " \n");
    if (strcspn(*text, "/") >= length || strcspn(*text, "-x@") < length)
        return false;
    bool in_word = true;
    for (int words = 0; words < POSITION_WORDS && !strchr("#\n", **text);) {
        char plain[PLAIN_BYTES];
        notation_take_plain(text, plain);
        buffer_add(position, plain);
        words += in_word && plain[0] == ' ';
        in_word = plain[0] != ' ';
    }
    return true;
}

static bool read_turns(const char *text, const Position *start, Record *record, Error *error) {
    Sheet sheet = {0};
    if (!builder_start(&sheet.builder, record, start, error))
        return false;
    bool read = true;
    for (; read && *text; text += *text == '\n')
        read = read_line(&sheet, &text, error);
    return builder_finish(&sheet.builder, read ? error : NULL) && read;
}

/* The turns failed from the fixed start. They may be meant for its mirror image, but may as well be
 * mistyped, so we only say so. */
static bool blame_start(const char *text, int sound_turns, Error *error) {
    static const char MIRRORED[] =
        "tTTTT/trRRRt/trzZZrt/trztTzrt/TRZTtzrt/TRZtTZRT/TRzzZRT/TrrrRT/ttttT w 1";
    Position start;
    position_parse(MIRRORED, &start, NULL);
    Record record = {0};
    bool fits = read_turns(text, &start, &record, NULL) || record.game.step_count > sound_turns + 1;
    record_destroy(&record);
    Error cause = error ? *error : (Error){""};
    if (!fits)
        return fail_within(error, "from the fixed start, as no position is given");
    return fail(error,
                "%.200s; the turns fit the mirror image of the fixed start, which AbstractPlay "
                "uses, so put this line above them: %s",
                cause.text, MIRRORED);
}

static bool read_sheet(const char *text, Record *record, Error *error) {
    Buffer written = {0};
    bool has_start = take_position(&text, &written);
    Position start;
    position_start(&start, !has_start && classify(text).places ? START_TOURNAMENT : START_FIXED, 0);
    bool read = (!has_start || position_parse(buffer_text(&written), &start, error)) &&
                read_turns(text, &start, record, error);
    buffer_destroy(&written);
    return read || (!has_start && start.phase != PHASE_PLACE &&
                    blame_start(text, record->game.step_count, error));
}

bool scoresheet_parse(const char *text, Record *record, Error *error) {
    record_destroy(record);
    Buffer lines = decoded(text, strlen(text));
    bool parsed = lines.failed ? fail(error, "out of memory")
                               : read_sheet(buffer_text(&lines), record, error);
    buffer_destroy(&lines);
    return parsed;
}
