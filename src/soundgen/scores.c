#include "soundgen/scores.h"

#define FROM(note) .floor = (note)
#define ROOT_FROM(note) .floor = (note), .starts_at_root = true

/* Each line of chords, and each two lines of a melody, is a phrase of eight bars. */
/* clang-format off */
const Score SCORES[] = {
    /* A slow waltz in D minor: the valley's tune, a brighter answer, and the tune come home. */
    {"title", 2.7,
     "Dm Bb F C Dm Gm Bb Am "
     "F C Gm Dm Bb F Gm Am "
     "Dm Bb F C Gm Bb Am Dm",
     {{PIPE, 1, 8, -3, 0.15,
       .text = "A4 - D5 | F5 - - - E5 D5 | C5 - A4 | G4 - . | "
               "A4 - D5 | G5 - - - F5 D5 | F5 - D5 | E5 - ."},
      {CHIME, 9, 16, -2, 0.25,
       .text = "F5 G5 A5 | G5 - - - E5 C5 | D5 - Bb4 | A4 - . | "
               "Bb4 D5 F5 | A5 - - - G5 F5 | G5 - D5 | E5 - ."},
      {PIPE, 17, 24, -3, 0.15,
       .text = "A4 - D5 | F5 - - - E5 D5 | C5 - A5 | G5 - E5 | "
               "D5 - G5 | F5 - - - E5 D5 | E5 - C5 | D5 - ."},
      {HORN, 17, 24, -10, -0.2,
       .text = "F4 | D4 - F4 | A4 - F4 | E4 - G4 | "
               "Bb4 | Bb4 - F4 | A4 - E4 | F4 - ."},
      {LYRE, 1, 24, -7, -0.4, "1 3 4 5 4 3 | 1 3 4 5 6 5", ROOT_FROM("A2")},
      {VIOLS, 1, 8, -17, 0.4, "123", FROM("F3")},
      {VIOLS, 9, 24, -14, 0.4, "123", FROM("A3")},
      {BASS, 1, 24, -9, 0, "1", ROOT_FROM("D2")}}},

    /* A walking pace in F major, for the open road. The middle phrase looks back to D minor. */
    {"war", 3.1,
     "F C Dm Bb F C Bb C "
     "Dm Am Bb F Gm Dm Bb C "
     "F C Dm Bb Gm C Bb F",
     {{HORN, 1, 8, -3, -0.15,
       .text = "C4 - - F4 F4 - A4 - | G4 - - - E4 - C4 - | D4 - - F4 A4 - C5 - | Bb4 - - . | "
               "A4 - - C5 A4 - F4 - | G4 - - A4 G4 - E4 - | F4 - D4 F4 | G4 - - ."},
      {PIPE, 9, 16, -4, 0.2,
       .text = "A5 - F5 E5 D5 - F5 - | E5 - C5 A4 | D5 - F5 G5 F5 - D5 - | C5 - - . | "
               "Bb4 - D5 E5 G5 - Bb5 - | A5 - F5 D5 | F5 - - E5 D5 - F5 - | E5 - - ."},
      {HORN, 17, 24, -3, -0.15,
       .text = "C4 - - F4 F4 - A4 - | G4 - - - E4 - C4 - | D4 - - F4 A4 - C5 - | Bb4 - - . | "
               "Bb4 - - A4 G4 - Bb4 - | C5 - G4 E4 | F4 - - G4 F4 - D4 - | F4 - - ."},
      {CHIME, 17, 24, -12, 0.5, ". 3 . 2 | . 1 2 .", FROM("C5")},
      {LYRE, 1, 24, -9, 0.4, "1 2 3 2 4 2 3 2 | 1 2 3 4 3 - 2 -", FROM("F3")},
      {VIOLS, 5, 24, -16, -0.45, "123", FROM("G3")},
      {BASS, 1, 24, -9, 0, "1 - - 1 3 - 1 -", ROOT_FROM("C2")},
      {DRUM, 1, 8, -9, 0.1, .text = "F2 . . . C2 . . . | F2 . . . C2 . C2 C2"},
      {DRUM, 17, 24, -8, 0.1, .text = "F2 . . F2 C2 . . . | F2 . . F2 C2 . C2 C2"}}},

    /* Music to think by, so the longest and the barest: a ticking lyre, and tunes that come and go. */
    {"battle", 2.75,
     "Dm Dm Bb Bb Gm Gm Am Am "
     "Dm F Gm Dm Bb C Am Dm "
     "Bb C Dm Dm Bb C F Am "
     "Gm Dm Gm Dm Bb Gm Am Am",
     {{CHIME, 1, 8, -7, 0.3, .text = "D5 A5 | . | F5 D5 | . | G5 D5 | . | E5 C5 | ."},
      {PIPE, 9, 16, -6, 0.15,
       .text = "D5 - - E5 F5 - E5 D5 | C5 A4 | Bb4 - - C5 D5 - G4 - | A4 - - . | "
               "F5 - - E5 D5 - F5 - | G5 - E5 C5 | E5 - - D5 C5 - A4 - | D5 - - ."},
      {HORN, 17, 24, -6, -0.15,
       .text = "F4 - - G4 | G4 - E4 G4 | A4 | - . F4 A4 | "
               "Bb4 - - A4 | G4 C5 | A4 - - G4 F4 - G4 A4 | E4 - - ."},
      {LYRE, 25, 32, -3, 0.3,
       .text = "G5 D5 Bb4 D5 | F5 - - . | G5 A5 Bb5 G5 | A5 - - . | "
               "F5 D5 Bb4 D5 | G5 D5 | E5 C5 | A4 - - ."},
      {LYRE, 1, 24, -8, -0.4, "1 . 3 4 . 3 5 3 | 1 . 3 4 . 5 4 3", ROOT_FROM("A2")},
      {LYRE, 25, 32, -9, -0.4, "1 3 4 3", ROOT_FROM("A2")},
      {VIOLS, 1, 8, -15, 0.4, "123 | -", FROM("F3")},
      {VIOLS, 9, 24, -16, 0.4, "123", FROM("F3")},
      {CHOIR, 25, 32, -16, 0.1, "123", FROM("A3")},
      {BASS, 1, 32, -9, 0, "1 - - 1", ROOT_FROM("D2")},
      {DRUM, 9, 24, -9, 0.1, .text = "D2 . . D2 . . . . | D2 . . D2 . . A2 ."}}},

    /* In six-eight, with the scale heard from A, where the B flat leans on it like a threat. */
    {"siege", 2.1,
     "Am Am Bb Am Am Am Gm Am "
     "Am Bb Am Gm F Gm Bb Am "
     "Dm Dm C C Bb Bb Gm Am "
     "Am Bb Am Gm Dm Bb Gm Am",
     {{CHIME, 1, 8, -6, 0.3, .text = "A4 | . | Bb4 | A4 | E5 | . | D5 Bb4 | A4"},
      {HORN, 9, 16, -3, -0.15,
       .text = "A3 E4 | F4 - - D4 - F4 | E4 - - - C4 E4 | D4 Bb3 | "
               "C4 - F4 A4 - - | G4 - - Bb4 A4 G4 | F4 - - D4 - Bb3 | A3 - ."},
      {CHOIR, 17, 24, -4, 0.2,
       .text = "D5 | F5 - - E5 - D5 | E5 | G5 - - E5 - C5 | "
               "D5 | F5 - - E5 - D5 | D5 Bb4 | A4"},
      {HORN, 25, 32, -3, -0.15,
       .text = "A4 - - E4 - A4 | Bb4 - - F4 - Bb4 | C5 - - A4 - C5 | D5 - - Bb4 - G4 | "
               "A4 - - F4 - D4 | F4 Bb4 | Bb4 - A4 G4 - Bb4 | A4 - ."},
      {LYRE, 1, 16, -8, 0.4, "1 3 4 1 3 4 | 1 3 4 5 4 3", ROOT_FROM("F2")},
      {LYRE, 17, 32, -9, 0.4, "1 2 3 4 3 2", FROM("A3")},
      {VIOLS, 1, 32, -15, -0.45, "123", FROM("E3")},
      {CHOIR, 25, 32, -16, 0.3, "12", FROM("C5")},
      {BASS, 1, 32, -9, 0, "1 - 1 1 - -", ROOT_FROM("D2")},
      {DRUM, 1, 16, -6, 0.1, .text = "A2 . . E2 . E2 | A2 . . E2 . ."},
      {DRUM, 21, 32, -5, 0.1, .text = "A2 . A2 E2 . E2 | A2 . A2 E2 E2 E2"}}},
};
/* clang-format on */

const int SCORE_COUNT = COUNT_OF(SCORES);
