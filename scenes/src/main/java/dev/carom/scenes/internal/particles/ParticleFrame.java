package dev.carom.scenes.internal.particles;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.internal.util.NumberText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One state as a file gives it, before {@link FrameDefaults} completes it. */
final class ParticleFrame {
    static final String TILTED = "the box is tilted, and bounds are a rectangle along the axes; save it with no tilt";

    /** Reads the next frame of a file. */
    interface Parser {
        ParticleFrame parse(LineReader lines) throws IOException;
    }

    final ParticleRows rows;
    final List<FileNote> notes = new ArrayList<>();

    @Nullable
    Bounds bounds;

    ParticleFrame(ParticleRows rows) {
        this.rows = rows;
    }

    /** Reads up to the wanted one of the frames that follow each other in a file. */
    static ParticleFrame seek(LineReader lines, int wanted, Parser parser) throws IOException {
        ParticleFrame frame = parser.parse(lines);
        int frames = 1;
        try {
            while (frame.hasSuccessor(lines)) {
                if (frames - 1 == wanted) return frame.selected(wanted, frames + 1, null);
                lines.requireLineEnds();
                frame = parser.parse(lines);
                frames++;
            }
        } catch (BadFileException.Truncated truncation) {
            return frame.selected(wanted, frames, truncation);
        }
        return frame.selected(wanted, frames, null);
    }

    /** A frame starts with a count or a dump's item. Anything else is one row too many. */
    private boolean hasSuccessor(LineReader lines) throws IOException {
        List<String> next = lines.peek();
        if (next.size() <= 1 || LammpsDumpReader.isItem(next.get(0))) return !next.isEmpty();
        throw lines.error("the frame says that it has " + NumberText.count(rows.count(), "ball")
                + ", but this line does not start another; mend the count, or drop the line");
    }

    /**
     * This frame with its notes, or an error if the file lacks the wanted one.
     *
     * @param frames how many whole ones the file is known to have
     * @param truncation why what follows them was left out
     */
    ParticleFrame selected(int wanted, int frames, @Nullable BadFileException truncation) {
        if (truncation != null && (frames == 0 || wanted >= frames)) {
            if (frames == 0) throw truncation;
            throw new BadFileException(
                    truncation.line, "frame " + (frames - 1) + " is the last whole one: " + truncation.getMessage());
        }
        if (wanted >= frames) {
            throw new BadFileException("there is no frame " + wanted + "; the file has "
                    + NumberText.count(frames, "frame") + ", counted from 0");
        }
        if (truncation != null && wanted == Particles.LAST_FRAME) {
            notes.add(
                    0,
                    FileNote.warning("took frame " + (frames - 1) + ", the last whole one; on line " + truncation.line
                            + " " + truncation.getMessage()));
        } else if (wanted == 0 && frames > 1) {
            notes.add(
                    0,
                    FileNote.assumed(
                            "frame", "took the first of its frames; set fill.0.frame to a number, or to last"));
        }
        return this;
    }

    /**
     * Sets the bounds.
     *
     * @param spans the least and greatest x, and then y
     * @param edges in the order of {@link Side}
     */
    void setBounds(double[] spans, List<Edge> edges, int line) {
        if ((edges.get(0) == Edge.PERIODIC) != (edges.get(1) == Edge.PERIODIC)
                || (edges.get(2) == Edge.PERIODIC) != (edges.get(3) == Edge.PERIODIC)) {
            throw new BadFileException(line, "opposite sides of the box must both be periodic, or neither");
        }
        try {
            Bounds box = Bounds.of(spans[0], spans[2], spans[1], spans[3], Edge.WALL);
            Side[] sides = Side.values();
            for (int i = 0; i < sides.length; i++) box = box.with(sides[i], edges.get(i));
            bounds = box;
        } catch (IllegalArgumentException refusal) {
            throw new BadFileException(line, String.valueOf(refusal.getMessage()));
        }
    }

    void setBounds(double[] spans, Edge edge, int line) {
        setBounds(spans, List.of(edge, edge, edge, edge), line);
    }
}
