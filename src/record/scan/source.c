#include "record/scan/source.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK = 8192 };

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

/* Up to the next byte that may end a game. */
static void read_outer(Source *source) {
    int byte = 0;
    for (int i = 0; i < BLOCK && byte != ')' && (byte = source_take(source->outer)) != EOF; i++)
        buffer_add_char(&source->undecoded, (char)byte);
    source->ended = byte == EOF;
}

static void decode(Source *source) {
    Buffer *raw = &source->undecoded;
    if (raw->length)
        drop_front(raw,
                   decoder_add(&source->decoder, buffer_text(raw), raw->length, &source->window));
}

bool source_fill(Source *source, size_t ahead) {
    while (!source->ended && !source->failure && ahead < SOURCE_SIGHT &&
           source->next + ahead >= source->window.length) {
        size_t used = source->mark_line ? source->mark : source->next;
        drop_front(&source->window, used);
        source->dropped += used;
        source->next -= used;
        source->mark = 0;
        if (source->outer)
            read_outer(source);
        else
            read_block(source, source->decoder.converter ? &source->undecoded : &source->window);
        decode(source);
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
    if (!decoder_open(&source->decoder, little ? "UTF-16LE" : "UTF-16BE"))
        source->failure = EILSEQ;
    source->undecoded = source->window;
    source->window = (Buffer){0};
    decode(source);
}

bool source_within(Source *source, Source *outer, const char *set) {
    *source = (Source){.descriptor = -1, .outer = outer};
    return decoder_open(&source->decoder, set);
}

void source_destroy(Source *source) {
    if (source->descriptor > STDIN_FILENO)
        close(source->descriptor);
    decoder_close(&source->decoder);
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
