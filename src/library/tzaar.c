#include "gtp/blocking.h"
#include "library/c_locale.h"
#include "library/public.h"
#include "library/relay.h"

struct TzaarEngine {
    SessionSettings settings;
    BlockingGtp conversation;
    Relay relay;
    bool ran_task;
    atomic_flag busy;
    TzaarListener *listener;
    void *context;
    CallersLocale callers_locale; /* while a command is under way */
};

static void tell_listener(void *context, const char *lines) {
    TzaarEngine *engine = context;
    Buffer line = {0};
    c_locale_leave(engine->callers_locale);
    for (const char *end; engine->listener && (end = strchr(lines, '\n')); lines = end + 1) {
        buffer_clear(&line);
        buffer_append(&line, lines, (size_t)(end - lines));
        if (!line.failed)
            engine->listener(engine->context, buffer_text(&line));
    }
    engine->callers_locale = c_locale_enter();
    buffer_destroy(&line);
}

static void pass_report(void *context, const char *lines) {
    TzaarEngine *engine = context;
    if (engine->listener)
        relay_say(&engine->relay, lines);
}

static void work(void *context) {
    TzaarEngine *engine = context;
    CallersLocale before = c_locale_enter();
    engine->ran_task = blocking_runner_run(&engine->conversation.runner);
    c_locale_leave(before);
}

static bool run_task(void *context) {
    TzaarEngine *engine = context;
    relay_run(&engine->relay);
    return engine->ran_task;
}

TzaarEngine *tzaar_create(void) {
    TzaarEngine *engine = aligned_alloc(_Alignof(TzaarEngine), sizeof *engine);
    if (!engine)
        return NULL;
    *engine = (TzaarEngine){.settings.options = options_initial(), .busy = ATOMIC_FLAG_INIT};
    if (blocking_gtp_init(&engine->conversation, &engine->settings, NULL)) {
        engine->conversation.on_report = pass_report;
        engine->conversation.run_task = run_task;
        engine->conversation.context = engine;
        relay_init(&engine->relay, work, tell_listener, engine);
        return engine;
    }
    free(engine);
    return NULL;
}

void tzaar_destroy(TzaarEngine *engine) {
    if (!engine)
        return;
    blocking_gtp_destroy(&engine->conversation);
    relay_destroy(&engine->relay);
    free(engine);
}

static const char *serve(TzaarEngine *engine, const char *line) {
    const char *newline = strchr(line, '\n');
    if (newline && newline[1])
        return "? syntax error: send one line at a time\n\n";
    if (engine->conversation.state == GTP_ENDED)
        return "? the engine has quit\n\n";
    engine->callers_locale = c_locale_enter();
    const char *reply = blocking_gtp_command(&engine->conversation, line);
    c_locale_leave(engine->callers_locale);
    return reply ? reply : "? out of memory\n\n";
}

const char *tzaar_command(TzaarEngine *engine, const char *line) {
    if (!engine || !line)
        return "? tzaar_command was given null\n\n";
    if (atomic_flag_test_and_set(&engine->busy))
        return "? another command is under way: tzaar_stop ends it\n\n";
    const char *reply = serve(engine, line);
    atomic_flag_clear(&engine->busy);
    return reply;
}

void tzaar_stop(TzaarEngine *engine) {
    if (engine)
        blocking_gtp_stop(&engine->conversation);
}

void tzaar_set_listener(TzaarEngine *engine, TzaarListener *listener, void *context) {
    if (!engine)
        return;
    engine->listener = listener;
    engine->context = context;
}
