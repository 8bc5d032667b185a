#include "soundgen/wav.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>

enum { FORMAT_PCM = 1, SAMPLE_BYTES = 2, FORMAT_BYTES = 16, HEADER_BYTES = 44 };

/* WAV is little-endian whatever the machine is. */
static void put_16(FILE *file, uint16_t value) {
    putc_unlocked(value & 0xFF, file);
    putc_unlocked(value >> 8, file);
}

static void put_32(FILE *file, uint32_t value) {
    put_16(file, (uint16_t)value);
    put_16(file, (uint16_t)(value >> 16));
}

static void put_header(FILE *file, Wav wav) {
    const uint16_t frame_bytes = (uint16_t)(wav.channel_count * SAMPLE_BYTES);
    const uint32_t data_bytes = (uint32_t)wav.channels->count * frame_bytes;
    fputs("RIFF", file);
    put_32(file, HEADER_BYTES - 8 + data_bytes); /* All that follows these first 8 bytes. */
    fputs("WAVEfmt ", file);
    put_32(file, FORMAT_BYTES);
    put_16(file, FORMAT_PCM);
    put_16(file, wav.channel_count);
    put_32(file, wav.rate);
    put_32(file, wav.rate * frame_bytes);
    put_16(file, frame_bytes);
    put_16(file, SAMPLE_BYTES * 8);
    fputs("data", file);
    put_32(file, data_bytes);
}

bool wav_write(const char *path, Wav wav) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    put_header(file, wav);
    for (int i = 0; i < wav.channels->count; i++) {
        for (int channel = 0; channel < wav.channel_count; channel++) {
            put_16(file, (uint16_t)lround(wav.channels[channel].samples[i] * INT16_MAX));
        }
    }
    /* A stream remembers an error, so one check covers every write. */
    const bool written = !ferror(file);
    return fclose(file) == 0 && written;
}
