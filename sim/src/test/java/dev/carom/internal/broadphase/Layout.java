package dev.carom.internal.broadphase;

import java.util.SplittableRandom;

/** Seeded arrangements of discs, each hard on some kind of index. Lengths are in diameters of the usual disc. */
enum Layout {
    UNIFORM,
    CROWDED,
    MIXED_SIZES,
    SIZES_OVER_A_MILLION,
    CLUMPS,
    CLUMPS_OF_MIXED_SIZES,
    SCATTERED_PAIRS,
    FAR_FROM_THE_ORIGIN,
    ON_CELL_BORDERS,
    HEAD_ON_FROM_CELL_BORDERS,
    ONE_POINT,
    ALONG_X,
    ALONG_Y,
    DIAGONAL,
    CHANNEL,
    TWO_COLUMNS,
    EVER_CLOSER,
    LONG_PATHS,
    A_FEW_LONG_PATHS;

    private static final double RADIUS = 0.5;
    private static final double USUAL_TRAVEL = 0.2;
    private static final double VAST = 1e6;
    private static final int CLUMP_COUNT = 5;

    Sketch sketch(int count, long seed) {
        Pen pen = new Pen(count, seed);
        for (int i = 0; i < count; i++) draw(pen, i);
        return pen.sketch;
    }

    private void draw(Pen pen, int i) {
        double side = Math.sqrt(pen.count);
        int column = i % (2 * (int) side);
        int row = i / (2 * (int) side);
        switch (this) {
            case UNIFORM -> pen.inSquare(0, 0, 1.6 * side, RADIUS);
            case CROWDED -> pen.inSquare(-side, -side, side, RADIUS);
            case MIXED_SIZES -> pen.inSquare(0, 0, 5 * side, pen.mostlySmall(i));
            case SIZES_OVER_A_MILLION -> {
                double radius = Math.pow(VAST, pen.random.nextDouble());
                pen.inSquare(0, 0, radius * Math.sqrt(side), radius);
            }
            case CLUMPS -> pen.inClump(i, 0.7 * side, RADIUS);
            case CLUMPS_OF_MIXED_SIZES -> pen.inClump(i, 2 * side, pen.mostlySmall(i));
            case SCATTERED_PAIRS -> {
                SplittableRandom site = pen.site(i / 2);
                pen.inSquare(site.nextDouble(-VAST, VAST), site.nextDouble(-VAST, VAST), 2, RADIUS);
            }
            case FAR_FROM_THE_ORIGIN -> pen.inSquare(VAST, -VAST, 1.6 * side, RADIUS);
            case ON_CELL_BORDERS -> pen.sketch.add(column, row, 0, 0, RADIUS);
            case HEAD_ON_FROM_CELL_BORDERS -> pen.sketch.add(2 * column, 2 * row, pen.half(), pen.half(), RADIUS);
            case ONE_POINT -> pen.sketch.add(3, -7, 0, 0, RADIUS);
            case ALONG_X -> pen.sketch.add(pen.along(), 5, pen.travel(USUAL_TRAVEL), 0, RADIUS);
            case ALONG_Y -> pen.sketch.add(0, pen.along(), 0, pen.travel(USUAL_TRAVEL), RADIUS);
            case DIAGONAL -> {
                double along = pen.along();
                pen.moving(along, -along, USUAL_TRAVEL, RADIUS);
            }
            case CHANNEL -> pen.moving(0.4 * pen.along(), pen.random.nextDouble(4), USUAL_TRAVEL, RADIUS);
            case TWO_COLUMNS -> pen.moving(i % 2 * 5.0 * pen.count, pen.along(), USUAL_TRAVEL, RADIUS);
            case EVER_CLOSER -> pen.inSquare(Math.scalb(VAST, -(i % 40)), 0, 0.3 * side, RADIUS);
            case LONG_PATHS -> pen.flying(4 * side, side);
            case A_FEW_LONG_PATHS -> pen.flying(1.6 * side, i % 50 == 0 ? 2 * side : USUAL_TRAVEL);
        }
    }

    private static final class Pen {
        final Sketch sketch = new Sketch();
        final SplittableRandom random;
        final int count;
        final long seed;

        Pen(int count, long seed) {
            this.random = new SplittableRandom(seed);
            this.count = count;
            this.seed = seed;
        }

        void moving(double x, double y, double travel, double radius) {
            sketch.add(x, y, travel(travel), travel(travel), radius);
        }

        void flying(double side, double travel) {
            moving(random.nextDouble(side), random.nextDouble(side), travel, RADIUS);
        }

        void inSquare(double x, double y, double side, double radius) {
            moving(x + random.nextDouble(side), y + random.nextDouble(side), USUAL_TRAVEL, radius);
        }

        void inClump(int i, double side, double radius) {
            SplittableRandom site = site(i % CLUMP_COUNT);
            inSquare(site.nextDouble(VAST / 4), site.nextDouble(VAST / 4), side, radius);
        }

        /** Gives the same numbers to every disc of one site. */
        SplittableRandom site(int number) {
            return new SplittableRandom((seed << Integer.SIZE) + number);
        }

        /** From 1 to 100 times the usual radius, with about the same area covered by each octave. */
        double mostlySmall(int i) {
            return RADIUS * (i == 0 ? 100 : Math.min(100, 1 / Math.sqrt(1 - random.nextDouble())));
        }

        double along() {
            return random.nextDouble(1.5 * count);
        }

        double travel(double most) {
            return random.nextDouble(-most, most);
        }

        /** Nothing, or half a diameter either way: neighbours two apart then touch just as their paths end. */
        double half() {
            return RADIUS * random.nextInt(-1, 2);
        }
    }
}
