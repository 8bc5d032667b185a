/* Sound effects and music, by the name of their file. With no audio device it loads and plays
 * nothing. */
#ifndef GRAVESIGHT_GAME_KIT_AUDIO_H
#define GRAVESIGHT_GAME_KIT_AUDIO_H

#include <SDL_mixer.h>

#include "game/kit/assets.h"

enum { LOUDEST = 10 };

typedef struct {
    uint64_t key;
    Mix_Chunk *chunk; /* NULL if there is no such file */
    Uint64 silent_until;
} Sound;

typedef struct {
    Assets *assets;
    bool is_open;
    ARRAY(Sound) sounds;
    Mix_Music *music;   /* NULL if there is no such file */
    uint64_t music_key; /* of its name; 0 for none, and for one that is fading out */
    float limiter_gain; /* belongs to the audio thread */
} Audio;

/* `audio` must stay where it is until it is closed. */
void audio_open(Audio *audio, Assets *assets);
void audio_close(Audio *audio);

/* Drops all that is loaded, so that it is read again. */
void audio_forget(Audio *audio);

/* Each from 0 to LOUDEST. */
void audio_set_volumes(Audio *audio, int music, int effects);

/* Plays `name`, or `fallback` if there is no such sound. */
void audio_play_or(Audio *audio, const char *name, const char *fallback);
void audio_play(Audio *audio, const char *name);

/* Once every frame, with the music that is wanted, or NULL. Any other fades out, and then this one
 * fades in and loops. Returns whether it is waiting for that, and so needs more frames. */
bool audio_follow_music(Audio *audio, const char *name);

#endif
