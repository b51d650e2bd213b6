/* A tiny library with which the ABI check is itself checked. Each macro makes one change to it. */
#ifndef TESTS_ABI_SAMPLE_H
#define TESTS_ABI_SAMPLE_H

#include <stdint.h>

typedef struct scrap_sample_def {
    uint32_t size;
#if defined(SWAPPED)
    int32_t second, first;
#elif defined(RETYPED)
    float first;
    int32_t second;
#else
    int32_t first, second;
#endif
#if defined(APPENDED) || defined(SWAPPED) || defined(RETYPED)
    int32_t third;
#endif
} scrap_sample_def;

typedef struct scrap_sample_point {
    float x;
#ifdef FROZEN_APPENDED
    float y;
#endif
} scrap_sample_point;

#ifdef ARGUMENT
typedef int64_t scrap_sample_number;
#else
typedef int32_t scrap_sample_number;
#endif

typedef struct scrap_sample scrap_sample;

int32_t scrap_sample_count(const scrap_sample *sample);
uint32_t scrap_sample_size(const scrap_sample_def *def);
float scrap_sample_x(const scrap_sample_point *point);
int32_t scrap_sample_twice(scrap_sample_number value);

#endif
