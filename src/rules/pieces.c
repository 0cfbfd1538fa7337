#include "rules/pieces.h"

const char *colour_name(Colour colour) {
    return colour == WHITE ? "white" : "black";
}

const char *colour_title(Colour colour) {
    return colour == WHITE ? "White" : "Black";
}

const char *type_name(PieceType type) {
    static const char *const names[TYPES] = {"Tzaar", "Tzarra", "Tott"};
    return names[type];
}

char type_letter(PieceType type) {
    return "ZRT"[type];
}
