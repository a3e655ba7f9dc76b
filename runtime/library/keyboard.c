// The crt unit's input: single keys with the codes of the IBM PC, and lines with their echo.
#include "runtime/io/console.h"
#include "runtime/io/errors.h"
#include "runtime/library/crt.h"
#include "runtime/library/os.h"
#include "runtime/library/screen.h"
#include "runtime/library/terminal.h"
#include "runtime/process/fault.h"

#include <ctype.h>
#include <errno.h>
#include <linux/kd.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
  CONTROL_D = 4,
  CONTROL_U = 21,
  CONTROL_Z = 26,
  ESCAPE = 27,
  DELETE = 127,
  EXTENDED = 0x100, // marks a key that ReadKey gives as zero and then the low byte
  IGNORED = -1,
  END = -2,
};

// ReadKey and Read each take this much of a pipe at a time, and never see the other's bytes.
// That is so in Free Pascal, and decides which bytes a program that uses both gets.
enum { CHUNK = 256 };

// Milliseconds to wait for the rest of a key's sequence, and for the terminal to answer.
enum { SEQUENCE_WAIT = 25, ANSWER_WAIT = 300, FOREVER = -1 };

// Past the end of the input ReadKey gives zero. A program that has asked this often is taken to
// be waiting for a key that cannot come, and is stopped if it goes on much longer.
enum { STUCK = 100, HOPELESS = 1000 };

static uint8_t typed[CHUNK];
static size_t typed_next, typed_count;
static bool at_end;
static int second_half; // of an extended key, or zero
static int reads_past_end;
static bool just_read_past_end;

// ---- Bytes ----

static bool readable(int wait) {
  struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
  return TEMP_FAILURE_RETRY(poll(&input, 1, wait)) > 0;
}

static bool read_more(int wait) {
  if (typed_next == typed_count)
    typed_next = typed_count = 0;
  if (at_end || typed_count == CHUNK || !readable(wait))
    return false;
  ssize_t count = read(STDIN_FILENO, typed + typed_count, CHUNK - typed_count);
  at_end = count <= 0;
  typed_count += at_end ? 0 : (size_t)count;
  return !at_end;
}

static int peek_byte(int wait) {
  return typed_next < typed_count || read_more(wait) ? typed[typed_next] : END;
}

static int take_byte(int wait) {
  int byte = peek_byte(wait);
  typed_next += byte != END;
  return byte;
}

// ---- Keys ----

// Takes the rest of ESC [ number ; number letter, and gives the letter.
static int take_sequence(int32_t numbers[2]) {
  enum { LARGEST = 9999 };
  int32_t *number = numbers;
  int byte = take_byte(SEQUENCE_WAIT);
  for (; byte >= ' ' && byte < '@'; byte = take_byte(SEQUENCE_WAIT)) {
    if (byte == ';')
      number = &numbers[1];
    else if (isdigit(byte) && *number < LARGEST)
      *number = *number * 10 + byte - '0';
  }
  return byte;
}

static int decode_sequence(void) {
  static const uint8_t by_letter[UINT8_MAX] = {['A'] = 72, ['B'] = 80, ['C'] = 77, ['D'] = 75,
                                               ['F'] = 79, ['H'] = 71, ['P'] = 59, ['Q'] = 60,
                                               ['R'] = 61, ['S'] = 62, ['Z'] = 15};
  static const uint8_t by_number[] = {[1] = 71,  [2] = 82,  [3] = 83,  [4] = 79,   [5] = 73,
                                      [6] = 81,  [7] = 71,  [8] = 79,  [11] = 59,  [12] = 60,
                                      [13] = 61, [14] = 62, [15] = 63, [17] = 64,  [18] = 65,
                                      [19] = 66, [20] = 67, [21] = 68, [23] = 133, [24] = 134};
  int32_t numbers[2] = {0};
  int letter = take_sequence(numbers);
  int code = 0;
  if (letter == '[') // the Linux console's F1 to F5
    code = by_letter['P'] + take_byte(SEQUENCE_WAIT) - 'A';
  else if (letter == '~' && (size_t)numbers[0] < sizeof by_number)
    code = by_number[numbers[0]];
  else if (letter > 0 && letter < '~' && numbers[0] <= 1)
    code = by_letter[letter];
  return code > 0 ? EXTENDED | code : IGNORED;
}

// With Alt, a key gives its place on the keyboard.
static int alt_code(int byte) {
  static const struct {
    const char *keys;
    int first;
  } rows[] = {{"qwertyuiop", 16}, {"asdfghjkl", 30}, {"zxcvbnm", 44}, {"1234567890-=", 120}};
  for (size_t i = 0; byte > 0 && i < sizeof rows / sizeof *rows; i++) {
    const char *key = strchr(rows[i].keys, byte);
    if (key)
      return rows[i].first + (int)(key - rows[i].keys);
  }
  return 0;
}

static int decode_key(void) {
  int byte = take_byte(FOREVER);
  if (byte != ESCAPE)
    return byte == DELETE ? '\b' : byte;
  int next = peek_byte(SEQUENCE_WAIT);
  if (next != '[' && next != 'O' && !alt_code(next))
    return ESCAPE;
  typed_next++;
  return alt_code(next) ? EXTENDED | alt_code(next) : decode_sequence();
}

static int next_key(void) {
  int key = decode_key();
  while (key == IGNORED)
    key = decode_key();
  return key;
}

static uint8_t key_past_end(void) {
  if (reads_past_end >= STUCK && nest_console_pending() > 0)
    return (uint8_t)nest_console_take_byte();
  if (++reads_past_end > HOPELESS)
    nest_fault(NEST_IO_READ, "ReadKey is waiting for a key, but the input has ended");
  just_read_past_end = true;
  return 0;
}

uint8_t nest_crt_read_key(void) {
  nest_flush_before_waiting();
  int key = second_half ? second_half : next_key();
  second_half = 0;
  if (key == END)
    return key_past_end();
  if (key < EXTENDED)
    return (uint8_t)key;
  second_half = key - EXTENDED;
  return 0;
}

bool nest_crt_key_pressed(void) {
  nest_console_flush();
  if (at_end && just_read_past_end && reads_past_end % STUCK == 0) {
    just_read_past_end = false;
    return false;
  }
  return second_half || typed_next < typed_count || readable(0);
}

// ---- Lines ----

static int64_t rub_out(const char *line, int64_t length) {
  if (length == 0)
    return 0;
  int64_t start = length - 1;
  while (start > 0 && (line[start] & 0xC0) == 0x80)
    start--;
  nest_screen_rub_out();
  return start;
}

// Adds a character, which may be several bytes of UTF-8, if it leaves room for the end of line.
static int64_t add_character(char *line, int64_t length, int64_t capacity, int first) {
  char bytes[4] = {(char)first};
  int64_t count = 1;
  while (first >= 0xC2 && count < 4 && (peek_byte(0) & ~0x3F) == 0x80)
    bytes[count++] = (char)take_byte(0);
  if (length + count >= capacity)
    return length;
  memcpy(line + length, bytes, (size_t)count);
  if (nest_terminal_has_screen())
    nest_screen_write(bytes, count);
  return length + count;
}

static int64_t edit_line(char *line, int64_t capacity) {
  int64_t length = 0;
  for (int key = next_key(); key != '\r' && key != '\n'; key = next_key()) {
    if (key == END || (length == 0 && (key == CONTROL_D || key == CONTROL_Z)))
      return length;
    if (key == '\b')
      length = rub_out(line, length);
    else if (key == CONTROL_U || key == ESCAPE)
      while (length > 0)
        length = rub_out(line, length);
    else if (key >= ' ' && key < EXTENDED)
      length = add_character(line, length, capacity, key);
  }
  if (nest_terminal_has_screen())
    nest_screen_write("\n", 1);
  line[length] = '\n';
  return length + 1;
}

static int64_t read_chunk(char *bytes, int64_t capacity) {
  return read(STDIN_FILENO, bytes, capacity < CHUNK ? (size_t)capacity : CHUNK);
}

// ---- Starting ----

// Asks the terminal where its cursor is. Keys typed before the answer are kept.
static void locate_cursor(int32_t row_and_column[2]) {
  static const char question[] = "\033[6n";
  if (write(STDOUT_FILENO, question, sizeof question - 1) < 0)
    return;
  uint8_t early[CHUNK / 2];
  size_t early_count = 0;
  for (int byte = take_byte(ANSWER_WAIT); byte != END; byte = take_byte(ANSWER_WAIT)) {
    int32_t numbers[2] = {0};
    if (byte != ESCAPE || peek_byte(SEQUENCE_WAIT) != '[') {
      early[early_count++] = (uint8_t)byte;
    } else if (take_byte(0) == '[' && take_sequence(numbers) == 'R') {
      memcpy(row_and_column, numbers, sizeof numbers);
      break;
    }
    if (early_count == sizeof early)
      break;
  }
  size_t late_count = typed_count - typed_next;
  if (late_count > CHUNK - early_count)
    late_count = CHUNK - early_count;
  memmove(typed + early_count, typed + typed_next, late_count);
  memcpy(typed, early, early_count);
  typed_next = 0;
  typed_count = early_count + late_count;
}

void nest_crt_open(void) {
  int32_t row_and_column[2] = {1, 1};
  nest_console_flush();
  nest_terminal_open();
  if (nest_terminal_has_keyboard() && nest_terminal_has_screen())
    locate_cursor(row_and_column);
  nest_screen_open(row_and_column[1], row_and_column[0]);
  nest_console_take_over(nest_screen_write, nest_terminal_has_keyboard() ? edit_line : read_chunk);
}

void nest_crt_delay(uint32_t milliseconds) {
  if (reads_past_end < STUCK)
    nest_os_sleep(milliseconds);
}

void nest_crt_sound(uint32_t hertz) {
  enum { TIMER_HERTZ = 1193180 };
  if (nest_terminal_has_screen())
    ioctl(STDOUT_FILENO, KIOCSOUND, hertz ? TIMER_HERTZ / hertz : 0);
}
