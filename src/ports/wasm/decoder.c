/* In place of base/decoder.c. The host knows more characters than wasi-libc's iconv, whose tables
 * would also swell the download. */
#include "base/decoder.h"

#include "ports/wasm/posix.h"

#include <string.h>

IMPORT(open_decoder) void *host_open_decoder(const char *set);
IMPORT(close_decoder) void host_close_decoder(void *converter);
IMPORT(decode) size_t host_decode(void *converter, const char *bytes, size_t count, char *out);

bool decoder_open(Decoder *decoder, const char *set) {
    *decoder = (Decoder){.converter = host_open_decoder(set), .unit = 1};
    return decoder->converter;
}

void decoder_close(Decoder *decoder) {
    host_close_decoder(decoder->converter);
    decoder->converter = NULL;
}

size_t decoder_add(Decoder *decoder, const char *bytes, size_t count, Buffer *out) {
    enum { PIECE = 1024 };
    for (size_t done = 0; done < count; done += PIECE) {
        char text[4 * PIECE]; /* a byte gives three at most, and the host holds back few */
        size_t piece = count - done < PIECE ? count - done : PIECE;
        size_t length = host_decode(decoder->converter, bytes + done, piece, text);
        decoder->damaged |= memmem(text, length, "\xef\xbf\xbd", 3) != NULL;
        buffer_append(out, text, length);
    }
    return count;
}
