#include "sample.h"

#include "private/sample.h"

int32_t scrap_sample_count(const scrap_sample *sample) {
    return sample->count;
}

uint32_t scrap_sample_size(const scrap_sample_def *def) {
    return def->size;
}

float scrap_sample_x(const scrap_sample_point *point) {
    return point->x;
}

#ifndef REMOVED
int32_t scrap_sample_twice(scrap_sample_number value) {
    return (int32_t)(2 * value);
}
#endif
