package dev.carom.scenes.internal.particles;

import dev.carom.Bounds;
import dev.carom.internal.util.NumberText;
import it.unimi.dsi.fastutil.doubles.Double2IntMap;
import it.unimi.dsi.fastutil.doubles.Double2IntOpenHashMap;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns what a file states into a ball's own keys, fills in what it leaves out, and says what was assumed. */
final class FrameDefaults {
    static final double DEFAULT_RADIUS = 0.5;

    /** Equal discs cannot cover more of a plane. */
    private static final double MAX_PACKING = 0.9069;

    /** The area fraction of balls whose radius is chosen here: dense enough to collide, and thin enough to flow. */
    private static final double FLUID_PACKING = 0.4;

    /** A z that varies by less than this fraction of the balls' spread is rounding. */
    private static final double Z_TOLERANCE = 1e-6;

    /** For the species of the heaviest ball, and then for the others in their order. */
    private static final int[] PALETTE = {0xF2C14E, 0x4EA5F2, 0xF2684E, 0x5BD18B, 0xB98CF2, 0x4ED9E0, 0xF28CC4, 0xC9CED6
    };

    private FrameDefaults() {}

    static void fill(ParticleFrame frame, Path file) {
        ParticleRows rows = frame.rows;
        rows.sortById();
        if (rows.count() == 0) {
            frame.notes.add(FileNote.warning("it holds no balls"));
            return;
        }
        requireFlat(frame);
        fillRadii(frame);
        if (rows.has(Quantity.DENSITY)) {
            rows.setAll(Quantity.MASS, row -> {
                double radius = rows.get(Quantity.RADIUS, row, DEFAULT_RADIUS);
                return rows.get(Quantity.DENSITY, row) * (Math.PI * radius * radius);
            });
        }
        if (!rows.has(Quantity.MASS)) frame.notes.add(FileNote.assumed("mass", "there are no masses, so each is 1"));
        fillVelocities(frame);
        if (rows.has(Quantity.RED)) {
            boolean fractions = Quantity.CHANNELS.stream()
                    .allMatch(it -> rows.statistics(it).getMax() <= 1);
            colorFromChannels(rows, fractions ? 255 : 1);
        }
        if (!rows.has(Quantity.COLOR) && rows.span(Quantity.SPECIES) > 0) colorBySpecies(rows);
        if (rows.has(Quantity.SPRITE)) locateSprites(rows, file.toAbsolutePath());
    }

    /** A path starts from the file's folder. If no picture is there, the name stays: it may be a built-in one's. */
    private static void locateSprites(ParticleRows rows, Path file) {
        Map<Double, Double> located = new HashMap<>();
        for (String name : rows.texts(Quantity.SPRITE)) {
            try {
                Path picture = file.resolveSibling(name);
                located.put(rows.intern(name), rows.intern(Files.isRegularFile(picture) ? picture.toString() : name));
            } catch (InvalidPathException notOnThisSystem) {
                located.put(rows.intern(name), rows.intern(name));
            }
        }
        rows.setAll(Quantity.SPRITE, row -> located.getOrDefault(rows.get(Quantity.SPRITE, row), Double.NaN));
    }

    private static void requireFlat(ParticleFrame frame) {
        ParticleRows rows = frame.rows;
        double tolerance =
                rows.has(Quantity.Z) ? Z_TOLERANCE * Math.max(rows.span(Quantity.X), rows.span(Quantity.Y)) : 0;
        for (int row = 1; row < rows.count() && rows.has(Quantity.Z); row++) {
            if (Math.abs(rows.get(Quantity.Z, row, 0) - rows.get(Quantity.Z, 0, 0)) <= tolerance) continue;
            throw new BadFileException(
                    rows.line(row),
                    "z is " + NumberText.exact(rows.get(Quantity.Z, row, 0)) + " here and "
                            + NumberText.exact(rows.get(Quantity.Z, 0, 0)) + " on line " + rows.line(0)
                            + ", but a world has two dimensions; give all balls one z");
        }
        if (rows.has(Quantity.VZ) && (rows.span(Quantity.VZ) > 0 || rows.get(Quantity.VZ, 0, 0) != 0)) {
            frame.notes.add(FileNote.warning("left out the velocities along z, since a world has two dimensions"));
        }
        List.of(Quantity.Z, Quantity.VZ, Quantity.ID).forEach(rows::drop);
    }

    private static void fillRadii(ParticleFrame frame) {
        ParticleRows rows = frame.rows;
        if (rows.has(Quantity.DIAMETER)) rows.setAll(Quantity.RADIUS, row -> rows.get(Quantity.DIAMETER, row) / 2);
        if (rows.has(Quantity.RADIUS)) return;
        Bounds box = frame.bounds;
        double width = box != null ? box.width() : rows.span(Quantity.X);
        double height = box != null ? box.height() : rows.span(Quantity.Y);
        double margin = box != null ? 0 : 2 * DEFAULT_RADIUS;
        double covered = rows.count() * Math.PI * DEFAULT_RADIUS * DEFAULT_RADIUS;
        if (covered <= MAX_PACKING * (width + margin) * (height + margin) || width + height == 0) {
            frame.notes.add(FileNote.assumed("radius", "there are no radii, so each is 0.5"));
            return;
        }
        double spacing = box != null ? 0 : Math.max(width, height) / rows.count();
        double exact = Math.sqrt(FLUID_PACKING * (width + spacing) * (height + spacing) / (rows.count() * Math.PI));
        double radius = new BigDecimal(exact).round(new MathContext(2)).doubleValue();
        rows.setAll(Quantity.RADIUS, row -> radius);
        frame.notes.add(FileNote.assumed(
                "radius", "there are no radii, and no room for the usual 0.5, so each is " + NumberText.exact(radius)));
    }

    private static void fillVelocities(ParticleFrame frame) {
        ParticleRows rows = frame.rows;
        if (rows.has(Quantity.MOMENTUM_X) || rows.has(Quantity.MOMENTUM_Y)) {
            rows.setAll(Quantity.VX, row -> rows.get(Quantity.MOMENTUM_X, row) / rows.get(Quantity.MASS, row, 1));
            rows.setAll(Quantity.VY, row -> rows.get(Quantity.MOMENTUM_Y, row) / rows.get(Quantity.MASS, row, 1));
        }
        if (rows.has(Quantity.VX) != rows.has(Quantity.VY)) {
            frame.notes.add(FileNote.assumed(
                    "velocity", "there is no " + (rows.has(Quantity.VX) ? "vy" : "vx") + ", so it is 0"));
        } else if (!rows.has(Quantity.VX)) {
            frame.notes.add(FileNote.assumed(
                    "velocity",
                    "there are no velocities, so the balls are at rest; set fill.0.temperature to stir them"));
        }
    }

    /** The scale takes a channel to the range from 0 to 255. */
    static void colorFromChannels(ParticleRows rows, double scale) {
        rows.setAll(Quantity.COLOR, row -> {
            double color = 0;
            for (Quantity channel : Quantity.CHANNELS) color = 256 * color + Math.rint(scale * rows.get(channel, row));
            return color;
        });
        Quantity.CHANNELS.forEach(rows::drop);
    }

    private static void colorBySpecies(ParticleRows rows) {
        int heaviest = 0;
        for (int row = 1; row < rows.count(); row++) {
            if (rows.get(Quantity.MASS, row) > rows.get(Quantity.MASS, heaviest)) heaviest = row;
        }
        Double2IntMap paletteIndices = new Double2IntOpenHashMap();
        paletteIndices.put(rows.get(Quantity.SPECIES, heaviest, -1), 0);
        rows.setAll(Quantity.COLOR, row -> {
            double species = rows.get(Quantity.SPECIES, row, -1);
            paletteIndices.putIfAbsent(species, paletteIndices.size());
            return PALETTE[paletteIndices.get(species) % PALETTE.length];
        });
    }
}
