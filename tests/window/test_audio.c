/* What reaches the speakers, and the files that designers drop in. SDL's disk driver records it. */
#include <fcntl.h>
#include <unistd.h>

#include "game/kit/art.h"
#include "game/menus/menus.h"
#include "soundgen/wav.h"
#include "window/window.h"

enum { PATIENCE_MS = 20000, LEVEL_SECONDS = 3 };

/* Starts the game again with sound, and with the folders "first" and "second" as mods. */
static void listen(Window *window) {
    Paths folders = {0};
    *ARRAY_APPEND(folders) = program_path(window->files, "first");
    *ARRAY_APPEND(folders) = program_path(window->files, "second");
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", program_path(window->files, "heard"), 1);
    window_reopen(window, folders);
    assert_true(window->app.audio.is_open);
    SDL_setenv("SDL_AUDIODRIVER", "none such", 1);
}

static void await_effects(void) {
    for (int waited = 0; Mix_Playing(-1) > 0; waited++) {
        assert_true(waited < PATIENCE_MS);
        SDL_Delay(1);
    }
}

/* It ends the recording. */
static float peak_heard(Window *window) {
    window_reopen(window, (Paths){0});
    FILE *file = fopen(program_path(window->files, "heard"), "rb");
    assert_non_null(file);
    float peak = 0;
    for (float sample = 0; fread(&sample, sizeof sample, 1, file) == 1;) {
        peak = fmaxf(peak, fabsf(sample));
    }
    fclose(file);
    return peak;
}

static void write_level(Window *window, const char *name, double level) {
    Clip clip = clip_of(samples_in(LEVEL_SECONDS));
    for (int i = 0; i < clip.count; i++) {
        clip.samples[i] = level;
    }
    program_write(window->files, name, "");
    assert_true(wav_write(program_path(window->files, name), (Wav){&clip, 1, SAMPLE_RATE}));
    clip_free(&clip);
}

static void set_effects_to_full(Window *window) {
    audio_set_volumes(&window->app.audio, 0, LOUDEST);
}

static void sounds_that_add_up_past_full_scale_do_not_clip(void **state) {
    Window *window = *state;
    write_level(window, "first/sounds/one.wav", 0.7);
    write_level(window, "first/sounds/other.wav", 0.7);
    listen(window);
    set_effects_to_full(window);
    audio_play(&window->app.audio, "one");
    audio_play(&window->app.audio, "other");
    await_effects();
    assert_float_equal(peak_heard(window), 0.9F, 0.001F);
}

static void mute_silences_everything(void **state) {
    Window *window = *state;
    listen(window);
    window_key(window, SDLK_m);
    window_title(state);
    audio_play(&window->app.audio, "hit");
    await_effects();
    assert_true(peak_heard(window) == 0);
}

static void the_last_mod_with_a_sound_wins(void **state) {
    Window *window = *state;
    write_level(window, "first/sounds/hit.wav", 0.8);
    write_level(window, "second/sounds/hit.wav", 0.05);
    listen(window);
    set_effects_to_full(window);
    audio_play(&window->app.audio, "hit");
    await_effects();
    assert_float_equal(peak_heard(window), 0.05F, 0.001F);
}

static double seconds_of_music(Window *window) {
    for (int waited = 0; window->app.awaits_music; waited++) {
        assert_true(waited < PATIENCE_MS);
        assert_false(app_is_resting(&window->app));
        SDL_Delay(1);
        app_frame(&window->app, 0);
    }
    assert_true(Mix_PlayingMusic());
    return Mix_MusicDuration(window->app.audio.music);
}

static void music_follows_the_screen_and_plays_on_under_a_menu(void **state) {
    Window *window = *state;
    write_level(window, "first/music/battle.wav", 0.1);
    listen(window);
    window_title(state);
    assert_true(seconds_of_music(window) > 45);
    window_play(window, "Churchyard");
    assert_int_equal(lround(seconds_of_music(window)), LEVEL_SECONDS);
    window_key(window, SDLK_ESCAPE);
    assert_false(window->app.awaits_music);
    app_pop_to(&window->app, 1);
    app_frame(&window->app, 0);
    assert_true(seconds_of_music(window) > 45);
}

static void a_broken_file_is_reported_once_and_the_next_in_line_is_used(void **state) {
    Window *window = *state;
    Canvas *canvas = &window->app.canvas;
    program_write(window->files, "first/gfx/units/ember.svg",
                  "<svg width='8' height='8'><rect width='8' height='8' fill='#102030'/></svg>");
    program_write(window->files, "second/gfx/units/ember.png", "not a picture");
    program_write(window->files, "second/sounds/hit.ogg", "not a sound");
    listen(window);
    const int terminal = dup(STDERR_FILENO);
    const int errors = creat(program_path(window->files, "errors"), 0600);
    dup2(errors, STDERR_FILENO);
    const SDL_Surface *small = art_surface(canvas, "units/ember", 8);
    art_surface(canvas, "units/ember", 16);
    audio_play(&window->app.audio, "hit");
    dup2(terminal, STDERR_FILENO);
    close(errors);
    close(terminal);
    assert_non_null(window->app.audio.sounds.items[0].chunk);
    assert_int_equal(surface_row(small, 4)[4], 0xFF102030U);
    const char *reported = program_read(window->files, "errors");
    assert_int_equal(count_occurrences(reported, "ember.png: warning: cannot be loaded"), 1);
    assert_int_equal(count_occurrences(reported, "hit.ogg: warning: cannot be loaded"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(sounds_that_add_up_past_full_scale_do_not_clip),
        WINDOW_TEST(mute_silences_everything),
        WINDOW_TEST(the_last_mod_with_a_sound_wins),
        WINDOW_TEST(music_follows_the_screen_and_plays_on_under_a_menu),
        WINDOW_TEST(a_broken_file_is_reported_once_and_the_next_in_line_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
