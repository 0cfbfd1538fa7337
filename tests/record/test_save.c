#include "record/reading.h"
#include "record/save.h"
#include "record/sgf.h"

#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_holds(Path path, const char *text) {
    Buffer contents = file_contents(path.text);
    assert_string_equal(buffer_text(&contents), text);
    buffer_destroy(&contents);
    glob_t drafts;
    assert_int_equal(glob(scratch_path(".tzaar-*").text, 0, NULL, &drafts), GLOB_NOMATCH);
    globfree(&drafts);
}

static bool save_game(Path path, Error *error) {
    Record record = {0};
    assert_true(sgf_parse(GAME, &record, NULL));
    bool saved = record_save(path.text, &record, error);
    record_destroy(&record);
    return saved;
}

static void saving_keeps_links_and_permissions(void **state) {
    (void)state;
    Path path = scratch_write("private", "old");
    Path link = scratch_path("link");
    assert_int_equal(chmod(path.text, 0600), 0);
    assert_int_equal(symlink("private", link.text), 0);
    assert_true(save_game(link, NULL));
    assert_holds(path, GAME "\n");
    struct stat file;
    assert_int_equal(stat(path.text, &file), 0);
    assert_int_equal(file.st_mode & 0777, 0600);
}

static void an_abandoned_save_changes_nothing(void **state) {
    (void)state;
    Path path = scratch_write("kept", "old");
    Save save;
    assert_true(save_begin(&save, path.text, NULL));
    fputs("new", save.stream);
    save_abandon(&save);
    assert_true(save_check(path.text, NULL));
    assert_holds(path, "old");
}

static void a_failed_write_keeps_the_old_file(void **state) {
    (void)state;
    Path path = scratch_write("full", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    fflush(NULL);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max}), 0);
    Error error;
    bool saved = save_game(path, &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(saved);
    assert_contains(error.text, "full: File too large");
    assert_holds(path, "old");
}

static void impossible_places_are_refused(void **state) {
    (void)state;
    Error error;
    assert_false(save_game(scratch_path("absent/game"), &error));
    assert_contains(error.text, "absent/game: No such file");
    assert_false(save_game(scratch_path("."), &error));
    assert_contains(error.text, "Is a directory");
    assert_int_equal(mkfifo(scratch_path("unread").text, 0600), 0);
    assert_false(save_game(scratch_path("unread"), &error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_keeps_links_and_permissions),
        cmocka_unit_test(an_abandoned_save_changes_nothing),
        cmocka_unit_test(a_failed_write_keeps_the_old_file),
        cmocka_unit_test(impossible_places_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
