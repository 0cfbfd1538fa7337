#ifndef TZAAR_TRAIN_EQUATIONS_H
#define TZAAR_TRAIN_EQUATIONS_H

/* Solves `count` linear equations, which must be positive definite. Each is a row of `count`
 * factors and then its right-hand side, in whose place it leaves the unknown. */
void equations_solve(int count, double *rows);

#endif
