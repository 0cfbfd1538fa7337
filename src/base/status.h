/* The exit codes that all the programs share. */
#ifndef TZAAR_BASE_STATUS_H
#define TZAAR_BASE_STATUS_H

enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE, STATUS_SIGNAL = 128 /* plus its number */ };

#endif
