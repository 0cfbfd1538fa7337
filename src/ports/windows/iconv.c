/* As much of iconv as base/decoder.c needs, from the code pages of Windows to UTF-8. */
#include "ports/windows/posix.h"

#include <errno.h>
#include <stdbool.h>
#include <windows.h>

enum { UTF16LE = 1200, UTF16BE = 1201, ISO_8859 = 28590, LONGEST_CHARACTER = 4 };

static UINT number_after(const char *prefix, const char *name) {
    size_t length = strlen(prefix);
    return strncasecmp(name, prefix, length) == 0 ? (UINT)strtoul(name + length, NULL, 10) : 0;
}

/* 0 for an unknown name. Sets with a state, such as ISO-2022-JP, are not among these. */
static UINT code_page(const char *name) {
    static const struct {
        const char *name;
        UINT page;
    } NAMED[] = {{"UTF-16LE", UTF16LE}, {"UTF-16BE", UTF16BE}, {"UTF-16", UTF16LE},
                 {"GBK", 936},          {"GB18030", 54936},    {"Big5", 950},
                 {"EUC-JP", 20932},     {"KOI8-R", 20866},     {"KOI8-U", 21866}};
    for (size_t i = 0; i < sizeof NAMED / sizeof *NAMED; i++)
        if (strcasecmp(name, NAMED[i].name) == 0)
            return NAMED[i].page;
    UINT part = number_after("ISO-8859-", name);
    UINT page = part ? ISO_8859 + part : number_after("WINDOWS-", name) + number_after("CP", name);
    return page > CP_THREAD_ACP && IsValidCodePage(page) ? page : 0;
}

iconv_t iconv_open(const char *to, const char *from) {
    (void)to;
    UINT page = code_page(from);
    UINT *decoder = page ? malloc(sizeof page) : NULL;
    if (!decoder)
        return (iconv_t)-1; /* NOLINT(performance-no-int-to-ptr): as POSIX has it */
    *decoder = page;
    return decoder;
}

int iconv_close(iconv_t decoder) {
    free(decoder);
    return 0;
}

/* Returns the count of UTF-16 units, or 0 if the bytes are not one character. */
static int to_utf16(UINT page, const char *bytes, int count, wchar_t wide[2]) {
    if (page != UTF16LE && page != UTF16BE) {
        int units = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, count, wide, 2);
        /* Windows fills the gaps of a code page with control characters. */
        return units && (wide[0] < 0x80 || wide[0] >= 0xa0) ? units : 0;
    }
    for (int i = 0; i + 1 < count; i += 2)
        wide[i / 2] = MAKEWORD(bytes[i + (page == UTF16BE)], bytes[i + (page == UTF16LE)]);
    return count % 2 ? 0 : count / 2;
}

/* Returns 0 or an errno value. */
static int convert_character(UINT page, char **bytes, size_t *count, char **out, size_t *room) {
    CPINFO facts = {.MaxCharSize = LONGEST_CHARACTER};
    if (page != UTF16LE && page != UTF16BE)
        GetCPInfo(page, &facts);
    if (*room < 2 * (size_t)LONGEST_CHARACTER)
        return E2BIG;
    for (size_t length = 1; length <= facts.MaxCharSize; length++) {
        if (length > *count)
            return EINVAL;
        wchar_t wide[2];
        int units = to_utf16(page, *bytes, (int)length, wide);
        int written = units ? WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, units, *out,
                                                  (int)*room, NULL, NULL)
                            : 0;
        if (written) {
            *bytes += length, *count -= length;
            *out += written, *room -= (size_t)written;
            return 0;
        }
    }
    return EILSEQ;
}

size_t iconv(iconv_t decoder, char **bytes, size_t *count, char **out, size_t *room) {
    int failure = 0;
    while (*count && !failure)
        failure = convert_character(*(UINT *)decoder, bytes, count, out, room);
    errno = failure;
    return failure ? (size_t)-1 : 0;
}
