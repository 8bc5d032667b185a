#include "soundgen/wav.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>

enum { FORMAT_PCM = 1, CHANNELS = 1, SAMPLE_BYTES = 2, FORMAT_BYTES = 16, HEADER_BYTES = 44 };

/* WAV is little-endian whatever the machine is. */
static void put_16(FILE *file, uint16_t value) {
    fputc(value & 0xFF, file);
    fputc(value >> 8, file);
}

static void put_32(FILE *file, uint32_t value) {
    put_16(file, (uint16_t)value);
    put_16(file, (uint16_t)(value >> 16));
}

static void put_header(FILE *file, uint32_t data_bytes) {
    fputs("RIFF", file);
    put_32(file, HEADER_BYTES - 8 + data_bytes); /* All that follows these first 8 bytes. */
    fputs("WAVEfmt ", file);
    put_32(file, FORMAT_BYTES);
    put_16(file, FORMAT_PCM);
    put_16(file, CHANNELS);
    put_32(file, SAMPLE_RATE);
    put_32(file, SAMPLE_RATE * CHANNELS * SAMPLE_BYTES);
    put_16(file, CHANNELS * SAMPLE_BYTES);
    put_16(file, SAMPLE_BYTES * 8);
    fputs("data", file);
    put_32(file, data_bytes);
}

bool wav_write(const char *path, const Clip *clip) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    put_header(file, (uint32_t)clip->count * SAMPLE_BYTES);
    for (int i = 0; i < clip->count; i++) {
        put_16(file, (uint16_t)lround(clip->samples[i] * INT16_MAX));
    }
    /* A stream remembers an error, so one check covers every write. */
    const bool written = !ferror(file);
    return fclose(file) == 0 && written;
}
