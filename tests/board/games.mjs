// Small games for the tests.

/** Each side's last Tzaar attacks the other's, so whoever moves wins at once by a1-a2 or a2-a1. */
export const DUEL = "Zz.../....../......./......../R......r/......../......./....../T.Ttt w 1";

/** White throws that win away. */
export const THROWN = `(;GM[Tzaar]PW[Ann]PB[Bob]SU[${DUEL}];W[i3-i4,pass];B[a2-a1])`;
