/* An option's score, term by term. When the log explains, each sum becomes a note such as
 * "Evocation: 0.38 = importance 0.20 + vacancy 0.20 - distance 0.02". */
#ifndef GRAVESIGHT_AI_CABAL_SUM_H
#define GRAVESIGHT_AI_CABAL_SUM_H

#include "ai/trace.h"

enum { MAX_TERMS = 10 };

typedef struct {
    int count;
    struct {
        const char *name;
        int value;
    } terms[MAX_TERMS];
    const char *veto; /* why the option is ruled out, or NULL */
} Sum;

/* In thousandths. A term of 0 is left out. */
void sum_add(Sum *sum, const char *name, int value);

/* The score, from 0 to 1000. `format` names the option. */
int sum_close(const Sum *sum, Trace *trace, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
