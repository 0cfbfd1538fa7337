#include "train/equations.h"

#include <stddef.h>

/* Gauss-Jordan elimination. Positive definite equations need no search for a pivot. */
void equations_solve(int count, double *rows) {
    size_t width = (size_t)count + 1;
    for (int pivot = 0; pivot < count; pivot++) {
        double *pivot_row = rows + (size_t)pivot * width;
        for (int column = count; column >= pivot; column--)
            pivot_row[column] /= pivot_row[pivot];
        for (double *row = rows; row < rows + (size_t)count * width; row += width)
            for (int column = count; column >= pivot && row != pivot_row; column--)
                row[column] -= row[pivot] * pivot_row[column];
    }
}
