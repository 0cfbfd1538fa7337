#include "record/save.h"

#include "base/file.h"
#include "base/random.h"
#include "record/reader.h"
#include "record/sgf.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* A pipe that nobody reads fails at once, instead of blocking. */
static int open_directly(const char *path) {
    int descriptor = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor >= 0)
        fcntl(descriptor, F_SETFL, O_APPEND);
    return descriptor;
}

/* In the target's folder, since a rename cannot cross file systems. */
static int open_draft(Save *save) {
    char *resolved = realpath(save->path, NULL);
    const char *target = resolved ? resolved : save->path;
    const char *slash = strrchr(target, '/');
    buffer_add(&save->target, target);
    buffer_printf(&save->draft, "%.*s.tzaar-%016" PRIx64, slash ? (int)(slash + 1 - target) : 0,
                  target, random_fresh_seed());
    free(resolved);
    errno = ENOMEM;
    if (save->target.failed || save->draft.failed)
        return -1;
    return open(save->draft.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

/* A match would go on writing to the file that we replaced. Other saves may share the lock. */
static bool lock_old(Save *save) {
    save->old = open(save->path, O_RDONLY | O_CLOEXEC);
    return save->old < 0 || flock(save->old, LOCK_SH | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static int open_output(Save *save) {
    struct stat old;
    if (stat(save->path, &old) != 0)
        return errno == ENOENT && save->path[0] ? open_draft(save) : -1;
    /* Even where /dev/stdout is a regular file, it is the shell's to replace, not ours. */
    if (!S_ISREG(old.st_mode) || file_is_open_as(&old, STDOUT_FILENO))
        return open_directly(save->path);
    int descriptor = access(save->path, W_OK) == 0 && lock_old(save) ? open_draft(save) : -1;
    if (descriptor >= 0)
        fchmod(descriptor, old.st_mode & 0777);
    return descriptor;
}

static bool give_up(Save *save, int cause, Error *error) {
    fail(error, "%s: %s", save->path,
         cause == EWOULDBLOCK && save->old >= 0 ? "a tzaar-match is writing to it"
                                                : strerror(cause));
    save_abandon(save);
    return false;
}

bool save_begin(Save *save, const char *path, Error *error) {
    *save = (Save){.path = path, .old = -1};
    int descriptor = open_output(save);
    save->stream = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (save->stream)
        return true;
    int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    return give_up(save, cause, error);
}

bool save_commit(Save *save, Error *error) {
    bool drafted = save->draft.length > 0;
    if (fflush(save->stream) != 0 || ferror(save->stream) ||
        (drafted && fsync(fileno(save->stream)) != 0))
        return give_up(save, errno ? errno : EIO, error);
    int closed = fclose(save->stream);
    save->stream = NULL;
    if (closed != 0 || (drafted && rename(save->draft.data, save->target.data) != 0))
        return give_up(save, errno, error);
    buffer_clear(&save->draft);
    save_abandon(save);
    return true;
}

void save_abandon(Save *save) {
    if (save->stream)
        fclose(save->stream);
    save->stream = NULL;
    if (save->draft.length)
        unlink(save->draft.data);
    if (save->old >= 0)
        close(save->old);
    save->old = -1;
    buffer_destroy(&save->draft);
    buffer_destroy(&save->target);
}

bool save_check(const char *path, Error *error) {
    /* To open and close a pipe would end its reader's input. */
    struct stat file;
    if (stat(path, &file) == 0 && S_ISFIFO(file.st_mode))
        return true;
    Save save;
    if (!save_begin(&save, path, error))
        return false;
    save_abandon(&save);
    return true;
}

bool save_text(const char *path, const Buffer *text, Error *error) {
    if (text->failed)
        return fail(error, "%s: out of memory", path);
    Save save;
    if (!save_begin(&save, path, error))
        return false;
    fwrite(buffer_text(text), 1, text->length, save.stream);
    return save_commit(&save, error);
}

static bool is_origin(const char *path, const Record *record) {
    struct stat file;
    struct stat origin;
    return record->origin.length && stat(path, &file) == 0 &&
           stat(record->origin.data, &origin) == 0 && file_is_same(&file, &origin);
}

/* Appends what stands around the file's one game. */
static bool keep_asides(const char *path, const Record *record, Buffer *out, Error *error) {
    static const char ADVICE[] = "save under another name";
    if (record->loss.length)
        return fail(error, "%s: it holds more than was loaded, so %s: %s", path, ADVICE,
                    record->loss.data);
    RecordReader *reader = reader_open_regular(path, error);
    if (!reader)
        return false;
    reader_keep_asides(reader, out);
    Record old = {0};
    int games = 0;
    while (games < 2 && reader_next(reader, &old, NULL) != READ_END)
        games++;
    record_destroy(&old);
    reader_close(reader);
    return games < 2 || fail(error, "%s: its other games would be lost, so %s", path, ADVICE);
}

bool record_save(const char *path, const Record *record, Error *error) {
    Buffer text = {0};
    bool ready = (!is_origin(path, record) || keep_asides(path, record, &text, error)) &&
                 (sgf_write_checked(record, &text, error) || fail_within(error, "%s", path));
    buffer_add_char(&text, '\n');
    bool saved = ready && save_text(path, &text, error);
    buffer_destroy(&text);
    return saved;
}
