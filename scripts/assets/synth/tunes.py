"""The four tunes, in the notation of `score`."""

from .instruments import Instrument, bass, flute, harp, horn, marimba, music_box, puff, wood
from .score import Part, Section, Tune
from .waves import Wave


def _block(pitch: float, _seconds: float) -> Wave:
    return wood(pitch, 0.014)


def _snare(pitch: float, _seconds: float) -> Wave:
    return puff(0.16, pitch, 3200, 0.035)


def _sparkling(instrument: Instrument, gain: float, line: str) -> tuple[Part, Part]:
    """A melody, with the music box an octave above it, which is what a small speaker plays best."""
    return Part(instrument, gain, 0.2, line), Part(music_box, 0.5, 0.5, line, octave=1)


def _endings(victory: tuple[str, str], defeat: tuple[str, str], draw: tuple[str, str], bar: int) -> dict[str, Section]:
    """Each is given as its chords and its melody."""
    low, chord = f"R:{bar}", f"C:{bar}"
    brass = (*_sparkling(horn, 0.9, victory[1]), Part(horn, 0.35, 0, chord), Part(bass, 0.5, 0, low))
    return {
        "victory": Section(victory[0], brass),
        "defeat": Section(defeat[0], (Part(music_box, 1, 0, defeat[1]), Part(harp, 0.3, 0, chord))),
        "draw": Section(draw[0], (Part(marimba, 1, 0, draw[1]), Part(harp, 0.3, 0, chord))),
    }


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
    skip = (
        "F5 G5 F5 D5 Bb4:2 | G5 A5 G5 Eb5 C5:2 | A5:2 F5 A5 C6:2 | Bb5:2 D6:2 F5:2 |"
        "G5 A5 Bb5 G5 Eb5:2 | F5 G5 F5 D5 Bb4:2 | C5:2 Eb5:2 A5:2 | Bb5:4 -:2"
    )
    dream = "A5:6 | G5:4 E5:2 | F5:4 D5:2 | E5:6 | D5:2 F5:2 A5:2 | Bb5:4 G5:2 | A5:2 G5:2 F5:2 | G5:4 C5:2"
    waltz = (Part(bass, 0.5, 0, "R:4 -:2"), Part(harp, 0.24, -0.4, "-:2 C - C -"))
    ripple = (Part(bass, 0.5, 0, "R:4 V:2"), Part(music_box, 0.24, -0.4, "- 1 2 3 4 2", octave=1))
    asking, closing, turning = "F Am Bb F Gm Dm G7 C7", "F Am Bb Bbm F Gm C7 F", "Dm A7 Dm F7 Bb F G7 C7"
    skipping, dreaming = "Bb Cm F7 Bb Eb Bb F7 Bb", "Dm C Bb A7 Dm Gm F C7"
    sections = (
        Section(asking, (*_sparkling(music_box, 0.8, question), *waltz)),
        Section(closing, (*_sparkling(music_box, 0.8, answer), Part(flute, 0.3, -0.2, counter), *waltz)),
        Section(turning, (Part(flute, 0.85, 0.2, middle), *ripple)),
        Section(closing, (*_sparkling(music_box, 0.8, answer), Part(horn, 0.36, -0.2, counter), *waltz)),
        Section(skipping, (*_sparkling(marimba, 0.9, skip), *waltz)),
        Section(skipping, (*_sparkling(flute, 0.7, skip), Part(_block, 0.14, 0.5, "-:2 A5 - A5 -"), *waltz)),
        Section(dreaming, (Part(flute, 0.6, 0.2, dream, octave=1), *ripple)),
        Section(dreaming, (*_sparkling(horn, 0.6, dream), *ripple)),
        Section(asking, (*_sparkling(marimba, 0.9, question), *waltz)),
        Section(closing, (*_sparkling(flute, 0.7, answer), *ripple)),
        Section(turning, (*_sparkling(harp, 0.9, middle), *waltz)),
        Section(closing, (*_sparkling(horn, 0.7, answer), Part(flute, 0.3, -0.2, counter), *waltz)),
    )
    endings = _endings(
        ("F Bb C7 F", "A4:2 C5 F5 A5:2 | Bb5:2 A5 G5 F5:2 | G5:2 A5:2 Bb5:2 | C6:6"),
        ("Bbm Fm", "Db5:2 C5:2 Bb4:2 | Ab4:6"),
        ("Bb C", "F5:2 D5:2 F5:2 | G5:6"),
        bar=6,
    )
    return Tune(0.225, 6, sections, 0.35, "A3 A3 -:4", endings)


def _swipe() -> Tune:
    """A stargazer's barcarolle in D, for flute and harp."""
    opening = "F#5:3 E5 D5 A4 | B4:2 E5 G#5:3 | G5:2 F#5 D5:2 B4 |"
    question = opening + "A4:5 - | B4:2 D5 F#5:2 B5 | A5:3 F#5:2 C#5 | D5:2 E5 G5:2 F#5 | E5:5 -"
    answer = opening + "A5:5 - | G5:2 F#5 E5:2 B4 | C#5:2 E5 G5:2 E5 | D5:6 | -:3 A4 B4 C#5"
    middle = (
        "D5:3 F#5:3 | B5:3 A5 G5 F#5 | A5:3 F#5:2 D5 | E5:4 C#5 E5 |"
        "G5:3 B5:3 | F#5:3 E5 D5 B4 | C5:2 E5 G5:2 E5 | C#5:3 A4 C#5 E5"
    )
    comet = (
        "B5 A5 G5 D5:3 | A5 G5 F#5 D5:3 | G5 F#5 E5 B4:2 E5 | F#5:5 - |"
        "B5 C#6 D6 B5:2 G5 | A5 B5 A5 F#5:2 D5 | G#5:2 A5 B5:2 G#5 | A5:5 -"
    )
    night = "F#5:6 | G5:3 B4:3 | E5:4 C#5:2 | D5:3 F#5:3 | B5:6 | A5:3 F#5:3 | G5:3 E5:3 | A5:3 -:3"
    oars = (Part(bass, 0.45, 0, "R:6"), Part(harp, 0.4, -0.4, "1 2 3 4 3 2"))
    drift = (Part(bass, 0.45, 0, "R:3 V:3"), Part(marimba, 0.3, -0.4, "- 2 3 - 4 3"))
    stars = Part(music_box, 0.3, 0.6, "-:3 5 - 4", octave=1)
    asking, closing, turning = "D E G D Bm F#m G A", "D E G D Em A7 D D", "Bm G D A Em Bm C A7"
    flying, resting = "G D Em Bm G D E A", "Bm Em A D G D Em A7"
    sections = (
        Section(asking, (Part(flute, 0.7, 0.2, question), stars, *oars)),
        Section(closing, (*_sparkling(flute, 0.65, answer), *oars)),
        Section(turning, (*_sparkling(music_box, 0.7, middle), Part(flute, 0.2, 0.4, "3:6"), *oars)),
        Section(flying, (*_sparkling(harp, 0.9, comet), *drift)),
        Section(flying, (Part(flute, 0.7, 0.2, comet), stars, *oars)),
        Section(resting, (Part(flute, 0.55, 0.2, night, octave=1), *drift)),
        Section(asking, (*_sparkling(marimba, 0.9, question), *oars)),
        Section(resting, (*_sparkling(horn, 0.55, night), stars, *oars)),
        Section(closing, (*_sparkling(flute, 0.65, answer), stars, *drift)),
    )
    endings = _endings(
        ("D A7 D", "A4 D5 F#5 A5:3 | G5 A5 B5 C#6:3 | D6:6"),
        ("Gm Dm", "Bb5:2 A5 G5:2 E5 | D5:6"),
        ("G A", "B5:2 G5 D5:2 G5 | E5:6"),
        bar=6,
    )
    return Tune(0.3, 6, sections, 0.5, "A3:0.5 A3:0.5 -:2 A3:0.5 A3:0.5 -:2", endings)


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
    riddle = (
        "D5 F5 A5 - C6:2 A5:2 | B5 G5 F5 - D5:4 | E5 G5 B5 - C6:2 G5:2 | A5 F5 E5 - C5:4 |"
        "D5 F5 A5 - F5:2 D5:2 | E5 G#5 B5 - D6:2 B5:2 | C6:2 A5:2 E5:2 G5:2 | G#5:4 E5:2 -:2"
    )
    rhythm = (Part(bass, 0.5, 0, "R:3 R V:3 V"), Part(_block, 0.2, 0.5, "-:2 A5 -:3 E5 -"))
    comping = (Part(harp, 0.24, -0.4, "- C:2 -:2 C:3"), *rhythm)
    rolling = (Part(marimba, 0.34, -0.4, "- 1 2 3 - 2 4 3"), Part(flute, 0.1, 0.3, "C:8"), *rhythm)
    strolling, turning = "Am7 D7 Am7 Em7 Fmaj7 Cmaj7 Dm7 E7", "Fmaj7 G Em7 Am7 Dm7 G Fmaj7 E7"
    puzzling = "Dm7 G7 Cmaj7 Fmaj7 Dm7 E7 Am7 E7"
    sections = (
        Section(strolling, (*_sparkling(marimba, 0.9, stroll), *comping)),
        Section(turning, (*_sparkling(music_box, 0.6, middle), *rolling)),
        Section(puzzling, (*_sparkling(harp, 0.9, riddle), *comping)),
        Section(strolling, (*_sparkling(flute, 0.65, stroll), *rolling)),
        Section(puzzling, (Part(marimba, 0.9, 0.2, riddle, octave=1), *rolling)),
        Section(turning, (*_sparkling(horn, 0.55, middle), *comping)),
    )
    endings = _endings(
        ("E7 A", "E5 - G#5 B5 - D6 B5:2 | C#6 A5 E5 A5:5"),
        ("Dm Am", "F5:2 E5 D5 - B4:3 | A4:8"),
        ("Fmaj7 Em7", "E5 - A4 C5 - D5 E5:2 | D5:8"),
        bar=8,
    )
    return Tune(0.325, 8, sections, 0.32, "A3 A3 -:2 A3 A3 -:2", endings, swing=0.22)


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
    charge = (
        "Eb5 Eb5 G5:2 C5:2 Eb5:2 | D5 D5 G5:2 Bb4:2 D5:2 | C5 C5 F5:2 A4:2 C5:2 | D5:2 F5:2 Bb5:4 |"
        "G5:1.5 F5:0.5 Eb5 F5 G5:2 Bb5:2 | G5:1.5 F5:0.5 Eb5 D5 C5:2 Eb5:2 | E5:2 G5:2 A5:2 C#5:2 | D5:2 F#5:2 A5:2 -:2"
    )
    step = (Part(bass, 0.6, 0, "R:2 -:2 V:2 -:2"), Part(_snare, 0.34, 0.4, "A5 - A5 A5:0.5 A5:0.5 A5 - A5 -"))
    march = (*step, Part(horn, 0.22, -0.4, "-:2 C:0.5 -:3.5 C:0.5 -:1.5"))
    canter = (*step, Part(marimba, 0.3, -0.4, "1 3 2 3 1 3 2 3"))
    asking, closing = "Gm Gm Eb Bb Cm Gm A7 D", "Gm Gm Eb Bb Cm Gm D7 Gm"
    singing, charging = "Bb F Gm Dm Eb Bb Cm D7", "Cm Gm F Bb Eb Cm A7 D"
    fife = Part(flute, 0.45, 0.5, answer, octave=1)
    sections = (
        Section(asking, (*_sparkling(horn, 0.8, question), *march)),
        Section(closing, (Part(horn, 0.75, 0.15, answer), fife, *march)),
        Section(singing, (*_sparkling(flute, 0.7, trio), Part(horn, 0.3, 0, trio, octave=-1), *canter)),
        Section(charging, (*_sparkling(horn, 0.75, charge), *march)),
        Section(asking, (Part(marimba, 0.9, 0.2, question, octave=1), *canter)),
        Section(singing, (Part(flute, 0.6, 0.2, trio, octave=1), *march)),
        Section(charging, (*_sparkling(marimba, 0.9, charge), *canter)),
        Section(closing, (*_sparkling(horn, 0.8, answer), fife, *march)),
    )
    endings = _endings(
        ("D7 G", "D5:1.5 D5:0.5 F#5 A5 C6:2 A5:2 | B5:1.5 G5:0.5 B5 D6:5"),
        ("Cm Gm", "Eb5:1.5 D5:0.5 C5:2 Bb4:2 A4:2 | G4:8"),
        ("Eb F", "G5:1.5 G5:0.5 Eb5:2 Bb4:2 Eb5:2 | C5:8"),
        bar=8,
    )
    return Tune(0.25, 8, sections, 0.28, "A3 A3:0.5 A3:0.5 A3 - A3 A3:0.5 A3:0.5 A3 -", endings)


TUNES = {"title": _title(), "swipe": _swipe(), "void": _void(), "zbg": _zbg()}
