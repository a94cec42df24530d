package dev.carom.scenes.internal.particles;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.scenes.internal.text.Quotes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One state as a file gives it, before its gaps are filled. */
final class ParticleFrame {
    /** Reads the next frame of a file. */
    interface Reader {
        ParticleFrame read(LineReader lines, DecimalParser decimals) throws IOException;
    }

    final ParticleRows rows;
    final List<FileNote> notes = new ArrayList<>();

    @Nullable
    Bounds bounds;

    /** Whether the file has other frames too. */
    boolean oneOfMany;

    ParticleFrame(ParticleRows rows) {
        this.rows = rows;
    }

    /** One of the frames that follow each other in a file. Those after it are not read. */
    static ParticleFrame pick(LineReader lines, int wanted, Reader reader) throws IOException {
        DecimalParser decimals = new DecimalParser();
        for (int index = 0; ; index++) {
            ParticleFrame frame = reader.read(lines, decimals);
            boolean more = lines.hasMore();
            if (index == wanted || (!more && wanted == Particles.LAST_FRAME)) {
                decimals.settle(false);
                frame.oneOfMany = more || index > 0;
                return frame;
            }
            if (!more) throw missing(wanted, index + 1);
        }
    }

    static BadFileException missing(int wanted, int frames) {
        return new BadFileException(
                BadFileException.WHOLE_FILE,
                "there is no frame " + wanted + "; the file has " + FileNote.count(frames, "frame")
                        + ", counted from 0");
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

    /** The first so many words of a line, which must be numbers. The name is for the message if they are not. */
    static double[] numbers(String text, int count, String name, LineReader lines, DecimalParser decimals) {
        double[] numbers = LineReader.words(text).stream()
                .limit(count)
                .mapToDouble(word -> decimals.parse(word, lines.number()))
                .filter(Double::isFinite)
                .toArray();
        if (numbers.length == count) return numbers;
        throw lines.error(name + " must be " + FileNote.count(count, "number") + ", but is " + Quotes.quote(text));
    }

    static BadFileException tilted(LineReader lines) {
        return lines.error("the box is tilted, and bounds are a rectangle along the axes; save it with no tilt");
    }
}
