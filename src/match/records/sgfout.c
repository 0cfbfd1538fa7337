#include "match/records/sgfout.h"

#include "base/file.h"
#include "match/notice.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_on(const SgfOut *sgfout, int number, Error *error) {
    return fail(error, "%s: %s", sgfout->path, strerror(number));
}

static bool append(SgfOut *sgfout, const char *bytes, size_t count, Error *error) {
    for (size_t written = 0; written < count;) {
        ssize_t more = write(sgfout->file, bytes + written, count - written);
        if (more < 0 && errno != EINTR) {
            int cause = errno;
            if (written && ftruncate(sgfout->file, sgfout->size) < 0) {
                sgfout->size += (off_t)written;
                notice("%s: its last line is torn, which -resume will mend", sgfout->path);
            }
            return fail_on(sgfout, cause, error);
        }
        written += more > 0 ? (size_t)more : 0;
    }
    sgfout->size += (off_t)count;
    sgfout->unsynced = true;
    return true;
}

/* A cut-off game from some other program is not ours to remove. */
static bool is_ours_at(const SgfOut *sgfout, off_t offset) {
    static const char start[] = "(;FF[4]GM[Tzaar]CA[UTF-8]PW[";
    char found[sizeof start] = "";
    return pread(sgfout->file, found, sizeof found - 1, offset) >= 0 &&
           !strncmp(found, start, strcspn(found, "\r\n"));
}

static bool resume(SgfOut *sgfout, Results *results, Error *error) {
    Tail tail;
    if (!results_read(results, sgfout->path, &tail, error))
        return fail_within(error, "cannot resume");
    if (tail.place.utf16)
        return fail(error, "cannot resume: %s: it is in UTF-16; save it as UTF-8", sgfout->path);
    if (tail.torn) {
        sgfout->size = (off_t)tail.place.offset;
        if (!is_ours_at(sgfout, sgfout->size))
            return fail(error, "cannot resume: %s: line %" PRIu64 " is no game of tzaar-match's",
                        sgfout->path, tail.place.line);
        if (ftruncate(sgfout->file, sgfout->size) < 0)
            return fail_on(sgfout, errno, error);
        notice("%s: line %" PRIu64 " is torn, so its game will be played again", sgfout->path,
               tail.place.line);
    }
    char last = '\n';
    if (sgfout->size && pread(sgfout->file, &last, 1, sgfout->size - 1) < 0)
        return fail_on(sgfout, errno, error);
    return last == '\n' || append(sgfout, "\n", 1, error);
}

bool sgfout_open(SgfOut *sgfout, Results *results, Error *error) {
    const Settings *settings = results->settings;
    if (!settings->sgf_path)
        return true;
    int file = open(settings->sgf_path, O_RDWR | O_CREAT | O_APPEND, 0666);
    if (file < 0)
        return fail(error, "%s: %s", settings->sgf_path, strerror(errno));
    *sgfout = (SgfOut){.path = settings->sgf_path, .file = file};

    struct stat status;
    if (fstat(file, &status) < 0)
        return fail_on(sgfout, errno, error);
    if (!S_ISREG(status.st_mode))
        return !settings->resume || fail(error, "cannot resume: %s: not a file", sgfout->path);
    if (flock(file, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK)
        return fail(error, "%s: another tzaar-match is writing to it", sgfout->path);
    sgfout->size = lseek(file, 0, SEEK_END);
    if (sgfout->size && !settings->resume)
        return fail(error, "%s exists: add -resume to go on with it, or name another file",
                    sgfout->path);
    sgfout->watched = !sgfout->size || resume(sgfout, results, error);
    return sgfout->watched;
}

/* The file that was replaced is still open here, with all its games. */
static bool rescue(const SgfOut *sgfout, Error *error) {
    Buffer path = {0};
    buffer_printf(&path, "%s.rescued-XXXXXX", sgfout->path);
    int copy = path.failed ? -1 : mkstemp(path.data);
    char bytes[1 << 16];
    ssize_t count = 0;
    for (off_t at = 0; copy >= 0 && (count = pread(sgfout->file, bytes, sizeof bytes, at)) > 0;
         at += count)
        if (write(copy, bytes, (size_t)count) != count)
            break;
    if (copy >= 0 && !count && !fsync(copy))
        fail(error, "all the games are in %s: move it back before -resume", path.data);
    else
        fail(error, "its games cannot be saved beside it: %s", strerror(errno));
    if (copy >= 0)
        close(copy);
    buffer_destroy(&path);
    return fail_within(error, "%s was replaced or removed during the match", sgfout->path);
}

/* Editors do not heed the lock. */
static bool check_intact(SgfOut *sgfout, Error *error) {
    struct stat status;
    if (!sgfout->watched)
        return true;
    bool replaced = stat(sgfout->path, &status) < 0 || !file_is_open_as(&status, sgfout->file);
    sgfout->watched = !replaced && status.st_size == sgfout->size;
    if (replaced)
        return rescue(sgfout, error);
    return sgfout->watched ||
           fail(error, "%s was changed by another program during the match, and may lack games",
                sgfout->path);
}

bool sgfout_append(SgfOut *sgfout, const Buffer *line, Error *error) {
    if (!sgfout->path)
        return true;
    if (line->failed)
        return fail(error, "out of memory");
    return append(sgfout, line->data, line->length, error) && check_intact(sgfout, error);
}

static bool sync_file(void *context, Error *error) {
    const SgfOut *sgfout = context;
    /* A pipe or a device has nothing to sync. */
    return !fsync(sgfout->file) || errno == EINVAL || fail_on(sgfout, errno, error);
}

bool sgfout_sync(SgfOut *sgfout, Error *error) {
    if (sgfout->syncer.busy)
        return true;
    if (!background_finish(&sgfout->syncer, error))
        return false;
    if (sgfout->unsynced)
        background_start(&sgfout->syncer, sync_file, sgfout);
    sgfout->unsynced = false;
    return check_intact(sgfout, error);
}

bool sgfout_close(SgfOut *sgfout, Error *error) {
    if (!sgfout->path)
        return true;
    bool ok = background_finish(&sgfout->syncer, error) &&
              (!sgfout->unsynced || sync_file(sgfout, error)) && check_intact(sgfout, error);
    if (close(sgfout->file) < 0)
        ok = fail_on(sgfout, errno, error);
    sgfout->path = NULL;
    return ok;
}
