#include "game/kit/audio.h"

#include <SDL.h>
#include <math.h>

#include "gravesight/base/hash.h"

enum { SAMPLE_RATE = 44100, BUFFER_SAMPLES = 1024, CHANNELS = 16, SHORTEST_REPEAT_MS = 70 };
enum { FADE_OUT_MS = 700, FADE_IN_MS = 1200, FOR_EVER = -1 };
#define CEILING 0.9F
#define RECOVERY_A_SAMPLE (1.0F / SAMPLE_RATE)

/* The mix is in floats, which do not clip. This turns it down at once when it would pass the
 * ceiling, and lets it come back too slowly to distort. */
static void limit(void *state, Uint8 *stream, int bytes) {
    float *gain = state;
    float *samples = (void *)stream;
    for (size_t i = 0; i < (size_t)bytes / sizeof *samples; i++) {
        *gain = fminf(*gain + RECOVERY_A_SAMPLE, CEILING / fmaxf(fabsf(samples[i]), CEILING));
        samples[i] *= *gain;
    }
}

void audio_open(Audio *audio, Assets *assets) {
    *audio = (Audio){.assets = assets, .limiter_gain = 1};
    /* Apart from video, so that a missing driver does not take both down. */
    audio->is_open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                     Mix_OpenAudio(SAMPLE_RATE, AUDIO_F32SYS, 2, BUFFER_SAMPLES) == 0;
    if (audio->is_open) {
        Mix_AllocateChannels(CHANNELS);
        Mix_SetPostMix(limit, &audio->limiter_gain);
    }
}

void audio_forget(Audio *audio) {
    if (!audio->is_open) {
        return;
    }
    for (int i = 0; i < audio->sounds.count; i++) {
        Mix_FreeChunk(audio->sounds.items[i].chunk);
    }
    audio->sounds.count = 0;
    /* Freeing it alone would wait for a fade to end. */
    Mix_HaltMusic();
    Mix_FreeMusic(audio->music);
    audio->music = NULL;
    audio->music_key = 0;
}

void audio_close(Audio *audio) {
    if (audio->is_open) {
        audio_forget(audio);
        free(audio->sounds.items);
        Mix_CloseAudio();
        Mix_Quit();
    }
}

/* Squared, because equal steps of amplitude would crowd all the change into the quiet end. */
static int mixer_volume(int volume, int most) {
    return (most * volume * volume + LOUDEST * LOUDEST - 1) / (LOUDEST * LOUDEST);
}

void audio_set_volumes(Audio *audio, int music, int effects) {
    if (audio->is_open) {
        /* Music never stops, so at the same setting it stays behind the effects. */
        Mix_VolumeMusic(mixer_volume(music, MIX_MAX_VOLUME / 2));
        Mix_Volume(-1, mixer_volume(effects, MIX_MAX_VOLUME));
    }
}

static void *load_sound(const char *path, const void *context) {
    (void)context;
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file == NULL) {
        return NULL;
    }
    /* The mixer would leave it open if it were no sound at all. */
    Mix_Chunk *chunk = Mix_LoadWAV_RW(file, 0);
    SDL_RWclose(file);
    return chunk;
}

static Sound *find(Audio *audio, const char *name) {
    const uint64_t key = hash_string(0, name);
    for (int i = 0; i < audio->sounds.count; i++) {
        if (audio->sounds.items[i].key == key) {
            return &audio->sounds.items[i];
        }
    }
    Sound *sound = ARRAY_APPEND(audio->sounds);
    *sound = (Sound){key, assets_load(audio->assets, ASSET_SOUND, name, load_sound, NULL), 0};
    return sound;
}

void audio_play_or(Audio *audio, const char *name, const char *fallback) {
    if (!audio->is_open) {
        return;
    }
    Sound *sound = find(audio, name);
    if (sound->chunk == NULL) {
        sound = find(audio, fallback);
    }
    /* Twelve ghosts that set off together make one sound, not one twelve times as loud. */
    const Uint64 now = SDL_GetTicks64();
    if (sound->chunk != NULL && now >= sound->silent_until) {
        sound->silent_until = now + SHORTEST_REPEAT_MS;
        Mix_PlayChannel(-1, sound->chunk, 0);
    }
}

void audio_play(Audio *audio, const char *name) {
    audio_play_or(audio, name, name);
}

static void *load_music(const char *path, const void *context) {
    (void)context;
    return Mix_LoadMUS(path);
}

bool audio_follow_music(Audio *audio, const char *name) {
    const uint64_t key = name != NULL ? hash_string(0, name) : 0;
    if (!audio->is_open || key == audio->music_key) {
        return false;
    }
    /* The mixer streams one piece at a time. */
    if (Mix_PlayingMusic() != 0) {
        if (Mix_FadingMusic() != MIX_FADING_OUT) {
            Mix_FadeOutMusic(FADE_OUT_MS);
        }
        audio->music_key = 0;
        return true;
    }
    Mix_FreeMusic(audio->music);
    audio->music_key = key;
    audio->music =
        name != NULL ? assets_load(audio->assets, ASSET_MUSIC, name, load_music, NULL) : NULL;
    if (audio->music != NULL) {
        Mix_FadeInMusic(audio->music, FOR_EVER, FADE_IN_MS);
    }
    return false;
}
