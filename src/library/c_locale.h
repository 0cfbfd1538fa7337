/* The library works in the C locale, since another would change which letters are alike (in
 * Turkish, I is not i) and the words of strerror. That switch is one thread's, and is undone before
 * any of the caller's code runs. */
#ifndef TZAAR_LIBRARY_C_LOCALE_H
#define TZAAR_LIBRARY_C_LOCALE_H

typedef void *CallersLocale;

CallersLocale c_locale_enter(void);
void c_locale_leave(CallersLocale callers);

#endif
