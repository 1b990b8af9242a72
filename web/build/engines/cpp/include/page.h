// Comes before every source.
#pragma once
#ifdef __cplusplus
extern "C" {
#endif
char *gets(char *);
__attribute__((import_module("page"), import_name("no_return"))) void __page_no_return(int line);
#ifdef __cplusplus
}
#endif
