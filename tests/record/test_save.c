#include "record/reader.h"
#include "record/reading.h"
#include "record/save.h"
#include "record/sgf.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <sys/file.h>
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

static void a_link_to_nothing_gets_its_target(void **state) {
    (void)state;
    assert_int_equal(symlink("second", scratch_path("first").text), 0);
    assert_int_equal(symlink(scratch_path("target").text, scratch_path("second").text), 0);
    assert_true(save_game(scratch_path("first"), NULL));
    assert_holds(scratch_path("target"), GAME "\n");
}

static void hard_links_are_not_parted(void **state) {
    (void)state;
    Path path = scratch_write("one name", "old");
    assert_int_equal(link(path.text, scratch_path("another name").text), 0);
    Error error;
    assert_false(save_game(path, &error));
    assert_contains(error.text, "hard links: save under another name");
    assert_holds(path, "old");
}

/* Only root can give a file away, or act as another user. Anybody else saves a file of their own.
 */
static void the_owner_is_kept_or_the_save_refused(void **state) {
    (void)state;
    bool is_root = geteuid() == 0;
    uid_t owner = is_root ? 1234 : geteuid();
    gid_t group = is_root ? 5678 : getegid();
    Path path = scratch_write("shared", "old");
    assert_int_equal(chown(path.text, owner, group), 0);
    assert_int_equal(chmod(path.text, 0666), 0);
    if (is_root) {
        assert_int_equal(chmod(scratch_path(".").text, 0777), 0);
        assert_int_equal(seteuid(4321), 0);
        Error error;
        bool saved = save_game(path, &error);
        assert_int_equal(seteuid(0), 0);
        assert_false(saved);
        assert_contains(error.text, "would change its owner");
        assert_holds(path, "old");
    }
    assert_true(save_game(path, NULL));
    struct stat file;
    assert_int_equal(stat(path.text, &file), 0);
    assert_int_equal(file.st_uid, owner);
    assert_int_equal(file.st_gid, group);
}

static void an_abandoned_save_changes_nothing(void **state) {
    (void)state;
    Path path = scratch_write("kept", "old");
    Save save;
    Destination file = {.path = path.text};
    assert_true(save_begin(&save, &file, NULL));
    save_write(&save, &(Buffer){.data = (char[]){"new"}, .length = 3});
    save_abandon(&save);
    assert_true(save_check(&file, NULL));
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

static void a_running_match_keeps_its_file(void **state) {
    (void)state;
    Path path = scratch_write("locked", "old");
    int match = open(path.text, O_WRONLY | O_APPEND);
    assert_int_equal(flock(match, LOCK_EX | LOCK_NB), 0);
    Error error;
    assert_false(save_game(path, &error));
    assert_contains(error.text, "locked: a tzaar-match is writing to it");
    assert_holds(path, "old");
    assert_int_equal(flock(match, LOCK_UN), 0);

    Save save;
    Destination file = {.path = path.text};
    assert_true(save_begin(&save, &file, NULL));
    assert_int_not_equal(flock(match, LOCK_EX | LOCK_NB), 0);
    save_abandon(&save);
    assert_int_equal(flock(match, LOCK_EX | LOCK_NB), 0);
    close(match);
}

static bool load_and_save(Path from, Path to, Error *error) {
    Record record = {0};
    assert_true(record_load(from.text, 1, &record, NULL));
    bool saved = record_save(to.text, &record, error);
    record_destroy(&record);
    return saved;
}

static void the_origin_loses_nothing(void **state) {
    (void)state;
    Error error;
    Path path = scratch_write("origin", "Title\n" ROOT "(" TURNS ")(;W[a5-a4]))");
    assert_true(load_and_save(path, path, NULL));
    assert_holds(path, "# Title\n" ROOT "(" TURNS ")(;W[a5-a4]))\n");

    static const char *const MORE[][2] = {{GAME GAME, "it holds several games"},
                                          {ROOT "(" TURNS ")(;W[a1-a2]))", "cut short at turn 1"}};
    for (size_t i = 0; i < COUNT(MORE); i++) {
        path = scratch_write("origin", MORE[i][0]);
        assert_false(load_and_save(path, scratch_path("./origin"), &error));
        assert_contains(error.text, MORE[i][1]);
        assert_holds(path, MORE[i][0]);
        assert_true(load_and_save(path, scratch_path("other"), NULL));
        assert_holds(scratch_path("other"), GAME "\n");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_keeps_links_and_permissions),
        cmocka_unit_test(a_link_to_nothing_gets_its_target),
        cmocka_unit_test(hard_links_are_not_parted),
        cmocka_unit_test(the_owner_is_kept_or_the_save_refused),
        cmocka_unit_test(an_abandoned_save_changes_nothing),
        cmocka_unit_test(a_failed_write_keeps_the_old_file),
        cmocka_unit_test(impossible_places_are_refused),
        cmocka_unit_test(a_running_match_keeps_its_file),
        cmocka_unit_test(the_origin_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
