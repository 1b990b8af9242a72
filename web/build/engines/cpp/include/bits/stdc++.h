// GCC's header for everything. Those that are slow to compile and seldom used come only where they are needed.
#include <cassert>
#include <library.h>
#ifdef __PAGE_WHOLE_LIBRARY
#include <atomic>
#include <cfenv>
#include <mutex>
#include <regex>
#include <thread>
#include <typeindex>
#if __cplusplus >= 202002L
#include <format>
#endif
#endif
