#include "match/records/sgfout.h"

#include "io/loop.h"
#include "match/notice.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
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
            if (written && ftruncate(sgfout->file, sgfout->size) < 0)
                notice("%s: its last line is torn, which -resume will mend", sgfout->path);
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
    if (!results_read(results, sgfout->path, true, &tail, error))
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
    return !sgfout->size || resume(sgfout, results, error);
}

bool sgfout_append(SgfOut *sgfout, const Buffer *line, Error *error) {
    if (!sgfout->path)
        return true;
    return line->failed ? fail(error, "out of memory")
                        : append(sgfout, line->data, line->length, error);
}

static void *sync_file(void *context) {
    SgfOut *sgfout = context;
    if (fsync(sgfout->file) < 0 && errno != EINVAL) /* a pipe or a device has nothing to sync */
        sgfout->sync_errno = errno;
    sgfout->synced = true;
    return NULL;
}

static bool finish_sync(SgfOut *sgfout, Error *error) {
    if (sgfout->has_syncer)
        pthread_join(sgfout->syncer, NULL);
    sgfout->has_syncer = false;
    return !sgfout->sync_errno || fail_on(sgfout, sgfout->sync_errno, error);
}

/* On a thread, since a slow disk must not hold up the loop while the engines' clocks run. */
bool sgfout_sync(SgfOut *sgfout, Error *error) {
    if (sgfout->has_syncer && !sgfout->synced)
        return true;
    if (!finish_sync(sgfout, error))
        return false;
    if (sgfout->unsynced) {
        sgfout->synced = false;
        sgfout->has_syncer = !loop_start_thread(&sgfout->syncer, sync_file, sgfout);
        sgfout->unsynced = !sgfout->has_syncer;
    }
    return true;
}

bool sgfout_close(SgfOut *sgfout, Error *error) {
    if (!sgfout->path)
        return true;
    finish_sync(sgfout, NULL);
    if (sgfout->unsynced)
        sync_file(sgfout);
    bool ok = finish_sync(sgfout, error);
    if (close(sgfout->file) < 0)
        ok = fail_on(sgfout, errno, error);
    sgfout->path = NULL;
    return ok;
}
