/* The board's files, built into the program. local.mk writes their table. */
#ifndef TZAAR_FRONT_WEB_PAGE_H
#define TZAAR_FRONT_WEB_PAGE_H

typedef struct {
    const char *path; /* such as "/index.html"; null after the last */
    const char *text;
} PageFile;

extern const PageFile page_files[];

#endif
