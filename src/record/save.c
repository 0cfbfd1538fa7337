#include "record/save.h"

#include "base/file.h"
#include "base/random.h"
#include "record/reader.h"
#include "record/sgf.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { MAX_LINKS = 40, MAX_LINK_BYTES = 4096 };

#define COPY_INSTEAD "save under another name, and copy that over it"

static bool fail_by_errno(Error *error) {
    return fail(error, "%s", strerror(errno));
}

/* A pipe that nobody reads fails at once, instead of blocking. */
static bool open_directly(Save *save, Error *error) {
    save->descriptor = open(save->destination->path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (save->descriptor < 0)
        return fail_by_errno(error);
    fcntl(save->descriptor, F_SETFL, O_APPEND);
    return true;
}

/* Also to a file that does not exist yet, which realpath would not do. */
static void follow_links(const char *path, Buffer *target) {
    buffer_add(target, path);
    char link[MAX_LINK_BYTES];
    for (int i = 0; i < MAX_LINKS; i++) {
        ssize_t length = readlink(buffer_text(target), link, sizeof link);
        if (length <= 0)
            return;
        target->length = link[0] == '/' ? 0 : folder_length(target->data);
        buffer_append(target, link, (size_t)length);
    }
}

/* In the target's folder, since a rename cannot cross file systems. */
static bool open_draft(Save *save, mode_t mode, Error *error) {
    follow_links(save->destination->path, &save->target);
    const char *target = buffer_text(&save->target);
    buffer_printf(&save->draft, "%.*s.tzaar-%016" PRIx64, (int)folder_length(target), target,
                  random_fresh_seed());
    if (save->target.failed || save->draft.failed)
        return fail(error, "out of memory");
    save->descriptor = open(save->draft.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (save->descriptor < 0 && errno == EACCES && save->old >= 0)
        return fail(error, "a save needs to make a new file in its folder, and may not: %s",
                    COPY_INSTEAD);
    return save->descriptor >= 0 || fail_by_errno(error);
}

static bool keep_owner(int draft, const struct stat *old, Error *error) {
    struct stat new;
    bool differs =
        fstat(draft, &new) != 0 || new.st_uid != old->st_uid || new.st_gid != old->st_gid;
    if (differs && fchown(draft, old->st_uid, old->st_gid) != 0)
        return fail(error, "a save would change its owner or its group: %s", COPY_INSTEAD);
    fchmod(draft, old->st_mode & 0777); /* where this fails, files have no permissions */
    return true;
}

static bool open_replacement(Save *save, const struct stat *old, Error *error) {
    const char *path = save->destination->path;
    if (access(path, W_OK) != 0)
        return fail_by_errno(error);
    if (old->st_nlink > 1)
        return fail(error, "a save would part it from its other hard links: %s", COPY_INSTEAD);
    /* A match would go on writing to the file that we replaced. Other saves may share the lock. */
    save->old = open(path, O_RDONLY | O_CLOEXEC);
    if (save->old >= 0 && flock(save->old, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return fail(error,
                    "a tzaar-match is writing to it: wait for its end, or name another file");
    return open_draft(save, 0600, error) && keep_owner(save->descriptor, old, error);
}

static bool open_output(Save *save, Error *error) {
    const char *path = save->destination->path;
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT && path[0] ? open_draft(save, 0666, error) : fail_by_errno(error);
    /* Even where /dev/stdout is a regular file, it is the shell's to replace, not ours. */
    if (!S_ISREG(old.st_mode) || file_is_open_as(&old, STDOUT_FILENO))
        return open_directly(save, error);
    return open_replacement(save, &old, error);
}

static const char *name_of(const Save *save) {
    return save->destination->path ? save->destination->path : "standard output";
}

bool save_begin(Save *save, const Destination *destination, Error *error) {
    *save = (Save){.destination = destination,
                   .descriptor = destination->path ? -1 : STDOUT_FILENO,
                   .old = -1};
    if (!destination->path || open_output(save, error))
        return true;
    save_abandon(save);
    return fail_within(error, "%s", name_of(save));
}

/* Later calls overwrite errno, so the first cause is kept. */
static void note_outcome(Save *save, bool succeeded) {
    if (!succeeded && !save->failure)
        save->failure = errno;
}

void save_write(Save *save, const Buffer *text) {
    errno = ENOMEM;
    note_outcome(save, !text->failed);
    for (size_t done = 0; done < text->length && !save->failure;) {
        ssize_t count = write(save->descriptor, text->data + done, text->length - done);
        note_outcome(save, count >= 0 || errno == EINTR);
        done += count > 0 ? (size_t)count : 0;
    }
}

static void close_files(Save *save) {
    if (save->descriptor >= 0 && save->destination->path)
        note_outcome(save, close(save->descriptor) == 0);
    if (save->old >= 0)
        close(save->old);
    save->descriptor = save->old = -1;
}

static bool put_in_place(Save *save, Error *error) {
    note_outcome(save, fsync(save->descriptor) == 0);
    if (save->failure || !may_replace(save->destination, error))
        return false;
    close_files(save); /* Windows replaces no file that is open */
    if (save->failure)
        return false;
    note_outcome(save, rename(save->draft.data, save->target.data) == 0);
    if (!save->failure)
        buffer_clear(&save->draft);
    return !save->failure;
}

bool save_commit(Save *save, Error *error) {
    bool saved = !save->failure && (!save->draft.length || put_in_place(save, error));
    if (save->failure)
        fail(error, "%s: %s", name_of(save), strerror(save->failure));
    save_abandon(save);
    return saved;
}

void save_abandon(Save *save) {
    close_files(save);
    if (save->draft.length)
        unlink(save->draft.data);
    buffer_destroy(&save->draft);
    buffer_destroy(&save->target);
}

bool save_check(const Destination *destination, Error *error) {
    /* To open and close a pipe would end its reader's input. */
    struct stat file;
    if (destination->path && stat(destination->path, &file) == 0 && S_ISFIFO(file.st_mode))
        return true;
    Save save;
    if (!save_begin(&save, destination, error))
        return false;
    bool allowed = !save.draft.length || may_replace(destination, error);
    save_abandon(&save);
    return allowed;
}

bool save_text(const Destination *destination, const Buffer *text, Error *error) {
    Save save;
    if (!save_begin(&save, destination, error))
        return false;
    save_write(&save, text);
    return save_commit(&save, error);
}

/* Appends what stands around the file's first game. */
static bool keep_asides(const char *path, Buffer *out, Error *error) {
    RecordReader *reader = reader_open_regular(path, error);
    if (!reader)
        return false;
    reader_keep_asides(reader, out);
    Record old = {0};
    if (reader_next(reader, &old, NULL) != READ_END)
        reader_next(reader, &old, NULL);
    record_destroy(&old);
    reader_close(reader);
    return true;
}

bool record_save(const char *path, const Record *record, Error *error) {
    Destination destination = {
        .path = path, .inputs = &record->origin.data, .input_count = record->origin.length > 0};
    destination_add(&destination, record);
    if (record->loss.length)
        destination.left_out = record->loss.data;
    else if (record->shortened)
        destination.left_out = "turns that were not loaded, or were undone; delete_turn drops them";
    Buffer text = {0};
    bool in_place = record->origin.length && output_is_input(path, record->origin.data);
    bool ready = (!in_place || keep_asides(path, &text, error)) &&
                 (sgf_write_checked(record, &text, error) || fail_within(error, "%s", path));
    buffer_add_char(&text, '\n');
    bool saved = ready && save_text(&destination, &text, error);
    buffer_destroy(&text);
    return saved;
}
