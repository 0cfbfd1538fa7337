#include "record/scan/source.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK = 8192, UTF16_UNIT = 2 };

static void drop_front(Buffer *buffer, size_t count) {
    buffer->length -= count;
    if (count)
        memmove(buffer->data, buffer->data + count, buffer->length + 1);
}

static void read_block(Source *source, Buffer *out) {
    char block[BLOCK];
    ssize_t count = (ssize_t)(source->byte_count < BLOCK ? source->byte_count : BLOCK);
    if (source->descriptor >= 0) {
        while ((count = read(source->descriptor, block, BLOCK)) < 0 && errno == EINTR)
            continue;
        source->failure = count < 0 ? errno : 0;
        buffer_append(out, block, count < 0 ? 0 : (size_t)count);
    } else if (count) {
        buffer_append(out, source->bytes, (size_t)count);
        source->bytes += count;
        source->byte_count -= (size_t)count;
    }
    source->ended = count <= 0;
}

static void decode_utf16(Source *source) {
    Buffer *raw = &source->undecoded;
    for (;;) {
        drop_front(raw, decoder_add(source->utf16, buffer_text(raw), raw->length, &source->window));
        if (errno != EILSEQ || raw->length < UTF16_UNIT)
            return;
        buffer_add(&source->window, REPLACEMENT_CHARACTER);
        drop_front(raw, UTF16_UNIT);
    }
}

bool source_fill(Source *source, size_t ahead) {
    while (!source->ended && !source->failure && ahead < SOURCE_SIGHT &&
           source->next + ahead >= source->window.length) {
        size_t used = source->mark_line ? source->mark : source->next;
        drop_front(&source->window, used);
        source->dropped += used;
        source->next -= used;
        source->mark = 0;
        read_block(source, source->utf16 ? &source->undecoded : &source->window);
        if (source->utf16)
            decode_utf16(source);
        if (source->window.failed || source->undecoded.failed)
            source->failure = ENOMEM;
    }
    return source->next + ahead < source->window.length;
}

/* UTF-16 starts with a byte order mark, or else with an ASCII character, half of which is zero. */
void source_start(Source *source) {
    source->line = 1;
    source->has_bom = source_shows(source, 0, "\xef\xbb\xbf");
    int first = source_peek(source, 0);
    int second = source_peek(source, 1);
    bool little = (first == 0xff && second == 0xfe) || (first > 0 && second == 0);
    if (!little && !(first == 0xfe && second == 0xff) && !(first == 0 && second > 0))
        return;
    source->utf16 = decoder_open(little ? "UTF-16LE" : "UTF-16BE");
    if (!source->utf16)
        source->failure = EILSEQ;
    source->undecoded = source->window;
    source->window = (Buffer){0};
    decode_utf16(source);
}

void source_destroy(Source *source) {
    if (source->descriptor >= 0)
        close(source->descriptor);
    decoder_close(source->utf16);
    buffer_destroy(&source->undecoded);
    buffer_destroy(&source->window);
}

bool source_shows(Source *source, size_t ahead, const char *text) {
    for (; *text; text++, ahead++)
        if (source_peek(source, ahead) != (unsigned char)*text)
            return false;
    return true;
}

void source_mark(Source *source) {
    source->mark = source->next;
    source->mark_line = source->line;
}

void source_rewind(Source *source) {
    source->next = source->mark;
    source->line = source->mark_line;
}
