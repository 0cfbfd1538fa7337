#include "support/scratch.h"

#include "support/check.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Path folder;

static Path join(const char *parent, const char *name) {
    Path path;
    int length = snprintf(path.text, sizeof path.text, "%s/%s", parent, name);
    assert_between(length, 0, sizeof path.text - 1);
    return path;
}

static const char *setting(const char *variable, const char *otherwise) {
    const char *value = getenv(variable);
    return value && *value ? value : otherwise;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(void) {
    enum { OPEN_FOLDERS = 8 };
    nftw(folder.text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

Path scratch_path(const char *name) {
    if (!folder.text[0]) {
        folder = join(setting("TMPDIR", "/tmp"), "tzaar-test-XXXXXX");
        assert_non_null(mkdtemp(folder.text));
        atexit(remove_folder);
    }
    return join(folder.text, name);
}

Path scratch_write(const char *name, const char *text) {
    return scratch_write_bytes(name, text, strlen(text));
}

Path scratch_write_bytes(const char *name, const void *bytes, size_t count) {
    Path path = scratch_path(name);
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, count, file), count);
    assert_int_equal(fclose(file), 0);
    return path;
}

Path source_path(const char *name) {
    return join(setting("TZAAR_SOURCE", "."), name);
}

Buffer file_contents(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        fail_msg("cannot read %s", path);
    return read_and_close(file);
}

Buffer read_and_close(FILE *file) {
    Buffer text = {0};
    char bytes[4096];
    rewind(file);
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, file));)
        buffer_append(&text, bytes, count);
    fclose(file);
    return text;
}
