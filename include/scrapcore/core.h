/** @file
 * What every other header needs: versions, results, and the allocator and logger hooks.
 *
 * Rules that hold for the whole library:
 * - Units are metres, kilograms, seconds and radians, with y up.
 * - A call that can fail returns a scrap_result, logs one sentence that names the cause, and
 *   leaves the state as it was. A plain getter returns zero for a NULL or stale argument.
 * - A def comes from its `scrap_default_*` function and is copied by the call that takes it.
 * - A call that fills an array returns how many it wrote, which is never more than `capacity`.
 * - A function whose name ends in `_sized` is called through the inline of the shorter name.
 * - A member named `reserved` stays zero. Members are added only in its place or, in a struct that travels
 *   with its size, at the end. So name the members that an initialiser sets.
 */
#ifndef SCRAPCORE_CORE_H
#define SCRAPCORE_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The major version of these headers. scrap_version() gives that of the linked library. */
#define SCRAP_VERSION_MAJOR 1
/** Their minor version, which rises when the API grows. */
#define SCRAP_VERSION_MINOR 0
/** Their patch version. */
#define SCRAP_VERSION_PATCH 0

#if defined(_WIN32) && defined(SCRAP_BUILD_SHARED)
#define SCRAP_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SCRAP_API __attribute__((visibility("default")))
#else
/** Marks an exported function. */
#define SCRAP_API
#endif

#ifdef __cplusplus
#define SCRAP_BEGIN_DECLS extern "C" {
#define SCRAP_END_DECLS }
#else
/** Opens C linkage for a C++ caller. */
#define SCRAP_BEGIN_DECLS
/** Closes SCRAP_BEGIN_DECLS. */
#define SCRAP_END_DECLS
#endif

SCRAP_BEGIN_DECLS

/** The outcome of a call. Zero is success, so `if (result)` tests for failure. */
typedef enum scrap_result {
    SCRAP_OK = 0,             /**< Success. */
    SCRAP_ERROR_ARGUMENT,     /**< An argument is NULL, not finite or out of range. */
    SCRAP_ERROR_STALE_HANDLE, /**< A handle is null or names something that is gone. */
    SCRAP_ERROR_FULL,         /**< A pool has reached the capacity set at its creation. */
    SCRAP_ERROR_MEMORY,       /**< The allocator refused. */
    SCRAP_ERROR_STATE,        /**< The call is not legal now, such as a save inside a tick. */
    SCRAP_ERROR_TOO_SMALL,    /**< The caller's buffer is too small. */
    SCRAP_ERROR_INCOMPATIBLE, /**< The data comes from another set-up or version. */
    SCRAP_ERROR_NOT_FOUND,    /**< What was asked for does not exist. */
    SCRAP_ERROR_DATA,         /**< A file or packet is malformed. */
    SCRAP_ERROR_IO,           /**< An adapter could not read or write. */
    SCRAP_ERROR_DESYNC,       /**< Two runs that must agree do not. */
    SCRAP_ERROR_REFUSED       /**< A game rule says no, such as a price above the balance. */
} scrap_result;

/** Returns the result of `call` from the function that it stands in, unless that is SCRAP_OK. */
#define SCRAP_TRY(call)                                                                                      \
    do {                                                                                                     \
        scrap_result scrap_tried = (call);                                                                   \
        if (scrap_tried != SCRAP_OK)                                                                         \
            return scrap_tried;                                                                              \
    } while (0)

/** The number of elements in an array, which must not be a pointer: for the `_count` of a def. */
#define SCRAP_COUNT_OF(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

/** A short English name for a result. Never NULL. */
SCRAP_API const char *scrap_result_text(scrap_result result);

/** The version of the linked library, as "major.minor.patch". */
SCRAP_API const char *scrap_version(void);

/** Libraries with the same behaviour version give the same bits for the same calls. */
SCRAP_API uint32_t scrap_behaviour_version(void);

/** Returns `size` bytes aligned as malloc aligns them, or NULL. */
typedef void *(*scrap_allocate_fn)(void *user, size_t size);

/** Frees what the matching scrap_allocate_fn returned for `size`. Never given NULL. */
typedef void (*scrap_release_fn)(void *user, void *memory, size_t size);

/** Receives one sentence about a failed call. `message` lasts for the call only. */
typedef void (*scrap_log_fn)(void *user, scrap_result result, const char *message);

SCRAP_END_DECLS

#endif
