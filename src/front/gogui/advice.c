#include "front/gogui/advice.h"

#include "engine/session_searches.h"
#include "front/gogui/picture.h"

/* Each line is "kind of reply/label/command". GoGui asks for text at %s, and for a file at %w. */
bool gogui_list_advice(Call *call) {
    buffer_add(call->reply, "gfx/Hint/tzaar-hint\n"
                            "string/Evaluation/tzaar-evaluate\n"
                            "gfx/Solve/tzaar-solve\n"
                            "none/Set Level (1 to 10)/set_option level %s\n"
                            "none/Export TZAAR Record/printsgf %w");
    return true;
}

static bool finish_hint(Call *call, const Task *search) {
    buffer_add(call->reply, "TEXT ");
    picture_advice(call->reply, &search->position, task_best_turn(search));
    return true;
}

bool gogui_hint(Call *call) {
    return session_advise(call->session, call_await(call, finish_hint), call->error);
}

static bool finish_evaluate(Call *call, const Task *search) {
    int score = search->report.lines[0].score;
    Colour mover = search->position.mover;
    if (score_is_proved(score)) {
        buffer_printf(call->reply, "%s can force a win within %d actions",
                      colour_title(score > 0 ? mover : opponent(mover)), score_distance(score));
        return true;
    }
    /* The curve holds for the mover alone. */
    int movers = (int)(100 * search->report.lines[0].winrate + 0.5);
    int percent = mover == WHITE ? movers : 100 - movers;
    buffer_printf(call->reply, "White %d%%, Black %d%% to win", percent, 100 - percent);
    return true;
}

bool gogui_evaluate(Call *call) {
    return session_advise(call->session, call_await(call, finish_evaluate), call->error);
}

static bool finish_solve(Call *call, const Task *task) {
    const char *mover = colour_title(task->position.mover);
    switch (task->solution.verdict) {
    case VERDICT_WIN:
        buffer_printf(call->reply, "TEXT %s wins: ", mover);
        picture_advice(call->reply, &task->position, task->solution.turn);
        break;
    case VERDICT_LOSS:
        buffer_printf(call->reply, "TEXT %s loses against best play", mover);
        break;
    case VERDICT_UNKNOWN:
        buffer_add(call->reply, "TEXT no proof found; try again with fewer stacks left");
        break;
    }
    return true;
}

bool gogui_solve(Call *call) {
    return session_solve(call->session, 0, call_await(call, finish_solve), call->error);
}
