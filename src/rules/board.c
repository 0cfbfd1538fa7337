#include "rules/board.h"

enum { XX = NO_POINT };

/* clang-format off */
static const uint8_t grid[GRID][GRID] = {
    { 0,  1,  2,  3,  4, XX, XX, XX, XX},
    { 5,  6,  7,  8,  9, 10, XX, XX, XX},
    {11, 12, 13, 14, 15, 16, 17, XX, XX},
    {18, 19, 20, 21, 22, 23, 24, 25, XX},
    {26, 27, 28, 29, XX, 30, 31, 32, 33},
    {XX, 34, 35, 36, 37, 38, 39, 40, 41},
    {XX, XX, 42, 43, 44, 45, 46, 47, 48},
    {XX, XX, XX, 49, 50, 51, 52, 53, 54},
    {XX, XX, XX, XX, 55, 56, 57, 58, 59},
};

/* The inverse of the grid: x and y as two hexadecimal digits. */
static const uint8_t coordinates[POINTS] = {
    0x00, 0x01, 0x02, 0x03, 0x04,
    0x10, 0x11, 0x12, 0x13, 0x14, 0x15,
    0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26,
    0x30, 0x31, 0x32, 0x33, 0x34, 0x35, 0x36, 0x37,
    0x40, 0x41, 0x42, 0x43,       0x45, 0x46, 0x47, 0x48,
          0x51, 0x52, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58,
                0x62, 0x63, 0x64, 0x65, 0x66, 0x67, 0x68,
                      0x73, 0x74, 0x75, 0x76, 0x77, 0x78,
                            0x84, 0x85, 0x86, 0x87, 0x88,
};

const uint8_t point_above[AXES][POINTS] = {
    { 1,  2,  3,  4, XX,  6,  7,  8,  9, 10, XX, 12, 13, 14, 15, 16, 17, XX, 19, 20,
     21, 22, 23, 24, 25, XX, 27, 28, 29, XX, 31, 32, 33, XX, 35, 36, 37, 38, 39, 40,
     41, XX, 43, 44, 45, 46, 47, 48, XX, 50, 51, 52, 53, 54, XX, 56, 57, 58, 59, XX},
    { 5,  6,  7,  8,  9, 11, 12, 13, 14, 15, 16, 18, 19, 20, 21, 22, 23, 24, 26, 27,
     28, 29, XX, 30, 31, 32, XX, 34, 35, 36, 38, 39, 40, 41, XX, 42, 43, 44, 45, 46,
     47, 48, XX, 49, 50, 51, 52, 53, 54, XX, 55, 56, 57, 58, 59, XX, XX, XX, XX, XX},
    { 6,  7,  8,  9, 10, 12, 13, 14, 15, 16, 17, 19, 20, 21, 22, 23, 24, 25, 27, 28,
     29, XX, 30, 31, 32, 33, 34, 35, 36, 37, 39, 40, 41, XX, 42, 43, 44, 45, 46, 47,
     48, XX, 49, 50, 51, 52, 53, 54, XX, 55, 56, 57, 58, 59, XX, XX, XX, XX, XX, XX},
};
/* clang-format on */

int point_x(Point point) {
    return coordinates[point] >> 4;
}

int point_y(Point point) {
    return coordinates[point] & 15;
}

Point point_at(int x, int y) {
    return x >= 0 && x < GRID && y >= 0 && y < GRID ? grid[x][y] : NO_POINT;
}

Point point_step(Point point, int direction) {
    static const int dx[DIRECTIONS] = {0, 1, 1, 0, -1, -1};
    static const int dy[DIRECTIONS] = {1, 0, 1, -1, 0, -1};
    return point_at(point_x(point) + dx[direction], point_y(point) + dy[direction]);
}

Point point_image(Point point, int symmetry) {
    int x = point_x(point) - MIDDLE;
    int y = point_y(point) - MIDDLE;
    for (int sixth = 0; sixth < symmetry / 2; sixth++) {
        int turned = x - y;
        y = x;
        x = turned;
    }
    return symmetry % 2 ? point_at(y + MIDDLE, x + MIDDLE) : point_at(x + MIDDLE, y + MIDDLE);
}

ShortText point_text(Point point) {
    int x = point_x(point);
    return (ShortText){{(char)('a' + x), (char)('1' + point_y(point) - column_base(x))}};
}
