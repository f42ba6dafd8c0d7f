#include "rts/memory/available.h"

#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static size_t smaller(size_t left, size_t right) { return left < right ? left : right; }

/* SIZE_MAX if the file is missing or starts with something else, such as "max". */
static size_t read_number(const char *path) {
    char text[32] = "", *end;
    FILE *file = fopen(path, "re");
    if (!file) return SIZE_MAX;
    bool is_read = fgets(text, sizeof text, file);
    fclose(file);
    size_t number = strtoull(text, &end, 10);
    return is_read && end != text ? number : SIZE_MAX;
}

/* The least limit of a group and those above it. Consumes `group`. */
static size_t group_limit(const char *mount, char *group, const char *file) {
    size_t least = SIZE_MAX;
    for (char *slash = strchr(group, '\0'); slash; slash = strrchr(group, '/')) {
        char path[2 * PATH_MAX];
        *slash = '\0';
        snprintf(path, sizeof path, "%s%s/%s", mount, group, file);
        least = smaller(least, read_number(path));
    }
    return least;
}

/* Lines are "0::GROUP" in version 2 of control groups, and "N:memory:GROUP" in version 1. */
static size_t control_group_limit() {
    FILE *groups = fopen("/proc/self/cgroup", "re");
    if (!groups) return SIZE_MAX;
    size_t least = SIZE_MAX;
    for (char line[PATH_MAX]; fgets(line, sizeof line, groups);) {
        line[strcspn(line, "\n")] = '\0';
        char *memory = strstr(line, ":memory:");
        if (!strncmp(line, "0::", 3))
            least = smaller(least, group_limit("/sys/fs/cgroup", line + 3, "memory.max"));
        else if (memory)
            least = smaller(least, group_limit("/sys/fs/cgroup/memory", memory + 8, "memory.limit_in_bytes"));
    }
    fclose(groups);
    return least;
}

typedef enum { USE_MAPPED, USE_RESIDENT } Use; /* the first columns of statm */

/* Without stdio, since it may run on a task's small stack. */
static size_t used_bytes(Use use) {
    char text[64] = "", *at = text;
    int descriptor = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return 0;
    (void)!read(descriptor, text, sizeof text - 1);
    close(descriptor);
    size_t mapped = strtoull(at, &at, 10);
    return (use == USE_MAPPED ? mapped : strtoull(at, &at, 10)) * (size_t)getpagesize();
}

size_t resident_memory() { return used_bytes(USE_RESIDENT); }

static size_t left_of(size_t limit, Use use) {
    size_t used = used_bytes(use);
    return limit > used ? limit - used : limit / 4;
}

static size_t address_space_left(int resource) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) || limit.rlim_cur == RLIM_INFINITY) return SIZE_MAX;
    return left_of(limit.rlim_cur, USE_MAPPED);
}

size_t available_memory() {
    size_t physical = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)getpagesize();
    return smaller(left_of(smaller(physical, control_group_limit()), USE_RESIDENT),
                   smaller(address_space_left(RLIMIT_AS), address_space_left(RLIMIT_DATA)));
}
