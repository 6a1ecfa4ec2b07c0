/* Solves linear equations whose matrix is symmetric and positive definite. */
#ifndef TTT_ARENA_STATISTICS_CHOLESKY_H
#define TTT_ARENA_STATISTICS_CHOLESKY_H

#include <stddef.h>

/* Replaces the lower triangle of an n x n matrix M by L, such that L times its transpose is M. */
void ttt_cholesky_factor(double *matrix, size_t n);

/* Replaces `vector` by the x for which M x = vector. */
void ttt_cholesky_solve(const double *factor, size_t n, double *vector);

#endif
