/* Positions whose result any search finds. */
#ifndef TZAAR_SUPPORT_POSITIONS_H
#define TZAAR_SUPPORT_POSITIONS_H

/* White to move: a1-a2 is the only capture, and wins. */
#define WIN_AT_ONCE "Zz.../....../R....../......../T......./......../2r....../....../....t w 1"

/* White to move: whatever follows a1-a2, the only capture, Black wins with its first action. */
#define LOSS_AT_ONCE "Zt.../....../R2r...../......../T2z....../......../......./....../....t w 1"

#endif
