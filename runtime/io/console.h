// How a library unit such as crt takes over the console: Input, Output, and any text file that
// was assigned the empty name.
#ifndef NESTC_RUNTIME_IO_CONSOLE_H
#define NESTC_RUNTIME_IO_CONSOLE_H

#include <stdint.h>

// Receives the bytes that would have gone to standard output. Gives false, with errno set, if
// they could not be written.
typedef _Bool NestConsoleWriter(const char *bytes, int64_t count);

// Stands in for read(2) on standard input: gives the number of bytes stored, 0 at the end of the
// input, or -1 with errno set. Console output has been flushed when it is called.
typedef int64_t NestConsoleReader(char *bytes, int64_t capacity);

// Either may be null, which leaves that direction to the runtime. Output is still buffered unless
// it goes to a terminal, so flush it before looking at or moving the cursor.
void nest_console_take_over(NestConsoleWriter *writer, NestConsoleReader *reader);

// Passes on whatever is buffered for standard output.
void nest_console_flush(void);

// Does that for every file. Whoever supplies the input may be waiting for a prompt, another program
// may read the files, and a user may stop this one.
void nest_flush_before_waiting(void);

// The number of bytes that Input has read ahead.
int64_t nest_console_pending(void);

// Takes the next byte that Input has read ahead, or gives -1 if there is none. Never waits.
int32_t nest_console_take_byte(void);

#endif
