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
final class Frame {
    /** Reads the next frame of a file. */
    interface Reader {
        Frame read(Lines lines, Decimals decimals) throws IOException;
    }

    final Rows rows;
    final List<Note> notes = new ArrayList<>();

    @Nullable
    Bounds bounds;

    /** Whether the file has other frames too. */
    boolean oneOfMany;

    Frame(Rows rows) {
        this.rows = rows;
    }

    /** One of the frames that follow each other in a file. Those after it are not read. */
    static Frame pick(Lines lines, int wanted, Reader reader) throws IOException {
        Decimals decimals = new Decimals();
        for (int index = 0; ; index++) {
            Frame frame = reader.read(lines, decimals);
            boolean more = lines.hasMore();
            if (index == wanted || (!more && wanted == Particles.LAST_FRAME)) {
                decimals.settle(false);
                frame.oneOfMany = more || index > 0;
                return frame;
            }
            if (!more) throw missing(wanted, index + 1);
        }
    }

    static BadFile missing(int wanted, int frames) {
        return new BadFile(
                BadFile.WHOLE_FILE,
                "there is no frame " + wanted + "; the file has " + Note.count(frames, "frame") + ", counted from 0");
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
            throw new BadFile(line, "opposite sides of the box must both be periodic, or neither");
        }
        try {
            Bounds box = Bounds.of(spans[0], spans[2], spans[1], spans[3], Edge.WALL);
            Side[] sides = Side.values();
            for (int i = 0; i < sides.length; i++) box = box.with(sides[i], edges.get(i));
            bounds = box;
        } catch (IllegalArgumentException refusal) {
            throw new BadFile(line, String.valueOf(refusal.getMessage()));
        }
    }

    /** The first so many words of a line, which must be numbers. The name is for the message if they are not. */
    static double[] numbers(String text, int count, String name, Lines lines, Decimals decimals) {
        double[] numbers = Lines.words(text).stream()
                .limit(count)
                .mapToDouble(word -> decimals.parse(word, lines.number()))
                .filter(Double::isFinite)
                .toArray();
        if (numbers.length == count) return numbers;
        throw lines.error(name + " must be " + Note.count(count, "number") + ", but is " + Quotes.quote(text));
    }

    static BadFile tilted(Lines lines) {
        return lines.error("the box is tilted, and bounds are a rectangle along the axes; save it with no tilt");
    }
}
