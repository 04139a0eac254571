"""The four tunes, in the notation of `score`."""

from .instruments import bass, flute, harp, horn, marimba, music_box, puff, wood
from .score import Part, Section, Tune
from .waves import Wave


def _block(pitch: float, _seconds: float) -> Wave:
    return wood(pitch, 0.014)


def _snare(pitch: float, _seconds: float) -> Wave:
    return puff(0.16, pitch, 3200, 0.035)


def _title() -> Tune:
    """A music-box waltz in F."""
    opening = "A4:2 C5 F5 A5:2 | G5:3 E5 C5:2 | D5:2 F5 Bb5 A5 G5 |"
    question = opening + "A5:4 F5:2 | G5:2 Bb5 A5 G5 D5 | F5:3 E5 D5:2 | B4:2 D5 F5 E5 D5 | E5:2 G5:2 C5:2"
    answer = opening + "Db5:2 F5:2 G5:2 | A5:3 F5 C5:2 | D5:2 G5 A5 Bb5:2 | A5:2 G5:2 E5:2 | F5:4 -:2"
    middle = (
        "D5:4 E5 F5 | E5:4 A4:2 | F5:4 G5 A5 | Eb5:4 C5:2 |"
        "D5:2 F5:2 Bb5:2 | A5:3 G5 F5:2 | D5:2 G5:2 F5:2 | E5:2 D5 C5 Bb4 G4"
    )
    counter = "F4:6 | E4:6 | D4:4 F4:2 | Db4:6 | C4:4 F4:2 | G4:4 D4:2 | E4:4 Bb3:2 | A3:4 -:2"
    waltz = (Part(bass, 0.7, 0, "R:4 -:2"), Part(harp, 0.22, -0.4, "-:2 C - C -"))
    ripple = (Part(bass, 0.7, 0, "R:4 V:2"), Part(music_box, 0.28, -0.4, "- 1 2 3 4 2"))
    closing_chords = "F Am Bb Bbm F Gm C7 F"
    closing = (Part(music_box, 1, 0.2, answer), *waltz)
    sections = (
        Section("F Am Bb F Gm Dm G7 C7", (Part(music_box, 1, 0.2, question), *waltz)),
        Section(closing_chords, (*closing, Part(flute, 0.3, -0.2, counter))),
        Section("Dm A7 Dm F7 Bb F G7 C7", (Part(flute, 0.85, 0.2, middle), *ripple)),
        Section(closing_chords, (*closing, Part(horn, 0.36, -0.2, counter))),
    )
    return Tune(0.225, 6, sections, reverb=0.35)


def _swipe() -> Tune:
    """A stargazer's barcarolle in D, for flute and harp."""
    opening = "F#5:3 E5 D5 A4 | B4:2 E5 G#5:3 | G5:2 F#5 D5:2 B4 |"
    question = opening + "A4:5 - | B4:2 D5 F#5:2 B5 | A5:3 F#5:2 C#5 | D5:2 E5 G5:2 F#5 | E5:5 -"
    answer = opening + "A5:5 - | G5:2 F#5 E5:2 B4 | C#5:2 E5 G5:2 E5 | D5:6 | -:3 A4 B4 C#5"
    middle = (
        "D5:3 F#5:3 | B5:3 A5 G5 F#5 | A5:3 F#5:2 D5 | E5:4 C#5 E5 |"
        "G5:3 B5:3 | F#5:3 E5 D5 B4 | C5:2 E5 G5:2 E5 | C#5:3 A4 C#5 E5"
    )
    oars = (Part(bass, 0.6, 0, "R:6"), Part(harp, 0.45, -0.4, "1 2 3 4 3 2"))
    stars = Part(music_box, 0.18, 0.6, "-:3 5 - 4", octave=1)
    sections = (
        Section("D E G D Bm F#m G A", (Part(flute, 0.7, 0.2, question), *oars)),
        Section("D E G D Em A7 D D", (Part(flute, 0.7, 0.2, answer), stars, *oars)),
        Section("Bm G D A Em Bm C A7", (Part(music_box, 0.9, 0.2, middle), Part(flute, 0.2, 0.4, "3:6"), *oars)),
    )
    return Tune(0.3, 6, sections, reverb=0.5)


def _void() -> Tune:
    """A thinker's stroll in A minor, lightly swung, for marimba and clock."""
    stroll = (
        "E5 - A4 C5 - D5 E5:2 | F#5:2 E5 D5 - A4:3 | E5 - A4 C5 - E5 A5:2 | G5:2 E5 D5 - B4:3 |"
        "C5 - E5 A5 - G5 E5:2 | G5:2 E5 C5 - B4:3 | A4 C5 D5 F5 - E5 D5:2 | B4:3 G#4 E4:2 -:2"
    )
    middle = (
        "A5:3 G5 E5:2 C5:2 | D5:3 E5 G5:4 | G5:3 E5 D5:2 B4:2 | C5:3 D5 E5:4 |"
        "F5:3 E5 D5:2 A4:2 | B4:2 D5:2 G5:3 F5 | E5:3 C5 A4:2 C5:2 | B4:4 -:2 G#4 B4"
    )
    rhythm = (Part(bass, 0.7, 0, "R:3 R V:3 V"), Part(_block, 0.16, 0.5, "-:2 A5 -:3 E5 -"))
    first = (Part(marimba, 1, 0.15, stroll), Part(harp, 0.22, -0.4, "- C:2 -:2 C:3"))
    second = (Part(music_box, 0.8, 0.15, middle), Part(marimba, 0.36, -0.4, "- 1 2 3 - 2 4 3"))
    sections = (
        Section("Am7 D7 Am7 Em7 Fmaj7 Cmaj7 Dm7 E7", (*first, *rhythm)),
        Section("Fmaj7 G Em7 Am7 Dm7 G Fmaj7 E7", (*second, Part(flute, 0.1, 0.3, "C:8"), *rhythm)),
    )
    return Tune(0.325, 8, sections, reverb=0.32, swing=0.22)


def _zbg() -> Tune:
    """A tin soldiers' march in G minor, with a trio in B flat."""
    opening = (
        "G4:1.5 G4:0.5 Bb4 C5 D5:2 G4:2 | Bb4:1.5 A4:0.5 G4 A4 Bb4:2 D4:2 | Eb4:1.5 G4:0.5 Bb4 C5 Eb5:2 C5:2 |"
        "D5:3 Bb4 F4:3 - | C5:1.5 C5:0.5 Eb5 D5 C5:2 G4:2 | Bb4:1.5 Bb4:0.5 D5 C5 Bb4:2 G4:2 |"
    )
    question = opening + "A4:2 C#5:2 E5:2 C#5:2 | D5:4 A4 - F#4 -"
    answer = opening + "A4:2 D5:2 C5 Bb4 A4 F#4 | G4:4 -:2 F4 A4"
    trio = (
        "D5:4 F5:3 D5 | C5:4 A4:2 F4:2 | Bb4:4 D5:3 Bb4 | A4:6 F4:2 |"
        "G4:2 Bb4:2 Eb5:3 F5 | D5:3 C5 Bb4:2 D5:2 | Eb5:2 D5 C5 G4:2 C5:2 | A4:4 F#4:2 D4:2"
    )
    step = (Part(bass, 0.85, 0, "R:2 -:2 V:2 -:2"), Part(_snare, 0.3, 0.4, "A5 - A5 A5:0.5 A5:0.5 A5 - A5 -"))
    march = (*step, Part(horn, 0.22, -0.4, "-:2 C:0.5 -:3.5 C:0.5 -:1.5"))
    doubled = (Part(horn, 0.8, 0.15, answer), Part(music_box, 0.25, 0.5, answer, octave=1))
    lyrical = (Part(flute, 0.75, 0.15, trio), Part(horn, 0.35, 0, trio, octave=-1))
    sections = (
        Section("Gm Gm Eb Bb Cm Gm A7 D", (Part(horn, 0.85, 0.15, question), *march)),
        Section("Gm Gm Eb Bb Cm Gm D7 Gm", (*doubled, *march)),
        Section("Bb F Gm Dm Eb Bb Cm D7", (*lyrical, Part(marimba, 0.3, -0.4, "1 3 2 3 1 3 2 3"), *step)),
    )
    return Tune(0.25, 8, sections, reverb=0.28)


TUNES = {"title": _title(), "swipe": _swipe(), "void": _void(), "zbg": _zbg()}
