// Microsoft's scanf_s, which takes a size after each pointer to characters.
// It has no <string.h>, whose `index` would clash with the source's own names.
#include <stdarg.h>
#include <stdio.h>

// Reads from `text` if there is one, and else from `file`.
static inline int carom_scan(FILE *file, const char *text, const char *format, ...) {
    void *to[12] = {0};
    int count = 0, has_size = 0;
    va_list rest;
    va_start(rest, format);
    for (const char *at = format; at && (at = __builtin_strchr(at, '%')) && at[1] && count < 12;) {
        const int is_stored = at[1] != '%' && at[1] != '*';
        at += 1 + __builtin_strspn(at + 1, "*0123456789hlLjzt");
        const char kind = *at;
        at = kind == '[' ? __builtin_strchr(at + 2 + (at[1] == '^'), ']') : kind ? at + 1 : at;
        if (!is_stored) continue;
        // A size is passed over only on the way to the next pointer, since the last one is often left out.
        if (has_size) (void)va_arg(rest, unsigned);
        to[count++] = va_arg(rest, void *);
        has_size = kind == 'c' || kind == 's' || kind == '[';
    }
    va_end(rest);
#define CAROM_POINTERS to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
    return text ? sscanf(text, format, CAROM_POINTERS) : fscanf(file, format, CAROM_POINTERS);
}

// The message is SCANF_S_MARK of ../supplies.rs.
__attribute__((deprecated("the judge has no scanf_s"))) static inline int carom_scan(FILE *, const char *, const char *, ...);

#define scanf_s(...) carom_scan(stdin, 0, __VA_ARGS__)
#define fscanf_s(file, ...) carom_scan(file, 0, __VA_ARGS__)
#define sscanf_s(text, ...) carom_scan(0, text, __VA_ARGS__)
