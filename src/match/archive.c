#include "match/archive.h"

#include "base/thread.h"
#include "match/notice.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_on(const Archive *archive, int number, Error *error) {
    return fail(error, "%s: %s", archive->path, strerror(number));
}

static bool append(Archive *archive, const char *bytes, size_t count, Error *error) {
    for (size_t written = 0; written < count;) {
        ssize_t more = write(archive->file, bytes + written, count - written);
        if (more < 0 && errno != EINTR) {
            int cause = errno;
            if (written && ftruncate(archive->file, archive->size) < 0)
                notice("%s: its last line is torn, which -resume will mend", archive->path);
            return fail_on(archive, cause, error);
        }
        written += more > 0 ? (size_t)more : 0;
    }
    archive->size += (off_t)count;
    archive->unsynced = true;
    return true;
}

/* A cut-off game from some other program is not ours to remove. */
static bool is_ours_at(const Archive *archive, off_t offset) {
    static const char start[] = "(;FF[4]GM[Tzaar]CA[UTF-8]PW[";
    char found[sizeof start] = "";
    return pread(archive->file, found, sizeof found - 1, offset) >= 0 &&
           !strncmp(found, start, strcspn(found, "\r\n"));
}

static bool resume(Archive *archive, Ledger *ledger, Error *error) {
    Tail tail;
    if (!ledger_read(ledger, archive->path, true, &tail, error))
        return fail_within(error, "cannot resume");
    if (tail.place.utf16)
        return fail(error, "cannot resume: %s: it is in UTF-16; save it as UTF-8", archive->path);
    if (tail.torn) {
        archive->size = (off_t)tail.place.offset;
        if (!is_ours_at(archive, archive->size))
            return fail(error, "cannot resume: %s: line %" PRIu64 " is no game of tzaar-match's",
                        archive->path, tail.place.line);
        if (ftruncate(archive->file, archive->size) < 0)
            return fail_on(archive, errno, error);
        notice("%s: line %" PRIu64 " is torn, so its game will be played again", archive->path,
               tail.place.line);
    }
    char last = '\n';
    if (archive->size && pread(archive->file, &last, 1, archive->size - 1) < 0)
        return fail_on(archive, errno, error);
    return last == '\n' || append(archive, "\n", 1, error);
}

bool archive_open(Archive *archive, Ledger *ledger, Error *error) {
    const Settings *settings = &ledger->settings;
    if (!settings->sgf_path)
        return true;
    int file = open(settings->sgf_path, O_RDWR | O_CREAT | O_APPEND, 0666);
    if (file < 0)
        return fail(error, "%s: %s", settings->sgf_path, strerror(errno));
    *archive = (Archive){.path = settings->sgf_path, .file = file};

    struct stat status;
    if (fstat(file, &status) < 0)
        return fail_on(archive, errno, error);
    if (!S_ISREG(status.st_mode))
        return !settings->resume || fail(error, "cannot resume: %s: not a file", archive->path);
    if (flock(file, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK)
        return fail(error, "%s: another tzaar-match is writing to it", archive->path);
    archive->size = lseek(file, 0, SEEK_END);
    if (archive->size && !settings->resume)
        return fail(error, "%s exists: add -resume to go on with it, or name another file",
                    archive->path);
    return !archive->size || resume(archive, ledger, error);
}

bool archive_append(Archive *archive, const Buffer *line, Error *error) {
    if (!archive->path)
        return true;
    return line->failed ? fail(error, "out of memory")
                        : append(archive, line->data, line->length, error);
}

static void *sync_file(void *context) {
    Archive *archive = context;
    if (fsync(archive->file) < 0 && errno != EINVAL) /* a pipe or a device has nothing to sync */
        archive->sync_errno = errno;
    archive->synced = true;
    return NULL;
}

static bool finish_sync(Archive *archive, Error *error) {
    if (archive->has_syncer)
        pthread_join(archive->syncer, NULL);
    archive->has_syncer = false;
    return !archive->sync_errno || fail_on(archive, archive->sync_errno, error);
}

/* On a thread, since a slow disk must not hold up the loop while the engines' clocks run. */
bool archive_sync(Archive *archive, Error *error) {
    if (archive->has_syncer && !archive->synced)
        return true;
    if (!finish_sync(archive, error))
        return false;
    if (archive->unsynced) {
        archive->synced = false;
        archive->has_syncer = !thread_start(&archive->syncer, sync_file, archive);
        archive->unsynced = !archive->has_syncer;
    }
    return true;
}

bool archive_close(Archive *archive, Error *error) {
    if (!archive->path)
        return true;
    finish_sync(archive, NULL);
    if (archive->unsynced)
        sync_file(archive);
    bool ok = finish_sync(archive, error);
    if (close(archive->file) < 0)
        ok = fail_on(archive, errno, error);
    archive->path = NULL;
    return ok;
}
