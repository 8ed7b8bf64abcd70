#include <stddef.h>
#include <sys/types.h>

/// Starts the executable whose bytes are `image`, with `environment`, which ends in NULL.
///
/// Its standard input and output are the other end of `*channel`, a socket on which a read gives
/// up after `seconds`. Its standard error is dropped. Returns its id, or -1 with `errno` set.
pid_t typometer_start_process(
    const void *image, size_t size, char *const *environment, int seconds, int *channel);
