#include "front/web/web.h"
#include "programs/subcommand.h"
#include "record/reader.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const char HELP[] =
    "Usage: tzaar web [OPTION]... [FILE]\n"
    "Opens a board in your browser, to play, analyse and review games on. FILE is a\n"
    "game or a position to show, in any format that tzaar reads. Ctrl-C ends it.\n"
    "\n"
    "      --port N   serve on this port of 127.0.0.1, or on any if N is 0\n"
    "                 (default 7227, or the next that is free)\n"
    "      --no-open  only print the address, and open no browser\n"
    "  -h, --help     print this\n";

typedef struct {
    const char *path;
    int port;
    bool no_open;
} Settings;

static bool read_file(const char *path, Buffer *bytes, Error *error) {
    enum { MOST = MAX_WEB_FILE_MIB << 20 };
    FILE *file = names_standard_stream(path) ? stdin : fopen(path, "rb");
    if (!file)
        return fail(error, "%s: %s", path, strerror(errno));
    char block[BUFSIZ];
    while (bytes->length <= MOST && !feof(file) && !ferror(file) && !bytes->failed)
        buffer_append(bytes, block, fread(block, 1, sizeof block, file));
    bool read = !(ferror(file) || bytes->failed) || fail(error, "%s: %s", path, strerror(errno));
    if (file != stdin)
        fclose(file);
    return read && (bytes->length <= MOST ||
                    fail(error, "%s: the board opens at most %d MiB: split the file", path,
                         MAX_WEB_FILE_MIB));
}

/* One sound game will do, since the page lets the user choose. If there is none, the first fault is
 * the cause. */
static bool check_games(const char *path, const Buffer *bytes, Error *error) {
    RecordReader *reader = reader_open_bytes(path, buffer_text(bytes), bytes->length, error);
    if (!reader)
        return false;
    Record record = {0};
    fail(error, "%s: it holds no game", path);
    ReadStatus status = reader_next(reader, &record, error);
    for (Error later; status != READ_GAME && status != READ_END;)
        status = reader_next(reader, &record, &later);
    record_destroy(&record);
    reader_close(reader);
    return status == READ_GAME;
}

static bool run(const void *context, Error *error) {
    const Settings *settings = context;
    const char *path = settings->path;
    Buffer file = {0};
    WebSettings web = {settings->port, path ? &file : NULL, !settings->no_open};
    bool served = (!path || (read_file(path, &file, error) && check_games(path, &file, error))) &&
                  web_run(&web, error);
    buffer_destroy(&file);
    return served;
}

static bool take_words(void *context, int count, char **words, Error *error) {
    Settings *settings = context;
    settings->path = count ? words[0] : NULL;
    return count <= 1 || fail(error, "give one file at most");
}

int web_main(int argc, char **argv) {
    Settings settings = {.port = -1};
    const Flag flags[] = {{"port", .count = &settings.port, .least = 0, .most = UINT16_MAX},
                          {"no-open", .given = &settings.no_open},
                          {0}};
    return tool_run(&(Tool){HELP, flags, take_words, run}, &settings, argc, argv);
}
