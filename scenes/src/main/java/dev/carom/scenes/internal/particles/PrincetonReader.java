package dev.carom.scenes.internal.particles;

import dev.carom.Edge;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/** Reads the two formats of Princeton's courses. Both give a count, then that many rows, and the rest is free text. */
final class PrincetonReader {
    private static final ColumnHeader DISC = ColumnHeader.of("x y vx vy radius mass red green blue");
    private static final ColumnHeader PLAIN_DISC = ColumnHeader.of("x y vx vy radius mass");
    private static final ColumnHeader BODY = ColumnHeader.of("x y vx vy mass kind");
    private static final ColumnHeader PLAIN_BODY = ColumnHeader.of("x y vx vy mass");

    /** The radii that bodies are drawn with, as shares of the universe's: for the heaviest of a few, and the least. */
    private static final double LARGEST_DRAWN = 0.03;

    private static final double SMALLEST_DRAWN = 0.004;

    /** Masses differ by many powers of ten, and the lightest must still be seen. */
    private static final double DRAWN_POWER_OF_MASS = 1.0 / 14;

    private static final int FEW_BODIES = 10;

    private PrincetonReader() {}

    static ParticleFrame hardDiscs(LineReader lines, DecimalParser decimals) throws IOException {
        int count = count(lines);
        int line = lines.number();
        ParticleFrame frame = rows(lines, count, nextWidth(lines) == PLAIN_DISC.width() ? PLAIN_DISC : DISC, decimals);
        frame.setBounds(new double[] {0, 1, 0, 1}, EdgeNames.allRound(Edge.WALL), line);
        frame.notes.add(FileNote.assumed("bounds", "assumed the unit box, with walls"));
        FrameDefaults.colorFromChannels(frame.rows, 1);
        return frame;
    }

    static ParticleFrame universe(LineReader lines, DecimalParser decimals) throws IOException {
        int count = count(lines);
        String name = "the radius of the universe";
        double radius = ParticleFrame.numbers(lines.require(name), 1, name, lines, decimals)[0];
        int line = lines.number();
        if (radius <= 0) throw lines.error(name + " must be above 0, but is " + FileNote.number(radius));
        ParticleFrame frame = rows(lines, count, nextWidth(lines) == PLAIN_BODY.width() ? PLAIN_BODY : BODY, decimals);
        frame.setBounds(new double[] {-radius, radius, -radius, radius}, EdgeNames.allRound(Edge.OPEN), line);

        ParticleRows rows = frame.rows;
        double heaviest = rows.statistics(Quantity.MASS).getMax();
        double largest = LARGEST_DRAWN * Math.min(1, StrictMath.cbrt((double) FEW_BODIES / count));
        rows.setAll(Quantity.RADIUS, row -> {
            double share = largest * StrictMath.pow(rows.get(Quantity.MASS, row) / heaviest, DRAWN_POWER_OF_MASS);
            return radius * Math.max(SMALLEST_DRAWN, share);
        });
        frame.notes.add(FileNote.assumed("radius", "the bodies have no radii, so they were given some to be seen by"));
        return frame;
    }

    private static int count(LineReader lines) throws IOException {
        return lines.count(String.join(" ", LineReader.words(lines.require("the number of balls"))));
    }

    private static int nextWidth(LineReader lines) throws IOException {
        String text = lines.nextFilled();
        lines.putBack();
        return text == null ? 0 : LineReader.words(text).size();
    }

    private static ParticleFrame rows(LineReader lines, int count, ColumnHeader header, DecimalParser decimals)
            throws IOException {
        // The name of a body's picture may hold spaces.
        ParticleFrame frame =
                new ParticleFrame(RowParser.readCounted(lines, count, header, decimals, !header.has(Quantity.KIND)));
        List<String> after = LineReader.words(Objects.requireNonNullElse(lines.nextFilled(), ""));
        int telling = PLAIN_BODY.width();
        if (after.size() >= telling && after.stream().limit(telling).allMatch(DecimalParser::isNumber)) {
            frame.notes.add(FileNote.warning("the file says that it has " + FileNote.count(count, "ball")
                    + ", so the rows from line " + lines.number() + " on were left out"));
        }
        lines.end();
        return frame;
    }
}
