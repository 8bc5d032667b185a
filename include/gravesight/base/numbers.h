#ifndef GRAVESIGHT_BASE_NUMBERS_H
#define GRAVESIGHT_BASE_NUMBERS_H

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

static inline int sign_int(int value) {
    return (value > 0) - (value < 0);
}

#endif
