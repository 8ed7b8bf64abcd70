// Swift's Glibc module does not offer memfd_create.
#define _GNU_SOURCE
#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

static int spawn(int executable, int channel, char *const *environment, pid_t *child) {
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", executable);
  char *arguments[] = {"typometer-parser", NULL};

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  int failure = posix_spawn(child, path, &actions, NULL, arguments, environment);
  posix_spawn_file_actions_destroy(&actions);
  return failure;
}

pid_t typometer_start_process(
    const void *image, size_t size, char *const *environment, int seconds, int *channel) {
  int executable = memfd_create("typometer-parser", MFD_CLOEXEC);
  if (executable < 0) return -1;

  pid_t child = -1;
  int ends[2], failure;
  errno = ENOSPC;
  if (write(executable, image, size) != (ssize_t)size ||
      socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    failure = errno;
  } else {
    struct timeval patience = {.tv_sec = seconds};
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    failure = spawn(executable, ends[1], environment, &child);
    close(ends[1]);
    if (failure) close(ends[0]);
    *channel = ends[0];
  }
  close(executable);
  errno = failure;
  return failure ? -1 : child;
}
