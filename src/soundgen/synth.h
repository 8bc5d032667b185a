/* A small synthesiser: a recipe is a few layers, and a layer is one timbre playing a few notes. */
#ifndef GRAVESIGHT_SOUNDGEN_SYNTH_H
#define GRAVESIGHT_SOUNDGEN_SYNTH_H

#include "soundgen/clip.h"

enum { MAX_NOTES = 6, MAX_LAYERS = 4 };

/* The last three are noise, filtered around the pitch of the note. */
typedef enum { PURE, FLUTE, HARP, BELL, WOOD, OOH, AAH, WIND, RUSH, CRACKLE } Timbre;

/* When a note is loudest: at once, early, midway or late. */
typedef enum { STRUCK, BLOWN, SWELLING, REVERSED } Envelope;

/* Sets the loudness and the reverb, so that sounds with one job match each other. */
typedef enum { INTERFACE, MOVEMENT, JINGLE, VOICE, SPELL, IMPACT } Role;

/* Times are in seconds and intervals in semitones. Only the first four fields are required. */
typedef struct {
    Timbre timbre;
    Envelope envelope;
    int notes[MAX_NOTES]; /* MIDI numbers, up to the first 0. */
    double length;        /* Of each note. */
    double every;         /* From one note to the next; 0 makes a chord. */
    double start;
    double sweep; /* How far the pitch of each note slides. */
    double vibrato;
    double flutter_hz; /* Chops the note into a purr or a rattle. */
    double gain_db;    /* At 0, all layers are equally loud whatever their timbre. */
} Layer;

typedef struct {
    const char *name;
    Role role;
    Layer layers[MAX_LAYERS]; /* Up to the first without notes. */
} Recipe;

/* The same recipe always gives the same clip. Release it with clip_free(). */
Clip synth_render(const Recipe *recipe);

#endif
