/* bcryptprimitives.dll, from which Rust's standard library takes random numbers. Wine 8 lacks it. */

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, count);
}
