#include "base/decoder.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

/* Windows saves larger sets under these names. Its Shift_JIS also keeps the backslash. */
static const char *as_saved(const char *set) {
    static const char *const SUPERSETS[][2] = {
        {"Shift_JIS", "CP932"}, {"Shift-JIS", "CP932"},      {"SJIS", "CP932"},
        {"MS_Kanji", "CP932"},  {"GB2312", "GBK"},           {"EUC-CN", "GBK"},
        {"EUC-KR", "CP949"},    {"KS_C_5601-1987", "CP949"}, {"ISO-8859-9", "CP1254"},
        {"TIS-620", "CP874"}};
    for (size_t i = 0; i < sizeof SUPERSETS / sizeof *SUPERSETS; i++)
        if (strcasecmp(set, SUPERSETS[i][0]) == 0)
            return SUPERSETS[i][1];
    return set;
}

bool decoder_open(Decoder *decoder, const char *set) {
    /* After a slash, iconv would take orders from the name. */
    iconv_t opened = strchr(set, '/') ? NULL : iconv_open("UTF-8", as_saved(set));
    *decoder = (Decoder){.converter = (intptr_t)opened == -1 ? NULL : opened,
                         .unit = strncmp(set, "UTF-16", strlen("UTF-16")) == 0 ? 2 : 1};
    return decoder->converter;
}

void decoder_close(Decoder *decoder) {
    if (decoder->converter)
        iconv_close(decoder->converter);
    decoder->converter = NULL;
}

size_t decoder_add(Decoder *decoder, const char *bytes, size_t count, Buffer *out) {
    char *next = (char *)bytes;
    for (int cause = 0; count >= decoder->unit && cause != EINVAL;) {
        char decoded[256];
        char *end = decoded;
        size_t room = sizeof decoded;
        cause = !decoder->converter                                                   ? EILSEQ
                : iconv(decoder->converter, &next, &count, &end, &room) == (size_t)-1 ? errno
                                                                                      : 0;
        buffer_append(out, decoded, (size_t)(end - decoded));
        if (cause == EILSEQ) {
            buffer_add(out, REPLACEMENT_CHARACTER);
            decoder->damaged = true;
            size_t skipped = count < decoder->unit ? count : decoder->unit;
            next += skipped;
            count -= skipped;
        }
    }
    return (size_t)(next - bytes);
}
