package dev.carom.scenes.internal.particles;

import dev.carom.Edge;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/** Reads the two formats of Princeton's courses. Both give a count, then that many rows, and the rest is free text. */
final class CourseReader {
    private static final Header DISC = Header.of("x y vx vy radius mass red green blue");
    private static final Header PLAIN_DISC = Header.of("x y vx vy radius mass");
    private static final Header BODY = Header.of("x y vx vy mass kind");
    private static final Header PLAIN_BODY = Header.of("x y vx vy mass");

    /** The radii that bodies are drawn with, as shares of the universe's: for the heaviest of a few, and the least. */
    private static final double LARGEST_DRAWN = 0.03;

    private static final double SMALLEST_DRAWN = 0.004;

    /** Masses differ by many powers of ten, and the lightest must still be seen. */
    private static final double DRAWN_POWER_OF_MASS = 1.0 / 14;

    private static final int FEW_BODIES = 10;

    private CourseReader() {}

    static Frame hardDiscs(Lines lines, Decimals decimals) throws IOException {
        int count = count(lines);
        int line = lines.number();
        Frame frame = rows(lines, count, nextWidth(lines) == PLAIN_DISC.width() ? PLAIN_DISC : DISC, decimals);
        frame.setBounds(new double[] {0, 1, 0, 1}, Edges.allRound(Edge.WALL), line);
        frame.notes.add(Note.assumed("bounds", "assumed the unit box, with walls"));
        Gaps.colorFromChannels(frame.rows, 1);
        return frame;
    }

    static Frame universe(Lines lines, Decimals decimals) throws IOException {
        int count = count(lines);
        String name = "the radius of the universe";
        double radius = Frame.numbers(lines.require(name), 1, name, lines, decimals)[0];
        int line = lines.number();
        if (radius <= 0) throw lines.error(name + " must be above 0, but is " + Note.number(radius));
        Frame frame = rows(lines, count, nextWidth(lines) == PLAIN_BODY.width() ? PLAIN_BODY : BODY, decimals);
        frame.setBounds(new double[] {-radius, radius, -radius, radius}, Edges.allRound(Edge.OPEN), line);

        Rows rows = frame.rows;
        double heaviest = rows.statistics(Field.MASS).getMax();
        double largest = LARGEST_DRAWN * Math.min(1, StrictMath.cbrt((double) FEW_BODIES / count));
        rows.setAll(Field.RADIUS, row -> {
            double share = largest * StrictMath.pow(rows.get(Field.MASS, row) / heaviest, DRAWN_POWER_OF_MASS);
            return radius * Math.max(SMALLEST_DRAWN, share);
        });
        frame.notes.add(Note.assumed("radius", "the bodies have no radii, so they were given some to be seen by"));
        return frame;
    }

    private static int count(Lines lines) throws IOException {
        return lines.count(String.join(" ", Lines.words(lines.require("the number of balls"))));
    }

    private static int nextWidth(Lines lines) throws IOException {
        String text = lines.nextFilled();
        lines.putBack();
        return text == null ? 0 : Lines.words(text).size();
    }

    private static Frame rows(Lines lines, int count, Header header, Decimals decimals) throws IOException {
        // The name of a body's picture may hold spaces.
        Frame frame = new Frame(Cells.readCounted(lines, count, header, decimals, !header.has(Field.KIND)));
        List<String> after = Lines.words(Objects.requireNonNullElse(lines.nextFilled(), ""));
        int telling = PLAIN_BODY.width();
        if (after.size() >= telling && after.stream().limit(telling).allMatch(Decimals::isNumber)) {
            frame.notes.add(Note.warning("the file says that it has " + Note.count(count, "ball")
                    + ", so the rows from line " + lines.number() + " on were left out"));
        }
        lines.end();
        return frame;
    }
}
