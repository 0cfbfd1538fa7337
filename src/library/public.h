/* How this folder includes tzaar.h. */
#ifndef TZAAR_LIBRARY_PUBLIC_H
#define TZAAR_LIBRARY_PUBLIC_H

/* Everything else is compiled with hidden names. */
#pragma GCC visibility push(default)
#include "library/tzaar.h"
#pragma GCC visibility pop

#include "base/error.h"

_Static_assert(sizeof(TzaarError) == sizeof(Error), "each is one array of characters");

static inline Error *own_error(TzaarError *error) {
    return (Error *)error;
}

#endif
