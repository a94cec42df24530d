package dev.carom.scenes.internal.particles;

import dev.carom.Bounds;
import it.unimi.dsi.fastutil.doubles.Double2IntMap;
import it.unimi.dsi.fastutil.doubles.Double2IntOpenHashMap;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Turns what a file states into a ball's own keys, fills in what it leaves out, and says what was assumed. */
final class Gaps {
    static final double USUAL_RADIUS = 0.5;

    /** Equal discs cannot cover more of a plane. */
    private static final double DENSEST = 0.9069;

    /** What balls cover whose radius has to be made up: dense enough to collide, and thin enough to flow. */
    private static final double FLUID = 0.4;

    /** A z that varies by less than this share of the balls' spread is rounding. */
    private static final double FLAT = 1e-6;

    /** For kinds of ball, in the order that they appear in, after that of the heaviest. */
    private static final int[] PALETTE = {0xF2C14E, 0x4EA5F2, 0xF2684E, 0x5BD18B, 0xB98CF2, 0x4ED9E0, 0xF28CC4, 0xC9CED6
    };

    private static final List<Field> CHANNELS = List.of(Field.RED, Field.GREEN, Field.BLUE);

    private Gaps() {}

    static void fill(Frame frame) {
        Rows rows = frame.rows;
        rows.sortById();
        if (rows.count() == 0) {
            frame.notes.add(Note.warning("it holds no balls"));
            return;
        }
        requireFlat(frame);
        fillRadii(frame);
        if (rows.has(Field.DENSITY)) {
            rows.setAll(Field.MASS, row -> {
                double radius = rows.get(Field.RADIUS, row, USUAL_RADIUS);
                return rows.get(Field.DENSITY, row) * (Math.PI * radius * radius);
            });
        }
        if (!rows.has(Field.MASS)) frame.notes.add(Note.assumed("mass", "there are no masses, so each is 1"));
        fillVelocities(frame);
        if (rows.has(Field.RED)) {
            boolean fractions =
                    CHANNELS.stream().allMatch(it -> rows.statistics(it).getMax() <= 1);
            colorFromChannels(rows, fractions ? 255 : 1);
        }
        if (!rows.has(Field.COLOR) && rows.span(Field.KIND) > 0) colorByKind(rows);
    }

    private static void requireFlat(Frame frame) {
        Rows rows = frame.rows;
        double slack = rows.has(Field.Z) ? FLAT * Math.max(rows.span(Field.X), rows.span(Field.Y)) : 0;
        for (int row = 1; row < rows.count() && rows.has(Field.Z); row++) {
            if (Math.abs(rows.get(Field.Z, row, 0) - rows.get(Field.Z, 0, 0)) <= slack) continue;
            throw new BadFile(
                    rows.line(row),
                    "z is " + Note.number(rows.get(Field.Z, row, 0)) + " here and "
                            + Note.number(rows.get(Field.Z, 0, 0)) + " on line " + rows.line(0)
                            + ", but a world has two dimensions; give all balls one z");
        }
        if (rows.has(Field.VZ) && (rows.span(Field.VZ) > 0 || rows.get(Field.VZ, 0, 0) != 0)) {
            frame.notes.add(Note.warning("left out the velocities along z, since a world has two dimensions"));
        }
        List.of(Field.Z, Field.VZ, Field.ID).forEach(rows::drop);
    }

    private static void fillRadii(Frame frame) {
        Rows rows = frame.rows;
        if (rows.has(Field.DIAMETER)) rows.setAll(Field.RADIUS, row -> rows.get(Field.DIAMETER, row) / 2);
        if (rows.has(Field.RADIUS)) return;
        Bounds box = frame.bounds;
        double width = box != null ? box.width() : rows.span(Field.X);
        double height = box != null ? box.height() : rows.span(Field.Y);
        double rim = box != null ? 0 : 2 * USUAL_RADIUS;
        double covered = rows.count() * Math.PI * USUAL_RADIUS * USUAL_RADIUS;
        if (covered <= DENSEST * (width + rim) * (height + rim) || width + height == 0) {
            frame.notes.add(Note.assumed("radius", "there are no radii, so each is 0.5"));
            return;
        }
        double spacing = box != null ? 0 : Math.max(width, height) / rows.count();
        double exact = Math.sqrt(FLUID * (width + spacing) * (height + spacing) / (rows.count() * Math.PI));
        double radius = new BigDecimal(exact).round(new MathContext(2)).doubleValue();
        rows.setAll(Field.RADIUS, row -> radius);
        frame.notes.add(Note.assumed(
                "radius", "there are no radii, and no room for the usual 0.5, so each is " + Note.number(radius)));
    }

    private static void fillVelocities(Frame frame) {
        Rows rows = frame.rows;
        if (rows.has(Field.MOMENTUM_X) || rows.has(Field.MOMENTUM_Y)) {
            rows.setAll(Field.VX, row -> rows.get(Field.MOMENTUM_X, row) / rows.get(Field.MASS, row, 1));
            rows.setAll(Field.VY, row -> rows.get(Field.MOMENTUM_Y, row) / rows.get(Field.MASS, row, 1));
        }
        if (rows.has(Field.VX) != rows.has(Field.VY)) {
            frame.notes.add(
                    Note.assumed("velocity", "there is no " + (rows.has(Field.VX) ? "vy" : "vx") + ", so it is 0"));
        } else if (!rows.has(Field.VX)) {
            frame.notes.add(Note.assumed(
                    "velocity",
                    "there are no velocities, so the balls are at rest; set fill.0.temperature to stir them"));
        }
    }

    /** The scale takes a channel to the range from 0 to 255. */
    static void colorFromChannels(Rows rows, double scale) {
        rows.setAll(Field.COLOR, row -> {
            double color = 0;
            for (Field channel : CHANNELS) color = 256 * color + Math.rint(scale * rows.get(channel, row));
            return color;
        });
        CHANNELS.forEach(rows::drop);
    }

    private static void colorByKind(Rows rows) {
        int heaviest = 0;
        for (int row = 1; row < rows.count(); row++) {
            if (rows.get(Field.MASS, row) > rows.get(Field.MASS, heaviest)) heaviest = row;
        }
        Double2IntMap places = new Double2IntOpenHashMap();
        places.put(rows.get(Field.KIND, heaviest, -1), 0);
        rows.setAll(Field.COLOR, row -> {
            double kind = rows.get(Field.KIND, row, -1);
            places.putIfAbsent(kind, places.size());
            return PALETTE[places.get(kind) % PALETTE.length];
        });
    }
}
