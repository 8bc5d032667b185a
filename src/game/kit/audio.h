/* Sound effects, by the name of their file. With no audio device it loads and plays nothing. */
#ifndef GRAVESIGHT_GAME_KIT_AUDIO_H
#define GRAVESIGHT_GAME_KIT_AUDIO_H

#include <SDL_mixer.h>
#include <stdbool.h>

#include "gravesight/base/memory.h"

typedef struct {
    uint64_t key;
    Mix_Chunk *chunk; /* NULL if there is no such file */
    Uint64 played_at;
} Sound;

typedef struct {
    bool is_open;
    bool is_muted;
    ARRAY(Sound) sounds;
} Audio;

void audio_open(Audio *audio);
void audio_close(Audio *audio);

/* Plays `name`, or `fallback` if there is no such sound. */
void audio_play_or(Audio *audio, const char *name, const char *fallback);
void audio_play(Audio *audio, const char *name);

#endif
