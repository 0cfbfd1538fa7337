#include "match/outputs.h"

#include "base/file.h"
#include "match/statistics/report.h"
#include "record/save.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_same_file(const char *one, const char *other) {
    struct stat first;
    struct stat second;
    if (!one || !other)
        return false;
    if (stat(one, &first) < 0 || stat(other, &second) < 0)
        return !strcmp(one, other);
    return S_ISREG(first.st_mode) && file_is_same(&first, &second);
}

static bool is_redirected_to(const char *path) {
    struct stat status;
    return path && !stat(path, &status) && S_ISREG(status.st_mode) &&
           (file_is_open_as(&status, STDOUT_FILENO) || file_is_open_as(&status, STDERR_FILENO));
}

static bool check_unshared(const Settings *settings, const char *flag, const char *const *path,
                           Error *error) {
    const char *const *others[] = {&settings->log_path, &settings->json_path, &settings->html_path};
    bool shared = false;
    for (size_t index = 0; index < sizeof others / sizeof *others; index++)
        shared |= path != others[index] && is_same_file(*path, *others[index]);
    for (int engine = 0; engine < settings->engine_count; engine++)
        shared |= is_same_file(*path, settings->engines[engine].stderr_path);
    if (is_redirected_to(*path))
        return fail(error, "%s: %s needs a file of its own, and the shell sends other output there",
                    *path, flag);
    return !shared || fail(error, "%s: %s needs a file of its own", *path, flag);
}

static Destination report_file(const char *path, Content content) {
    return (Destination){.path = path, .content = content, .only_its_like = true};
}

static bool check_logs(const Settings *settings, Error *error) {
    for (int engine = 0; engine < settings->engine_count; engine++)
        if (!may_log_to(settings->engines[engine].stderr_path, error))
            return false;
    return may_log_to(settings->log_path, error);
}

bool outputs_check(const Settings *settings, Error *error) {
    Destination json = report_file(settings->json_path, CONTENT_JSON);
    Destination html = report_file(settings->html_path, CONTENT_PAGE);
    return check_unshared(settings, "-sgfout", &settings->sgf_path, error) &&
           check_unshared(settings, "-openings", &settings->openings, error) &&
           check_unshared(settings, "-html", &settings->html_path, error) &&
           check_logs(settings, error) && save_check(&json, error) && save_check(&html, error);
}

bool outputs_save_json(const Settings *settings, const Standings *standings, Error *error) {
    if (!settings->json_path)
        return true;
    json_t *root = report_json(standings);
    char *dump = json_dumps(root, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    Buffer text = {.failed = !dump};
    buffer_printf(&text, "%s\n", dump ? dump : "");
    Destination json = report_file(settings->json_path, CONTENT_JSON);
    bool saved = save_text(&json, &text, error);
    buffer_destroy(&text);
    free(dump);
    json_decref(root);
    return saved;
}
