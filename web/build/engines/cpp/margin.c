// Linked before and after a program's global arrays. An index a little outside one then meets zeros, as it mostly
// does on a judge, and not the library's own variables.
__attribute__((used, retain)) static char margin[1 << 16];
