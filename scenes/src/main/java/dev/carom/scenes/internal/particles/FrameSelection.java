package dev.carom.scenes.internal.particles;

import dev.carom.internal.util.NumberText;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the wanted frame of a file, which may have been cut short. */
final class FrameSelection {
    /** Reads the next frame of a file. */
    interface Parser {
        ParticleFrame parse(LineReader lines) throws IOException;
    }

    private FrameSelection() {}

    /** Reads up to the wanted one of frames that follow each other, and each start with a count or a dump's item. */
    static ParticleFrame seek(LineReader lines, int wanted, Parser parser) throws IOException {
        ParticleFrame frame = parser.parse(lines);
        int frames = 1;
        try {
            for (List<String> next = lines.peek(); !next.isEmpty(); next = lines.peek()) {
                if (next.size() > 1 && !LammpsDumpReader.isItem(next.get(0))) {
                    throw lines.error("the frame says that it has " + NumberText.count(frame.count(), "ball")
                            + ", but this line does not start another; mend the count, or drop the line");
                }
                if (frames - 1 == wanted) return checked(frame, wanted, frames + 1, null);
                lines.requireLineEnds();
                frame = parser.parse(lines);
                frames++;
            }
        } catch (BadFileException.Truncated truncation) {
            return checked(frame, wanted, frames, truncation);
        }
        return checked(frame, wanted, frames, null);
    }

    /**
     * The frame with a note on which it is, or an error if the file lacks the wanted one.
     *
     * @param frames how many whole ones the file is known to have
     * @param cut why what follows them was left out
     */
    static ParticleFrame checked(ParticleFrame frame, int wanted, int frames, @Nullable BadFileException cut) {
        int last = frames - 1;
        if (cut != null && frames == 0) throw cut;
        if (cut != null && wanted > last) {
            throw new BadFileException(cut.line, "frame " + last + " is the last whole one: " + cut.getMessage());
        }
        if (wanted > last) {
            throw new BadFileException("there is no frame " + wanted + "; the file has "
                    + NumberText.count(frames, "frame") + ", counted from 0");
        }
        if (cut != null && wanted == Particles.LAST_FRAME) {
            frame.notes.add(FileNote.warning(
                    "took frame " + last + ", the last whole one; on line " + cut.line + " " + cut.getMessage()));
        } else if (wanted == 0 && frames > 1) {
            frame.assume("frame", "took the first of its frames; set fill.0.frame to a number, or to last");
        }
        return frame;
    }
}
