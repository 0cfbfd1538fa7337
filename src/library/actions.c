#include "library/actions.h"

#include "rules/notation.h"
#include "rules/numbering.h"
#include "rules/symmetry.h"

#include <string.h>

_Static_assert((int)TZAAR_ACTIONS == ACTION_NUMBERS && (int)TZAAR_NO_ACTION == NO_NUMBER &&
                   (int)TZAAR_POINTS == POINTS && (int)TZAAR_SYMMETRIES == SYMMETRIES,
               "tzaar.h repeats the rules' constants");

static bool is_action(int number) {
    return number >= 0 && number < ACTION_NUMBERS;
}

static bool is_symmetry(int symmetry) {
    return symmetry >= 0 && symmetry < SYMMETRIES;
}

TzaarTurn turn_numbered(Turn turn) {
    return (TzaarTurn){(TzaarAction)action_number(turn.first),
                       (TzaarAction)action_number(turn.second)};
}

static bool read_number(int number, Action *action, Error *error) {
    if (!is_action(number))
        return fail(error, "%d is not an action's number, from 0 to %d", number,
                    ACTION_NUMBERS - 1);
    *action = action_of_number(number);
    return true;
}

bool turn_of_numbers(TzaarTurn numbered, Turn *turn, Error *error) {
    *turn = (Turn){NO_ACTION, NO_ACTION};
    return read_number(numbered.first, &turn->first, error) &&
           (numbered.second == TZAAR_NO_ACTION ||
            read_number(numbered.second, &turn->second, error));
}

static bool check_numbered(Action action, Error *error) {
    return action == NO_ACTION || action_number(action) != NO_NUMBER ||
           fail(error, "%s and %s are not in a line, or the hole lies between them",
                point_text(action_from(action)).text, point_text(action_to(action)).text);
}

bool tzaar_turn_parse(const char *text, TzaarTurn *turn, TzaarError *error) {
    Turn read;
    if (!turn_parse(text, &read, own_error(error)) ||
        !check_numbered(read.first, own_error(error)) ||
        !check_numbered(read.second, own_error(error)))
        return false;
    *turn = turn_numbered(read);
    return true;
}

const char *tzaar_turn_text(TzaarTurn turn, char text[TZAAR_TEXT_SIZE]) {
    Turn own;
    ShortText written = turn_of_numbers(turn, &own, NULL) ? turn_text(own) : (ShortText){""};
    return memcpy(text, written.text, sizeof written.text);
}

int tzaar_action_source(TzaarAction action) {
    return is_action(action) && action < TZAAR_FIRST_PLACEMENT
               ? action_from(action_of_number(action))
               : -1;
}

int tzaar_action_target(TzaarAction action) {
    return is_action(action) && action != TZAAR_PASS ? action_to(action_of_number(action)) : -1;
}

int tzaar_point_image(int point, int symmetry) {
    return point >= 0 && point < POINTS && is_symmetry(symmetry) ? point_image(point, symmetry)
                                                                 : -1;
}

TzaarAction tzaar_action_image(TzaarAction action, int symmetry) {
    if (!is_action(action) || !is_symmetry(symmetry))
        return TZAAR_NO_ACTION;
    return (TzaarAction)action_number(action_image(action_of_number(action), symmetry));
}
