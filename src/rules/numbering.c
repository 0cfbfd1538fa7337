#include "rules/numbering.h"

enum { SOURCES = NO_POINT + 1 };

/* clang-format off */
/* For each source of an Action, every target that it can ever have: the points in line with a
 * point, all points for a piece in hand, and NO_POINT for the pass. */
static const PointSet targets[SOURCES] = {
    0x00000000424287e, 0x0408084484850dd, 0x00105089090a19b, 0x0020a1121214317, 0x00000020242860f,
    0x410202024141fc1, 0x0000004082837a3, 0x040848850506766, 0x0030910a0a0c6ec, 0x0000201014185f8,
    0x1082042428303f0, 0x2081010140ff021, 0x4102024281be862, 0x00004081033d8c5, 0x04288906063b98a,
    0x001010080c37b14, 0x10822414182fe08, 0x21040828301fc10, 0x10408080ff80821, 0x20810141bf41842,
    0x410242833ec30a4, 0x002081023dc6149, 0x040808043bcc292, 0x1092140c37d8504, 0x210428182ff0208,
    0x420810301fe0410, 0x082040438040821, 0x104080c340c1042, 0x20814182c182884, 0x41228301c305128,
    0x148a0c380c14482, 0x211418341828104, 0x4208302c3010208, 0x8410201c2020410, 0x08207f80c081042,
    0x1040ff418142084, 0x20a1bec30284908, 0x49433dc20101020, 0x92863bc40810400, 0x250c37cc1424082,
    0x42182fd82808104, 0x84101ff01010208, 0x083f80c14102084, 0x107f41828244108, 0x28dec3010080800,
    0x519dc6060911420, 0xa31bcc081020000, 0x4617d8142404082, 0x840ff0280808104, 0x0fc0c1424204108,
    0x1fa182808040000, 0x376305050890c00, 0x66e60a0a1121020, 0xc5ec14102000000, 0x83f828240404082,
    0xf06142404000000, 0xe8c284848850400, 0xd985090910a0800, 0xbb0a12122101020, 0x7e1424200000000,
    ALL_POINTS, ALL_POINTS, ALL_POINTS, UINT64_C(1) << NO_POINT,
};

/* How many targets the earlier sources have between them. */
static const int16_t first_number[SOURCES] = {
       0,   11,   27,   43,   59,   70,   86,   99,  117,  135,  148,  164,  180,  198,  213,  233,
     248,  266,  282,  298,  316,  336,  353,  370,  390,  408,  424,  435,  448,  463,  480,  497,
     512,  525,  536,  552,  570,  590,  607,  624,  644,  662,  678,  694,  712,  727,  747,  762,
     780,  796,  812,  825,  843,  861,  874,  890,  901,  917,  933,  949,  960, 1020, 1080, 1140,
};
/* clang-format on */

int action_number(Action action) {
    Point from = action_from(action);
    PointSet to = set_of(action_to(action));
    return targets[from] & to ? first_number[from] + set_size(targets[from] & (to - 1)) : NO_NUMBER;
}

Action action_of_number(int number) {
    Point from = 0;
    for (int step = SOURCES / 2; step; step /= 2)
        from += first_number[from + step] <= number ? step : 0;
    PointSet rest = targets[from];
    for (int skipped = first_number[from]; skipped < number; skipped++)
        rest &= rest - 1;
    return action_move(from, set_first(rest));
}
