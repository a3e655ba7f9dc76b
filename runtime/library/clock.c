// The time, and waiting, for os.inc.
#include "runtime/io/console.h"
#include "runtime/library/os.h"

#include <errno.h>
#include <time.h>

enum { NANOSECONDS_PER_MILLISECOND = 1000000, FIRST_YEAR = 1900 };

void nest_os_sleep(uint32_t milliseconds) {
  nest_flush_before_waiting();
  struct timespec left = {milliseconds / 1000,
                          (long)(milliseconds % 1000) * NANOSECONDS_PER_MILLISECOND};
  while (nanosleep(&left, &left) != 0 && errno == EINTR) {
  }
}

uint64_t nest_os_ticks(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (uint64_t)(now.tv_sec * 1000 + now.tv_nsec / NANOSECONDS_PER_MILLISECOND);
}

void nest_os_civil_time(int64_t seconds, NestCivilTime *civil) {
  struct tm local = {0};
  localtime_r(&seconds, &local);
  *civil = (NestCivilTime){.year = local.tm_year + FIRST_YEAR,
                           .month = local.tm_mon + 1,
                           .day = local.tm_mday,
                           .hour = local.tm_hour,
                           .minute = local.tm_min,
                           .second = local.tm_sec,
                           .weekday = local.tm_wday};
}

void nest_os_now(NestCivilTime *civil) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  nest_os_civil_time(now.tv_sec, civil);
  civil->millisecond = (int32_t)(now.tv_nsec / NANOSECONDS_PER_MILLISECOND);
}

int64_t nest_os_unix_time(const NestCivilTime *civil) {
  return mktime(&(struct tm){.tm_year = civil->year - FIRST_YEAR,
                             .tm_mon = civil->month - 1,
                             .tm_mday = civil->day,
                             .tm_hour = civil->hour,
                             .tm_min = civil->minute,
                             .tm_sec = civil->second,
                             .tm_isdst = -1});
}
