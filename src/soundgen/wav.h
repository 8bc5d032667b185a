#ifndef GRAVESIGHT_SOUNDGEN_WAV_H
#define GRAVESIGHT_SOUNDGEN_WAV_H

#include <stdbool.h>
#include <stdint.h>

#include "soundgen/clip.h"

typedef struct {
    const Clip *channels; /* Equally long, and within full scale. */
    uint16_t channel_count;
    uint32_t rate;
} Wav;

/* Writes 16-bit PCM. On failure, errno says why. */
bool wav_write(const char *path, Wav wav);

#endif
