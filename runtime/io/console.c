#include "runtime/io/console.h"
#include "runtime/io/file.h"

#include <string.h>
#include <unistd.h>

static NestConsoleWriter *other_writer;
static NestConsoleReader *other_reader;

// Of the files that stand for the console, only these have anything in their buffers.
static NestFile *writing_file, *reading_file;

void nest_console_take_over(NestConsoleWriter *writer, NestConsoleReader *reader) {
  nest_console_flush();
  other_writer = writer;
  other_reader = reader;
}

void nest_console_flush(void) {
  if (writing_file)
    nest_file_settle(writing_file);
}

int64_t nest_console_pending(void) {
  return reading_file ? nest_file_unread(reading_file) : 0;
}

int32_t nest_console_take_byte(void) {
  return nest_console_pending() > 0 ? (uint8_t)*reading_file->read_next++ : -1;
}

static void pass_read_ahead(NestFile *from, NestFile *to) {
  int64_t count = nest_file_unread(from);
  int64_t room = to->capacity - nest_file_unread(to);
  if (count > room)
    count = room;
  if (count > 0) {
    to->read_end = mempcpy(to->read_end, from->read_next, (size_t)count);
    *to->read_end = '\0';
    from->read_next += count;
  }
  to->last_byte = from->last_byte;
}

void nest_console_claim(NestFile *file, NestAccess direction) {
  if (direction == NEST_WRITABLE) {
    nest_console_flush();
    writing_file = file;
    return;
  }
  if (reading_file && reading_file != file)
    pass_read_ahead(reading_file, file);
  reading_file = file;
}

void nest_console_release(const NestFile *file) {
  if (writing_file == file)
    writing_file = NULL;
  if (reading_file == file)
    reading_file = NULL;
}

bool nest_console_is_mid_line(void) {
  return writing_file && writing_file->unbuffered && writing_file->last_byte != '\n' &&
         isatty(STDERR_FILENO);
}

void nest_flush_before_waiting(void) {
  nest_console_flush();
  nest_flush_all_files();
}

int64_t nest_console_read(char *bytes, int64_t capacity) {
  nest_flush_before_waiting();
  return other_reader ? other_reader(bytes, capacity) : read(STDIN_FILENO, bytes, (size_t)capacity);
}

int64_t nest_console_write(const char *bytes, int64_t count) {
  if (other_writer)
    return other_writer(bytes, count) ? count : -1;
  return write(STDOUT_FILENO, bytes, (size_t)count);
}
