#include "library/c_locale.h"

#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

/* The usual C libraries have this locale built in, and so neither allocate nor fail. */
CallersLocale c_locale_enter(void) {
    locale_t own = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return own ? uselocale(own) : (locale_t)0;
}

void c_locale_leave(CallersLocale callers) {
    if (callers)
        freelocale(uselocale(callers));
}
