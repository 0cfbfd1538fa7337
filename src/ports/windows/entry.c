/* The way into tzaar.exe, and the console's streams. Windows cannot wait for a pipe or a console
 * without reading it, so a thread reads. */
#include "base/queue.h"
#include "base/status.h"
#include "base/thread.h"
#include "ports/streams.h"

#include <windows.h>

enum { PIECE = 4096, MOST_UNREAD = 1 << 20, END_OF_FILE_KEY = 26 /* Ctrl-Z */ };

const Micros listening_interval = MILLISECOND;

/* Windows leaves *.sgf for the program to expand. */
int _dowildcard = -1; /* NOLINT: mingw-w64's name */

static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Queue bytes;
    bool started, ended;
} input = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

static UINT consoles_code_page;

static int narrow(const wchar_t *wide, int count, char *bytes, int room) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, count, bytes, room, NULL, NULL);
}

/* Returns the count of bytes, or 0 at the end. A console gives all languages only as UTF-16. */
static int read_piece(char bytes[PIECE]) {
    if (!isatty(STDIN_FILENO))
        return read(STDIN_FILENO, bytes, PIECE);
    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    wchar_t typed[PIECE / 4];
    DWORD count = 0;
    DWORD more = 0;
    if (!ReadConsoleW(console, typed, PIECE / 4 - 1, &count, NULL) || !count ||
        typed[0] == END_OF_FILE_KEY)
        return 0;
    if (IS_HIGH_SURROGATE(typed[count - 1]))
        ReadConsoleW(console, typed + count, 1, &more, NULL);
    return narrow(typed, (int)(count + more), bytes, PIECE);
}

static void *read_to_the_end(void *unused) {
    for (bool ended = false; !ended;) {
        char bytes[PIECE];
        int count = read_piece(bytes);
        pthread_mutex_lock(&input.lock);
        buffer_append(&input.bytes.buffer, bytes, count > 0 ? (size_t)count : 0);
        ended = input.ended = count <= 0 || input.bytes.buffer.failed;
        pthread_cond_broadcast(&input.changed);
        while (queue_length(&input.bytes) >= MOST_UNREAD)
            pthread_cond_wait(&input.changed, &input.lock);
        pthread_mutex_unlock(&input.lock);
    }
    return unused;
}

void streams_pause(bool needs_input) {
    pthread_t reader;
    if (!input.started && thread_start(&reader, read_to_the_end, NULL) != 0) {
        streams_warn("tzaar: cannot start a thread to read commands");
        exit(STATUS_FAILED);
    }
    input.started = true;
    pthread_mutex_lock(&input.lock);
    while (needs_input && !input.ended && !queue_length(&input.bytes))
        pthread_cond_wait(&input.changed, &input.lock);
    pthread_mutex_unlock(&input.lock);
}

int streams_read(char *bytes, size_t room) {
    pthread_mutex_lock(&input.lock);
    size_t count = queue_length(&input.bytes) < room ? queue_length(&input.bytes) : room;
    int outcome = !count && input.ended ? -1 : (int)count;
    if (count) {
        memcpy(bytes, queue_bytes(&input.bytes), count);
        queue_drop(&input.bytes, count);
        pthread_cond_broadcast(&input.changed);
    }
    pthread_mutex_unlock(&input.lock);
    return outcome;
}

void streams_write(const char *bytes, size_t count) {
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD written = 0;
    if (WriteFile(output, bytes, (DWORD)count, &written, NULL))
        return;
    if (GetFileType(output) == FILE_TYPE_PIPE)
        exit(STATUS_DONE);
    streams_warn("tzaar: cannot write to standard output");
    exit(STATUS_FAILED);
}

void streams_warn(const char *text) {
    fprintf(stderr, "%s\n", text);
    fflush(stderr);
}

/* The console outlives us. */
static void restore_console(void) {
    SetConsoleOutputCP(consoles_code_page);
}

int wmain(int argc, wchar_t **wide) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        _setmode(descriptor, O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0);
    consoles_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);

    char **argv = calloc((size_t)argc + 1, sizeof *argv);
    for (int i = 0; i < argc; i++) {
        int size = narrow(wide[i], -1, NULL, 0);
        if (!argv || !(argv[i] = malloc((size_t)size))) {
            streams_warn("tzaar: out of memory");
            exit(STATUS_FAILED);
        }
        narrow(wide[i], -1, argv[i], size);
    }
    exit(program_main(argc, argv));
}
