// Files by name, and searching folders, for os.inc.
#include "runtime/io/file.h"
#include "runtime/library/os.h"
#include "runtime/memory/heap.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

// The attributes of MS-DOS.
enum { READ_ONLY = 1, HIDDEN = 2, SYSTEM = 4, FOLDER = 0x10, ARCHIVE = 0x20 };

struct NestSearch {
  DIR *folder;
  int32_t allowed; // the attributes that a match may have
  char pattern[2 * NAME_MAX + 1];
};

static bool status_at(int folder, const char *path, NestFileStatus *status) {
  struct stat facts;
  nest_flush_all_files(); // or the size would lack what a file variable has written
  if (fstatat(folder, path, &facts, 0) != 0)
    return false;
  const char *name = basename(path);
  int32_t attributes = S_ISDIR(facts.st_mode) ? ARCHIVE | FOLDER : ARCHIVE;
  if (!S_ISDIR(facts.st_mode) && !S_ISREG(facts.st_mode))
    attributes |= SYSTEM;
  if (!(facts.st_mode & S_IWUSR))
    attributes |= READ_ONLY;
  if (name[0] == '.' && name[1] != '.' && name[1] != '\0')
    attributes |= HIDDEN;
  *status = (NestFileStatus){facts.st_size, facts.st_mtime, attributes, (int32_t)facts.st_mode};
  return true;
}

bool nest_os_status(const char *path, NestFileStatus *status) {
  return status_at(AT_FDCWD, path, status);
}

const char *nest_os_path_of(NestFile **variable) {
  const char *path = nest_file_of(variable)->path;
  return path ? path : "";
}

bool nest_os_set_time(const char *path, int64_t seconds) {
  nest_flush_all_files(); // or a later write would undo it
  const struct timespec times[] = {{.tv_sec = seconds}, {.tv_sec = seconds}};
  return utimensat(AT_FDCWD, path, times, 0) == 0;
}

int32_t nest_os_open(const char *path, int32_t access, bool create) {
  NestFileStatus status;
  if (nest_os_status(path, &status) && status.attributes & FOLDER) { // it would read as empty
    errno = EISDIR;
    return -1;
  }
  return open(path, create ? access | O_CREAT | O_TRUNC : access, DEFFILEMODE);
}

int64_t nest_os_disk_space(bool free_only) {
  struct statvfs disk;
  if (statvfs(".", &disk) != 0)
    return -1;
  return (int64_t)((free_only ? disk.f_bavail : disk.f_blocks) * disk.f_frsize);
}

NestSearch *nest_os_find_open(const char *path, int32_t attributes) {
  const char *name = basename(path);
  char folder_name[PATH_MAX];
  (void)snprintf(folder_name, sizeof folder_name, "%.*s.", (int)(name - path), path);
  DIR *folder = strlen(name) <= NAME_MAX ? opendir(folder_name) : NULL;
  if (!folder)
    return NULL;
  NestSearch *search = calloc(1, sizeof *search);
  if (!search)
    nest_out_of_memory(sizeof *search);
  search->folder = folder;
  search->allowed = attributes | ARCHIVE | READ_ONLY;
  for (char *next = search->pattern; *name; name++) {
    if (*name == '[' || *name == '\\')
      *next++ = '\\';
    *next++ = *name;
  }
  return search;
}

const char *nest_os_find_next(NestSearch *search, NestFileStatus *status) {
  if (!search)
    return NULL;
  for (struct dirent *entry = readdir(search->folder); entry; entry = readdir(search->folder))
    if (fnmatch(search->pattern, entry->d_name, 0) == 0 &&
        status_at(dirfd(search->folder), entry->d_name, status) &&
        !(status->attributes & ~search->allowed))
      return entry->d_name;
  return NULL;
}

void nest_os_find_close(NestSearch *search) {
  if (search)
    closedir(search->folder);
  free(search);
}
