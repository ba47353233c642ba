// Where Android's C library differs from glibc, in what the arcade's library calls. The rest is glibc's own.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

long __sysconf(int name);
int __xpg_strerror_r(int error, char *text, size_t room);
int __register_atfork(void (*before)(void), void (*parent)(void), void (*child)(void), void *library);

int *__errno(void) { return &errno; }

// glibc's own function of this name returns a pointer.
int bionic_strerror_r(int error, char *text, size_t room) __asm__("strerror_r");
int bionic_strerror_r(int error, char *text, size_t room) { return __xpg_strerror_r(error, text, room); }

int pthread_atfork(void (*before)(void), void (*parent)(void), void (*child)(void)) {
    return __register_atfork(before, parent, child, NULL);
}

long sysconf(int name) {
    switch (name) {
    case 0x27:
    case 0x28: return __sysconf(_SC_PAGESIZE);
    case 0x60:
    case 0x61: return __sysconf(_SC_NPROCESSORS_ONLN);
    default: return -1;
    }
}

// A caller that names no version gets glibc's oldest, which cannot allocate its result.
char *realpath(const char *path, char *result) {
    if (result) abort();
    return canonicalize_file_name(path);
}

// Android's libraries have no version in their names, and need no binding mode.
void *dlopen(const char *name, int mode) {
    if (name && strstr(name, ".so.")) return NULL;
    return dlmopen(LM_ID_BASE, name, mode | RTLD_LAZY);
}

int __system_property_get(const char *name, char *value) {
    strcpy(value, strcmp(name, "ro.build.version.sdk") ? "" : "36");
    return (int)strlen(value);
}
