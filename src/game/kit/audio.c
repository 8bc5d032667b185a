#include "game/kit/audio.h"

#include <SDL.h>

#include "gravesight/base/hash.h"
#include "gravesight/base/text.h"

enum { SAMPLE_RATE = 44100, BUFFER_SAMPLES = 1024, CHANNELS = 16, SHORTEST_REPEAT_MS = 70 };

void audio_open(Audio *audio) {
    *audio = (Audio){0};
    /* Apart from video, so that a missing driver does not take both down. */
    audio->is_open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                     Mix_OpenAudio(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_SAMPLES) == 0;
    if (audio->is_open) {
        Mix_AllocateChannels(CHANNELS);
        /* Leaves room for several loud sounds at once. */
        Mix_Volume(-1, MIX_MAX_VOLUME * 5 / 8);
    }
}

void audio_close(Audio *audio) {
    for (int i = 0; i < audio->sounds.count; i++) {
        Mix_FreeChunk(audio->sounds.items[i].chunk);
    }
    free(audio->sounds.items);
    if (audio->is_open) {
        Mix_CloseAudio();
    }
}

static Sound *find(Audio *audio, const char *name) {
    const uint64_t key = hash_string(0, name);
    for (int i = 0; i < audio->sounds.count; i++) {
        if (audio->sounds.items[i].key == key) {
            return &audio->sounds.items[i];
        }
    }
    Text path = {0};
    Sound *sound = ARRAY_APPEND(audio->sounds);
    *sound = (Sound){key, Mix_LoadWAV(text_set(&path, "%s/%s.wav", GRAVESIGHT_SOUND_DIR, name)), 0};
    text_free(&path);
    return sound;
}

void audio_play_or(Audio *audio, const char *name, const char *fallback) {
    if (!audio->is_open || audio->is_muted) {
        return;
    }
    Sound *sound = find(audio, name);
    if (sound->chunk == NULL) {
        sound = find(audio, fallback);
    }
    /* Twelve ghosts that set off together make one sound, not one twelve times as loud. */
    const Uint64 now = SDL_GetTicks64();
    if (sound->chunk != NULL && now - sound->played_at >= SHORTEST_REPEAT_MS) {
        sound->played_at = now;
        Mix_PlayChannel(-1, sound->chunk, 0);
    }
}

void audio_play(Audio *audio, const char *name) {
    audio_play_or(audio, name, name);
}
