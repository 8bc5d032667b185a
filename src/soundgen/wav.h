#ifndef GRAVESIGHT_SOUNDGEN_WAV_H
#define GRAVESIGHT_SOUNDGEN_WAV_H

#include <stdbool.h>

#include "soundgen/clip.h"

/* Writes a clip within full scale as 16-bit mono PCM. On failure, errno says why. */
bool wav_write(const char *path, const Clip *clip);

#endif
