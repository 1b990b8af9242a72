// Linked into every program.
#include <stdint.h>
#include <stdio.h>

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) void page_##name

FROM_PAGE(tick)(void);
FROM_PAGE(stray)(void);
FROM_PAGE(descend)(int function, int bytes);
FROM_PAGE(out_of_memory)(void);
FROM_PAGE(abort)(const char *why);

// Keeps the imports that instrument.js adds calls to.
__attribute__((export_name("imports"))) void page_imports(void) {
  page_tick();
  page_stray();
  page_descend(0, 0);
}

void *__real_sbrk(intptr_t bytes);

void *__wrap_sbrk(intptr_t bytes) {
  void *start = bytes < 0 ? (void *)-1 : __real_sbrk(bytes);
  if (start == (void *)-1) page_out_of_memory();
  return start;
}

void __wrap_abort(void) { page_abort(""); }

// libc++ calls this where it would throw.
void page_throw(const char *why, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void page_throw(const char *why, ...) { page_abort(why); }

// As on a judge, there is no "pause" to run.
__attribute__((weak)) int system(const char *command) { return 127 << 8; }

__attribute__((weak)) char *gets(char *line) {
  char *end = line;
  int next;
  while ((next = getchar()) != EOF && next != '\n') *end++ = next;
  if (next == EOF && end == line) return NULL;
  *end = 0;
  return line;
}
