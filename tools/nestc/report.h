// The command's own errors, which have no place in a source file.
#ifndef NESTC_TOOLS_NESTC_REPORT_H
#define NESTC_TOOLS_NESTC_REPORT_H

#include <stdbool.h>

// Whether standard error is a terminal whose user wants colour.
bool report_in_colour(void);

// Prints "nestc: error: ..." and gives false, for the caller to return.
__attribute__((format(printf, 1, 2))) bool report_error(const char *format, ...);

_Noreturn void report_out_of_memory(void); // and ends nestc, from any thread

#endif
