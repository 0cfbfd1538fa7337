/* The choice that a player had in one turn: was there a better turn than the played one? */
#ifndef TZAAR_REVIEW_CHOICE_H
#define TZAAR_REVIEW_CHOICE_H

#include "review/assessor.h"

/* How many usual searches the solver gets, next to a position that is proved. */
enum { CLOSER_LOOK = 8 };

/* Every worth is the mover's. */
typedef struct {
    Position before;
    Position after;
    Turn played;
    Worth left;      /* by the played turn, as the rest of the game showed it */
    Assessment best; /* the played turn, until a better one is found */

    /* The played turn and the best one, searched alike from the opponent's side. Unlike `left`,
     * this does not count on the turns that were really played later. */
    Worth played_checked;
    Worth best_checked;
} Choice;

/* `next` is the worth of the position after the played turn, to its side to move. */
Choice choice_of(const Position *before, Turn played, Worth next);

/* Fills in `best`, and the two checks. It is not for a placement. */
void choice_assess(const Assessor *assessor, Choice *choice);

/* A short search may miss the one turn that does not lose at once. If the played turn and `best`
 * both do, this looks at all the others. */
void choice_keep_safe(const Assessor *assessor, Choice *choice);

/* Whether a turn leads elsewhere than the played one. */
bool choice_differs(const Choice *choice, Turn turn);

/* Whether the best turn wins the game, and the played one does not. */
bool choice_misses_win_at_once(const Choice *choice);

/* Whether the played turn loses by the opponent's next turn, and the best one does not. */
bool choice_loses_at_once(const Choice *choice);

/* Whether the played turn is proved to lose within SHORT_WIN turns of the opponent's. */
bool choice_loses_soon(const Choice *choice);

#endif
