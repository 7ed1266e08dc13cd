#pragma once

/// Asks the compiler to inline all that a function calls, if it can be asked. It changes only the
/// speed: without it, GCC takes up to a third more instructions for a step of the search.
#if __has_cpp_attribute(gnu::flatten)
#define LOWBIT_FLATTEN [[gnu::flatten]]
#else
#define LOWBIT_FLATTEN
#endif
