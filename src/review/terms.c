#include "review/terms.h"

#include <stdio.h>

const MarkTerms MARK_TERMS[MARKS] = {
    [MARK_INACCURACY] = {"inaccuracy", "inaccuracy", "inaccuracies"},
    [MARK_MISTAKE] = {"mistake", "mistake", "mistakes"},
    [MARK_BLUNDER] = {"blunder", "blunder", "blunders"},
    [MARK_MISSED_WIN] = {"missed_win", "missed win", "missed wins"},
    [MARK_THROWN_WIN] = {"thrown_win", "win thrown away", "wins thrown away"},
};

const KindTerms KIND_TERMS[MISTAKE_KINDS] = {
    [KIND_NONE] = {NULL, "unmarked turns", NULL},
    [KIND_LAST_PIECE] = {"last_piece", "last of a type lost",
                         "Count your scarcest type, and see what two captures in a row can reach."},
    [KIND_NO_CAPTURE] = {"no_capture", "out of captures",
                         "Late in the game, count the captures that each side has left."},
    [KIND_MISSED_WIN] = {"missed_win", "win overlooked",
                         "Look first for a way to take a last type, or to leave no capture."},
    [KIND_LOST_STACK] = {"lost_stack", "stack lost",
                         "Before you end a turn, see what can reach each of your stacks."},
    [KIND_COVERED_TYPE] = {"covered_type", "own type buried",
                           "Do not cover a type that you are short of: put it on top instead."},
    [KIND_PASS] = {"pass", "action wasted",
                   "Use the second action: to capture or stack is nearly always better."},
    [KIND_SCARCE_TYPE] = {"scarce_type", "type run low",
                          "Make a type safe on a tall stack before it runs low."},
    [KIND_UNGUARDED_TYPE] = {"unguarded_type", "type left unguarded",
                             "Give each type one stack that is too tall to be captured."},
    [KIND_MISSED_ATTACK] = {"missed_attack", "attack overlooked",
                            "Look for captures of your opponent's stacks and scarcest type."},
    [KIND_HEIGHT] = {"height", "outgrown",
                     "Keep up in height, or capture a stack before it grows out of reach."},
    [KIND_MOBILITY] = {"mobility", "mobility lost",
                       "Keep many captures open to yourself, and few to your opponent."},
    [KIND_MATERIAL] = {"material", "pieces lost",
                       "Count what each side captures before you start an exchange."},
    [KIND_PLACEMENT] = {"placement", "weak placement",
                        "Place your Tzaars near the hole, and your Totts on the edge."},
    [KIND_POSITIONAL] = {"positional", "positional",
                         "Step through both lines of these turns, and compare where they end."},
};

const char *const STAGE_NAMES[STAGES] = {"placing", "opening", "middlegame", "endgame"};

const char *proof_name(Verdict proof) {
    return proof == VERDICT_WIN ? "win" : proof == VERDICT_LOSS ? "loss" : NULL;
}

ShortText chance_text(Chance chance) {
    ShortText text;
    if (chance.proof == VERDICT_UNKNOWN)
        snprintf(text.text, sizeof text.text, "%d%%", chance.percent);
    else if (chance.percent % 100 == 0)
        snprintf(text.text, sizeof text.text, "%s", proof_name(chance.proof));
    else
        snprintf(text.text, sizeof text.text, "%d%% (%s)", chance.percent % 100,
                 proof_name(chance.proof));
    return text;
}
