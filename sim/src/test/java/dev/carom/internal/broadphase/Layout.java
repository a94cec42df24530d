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

    DiscSet generate(int count, long seed) {
        Generator generator = new Generator(count, seed);
        for (int i = 0; i < count; i++) addDisc(generator, i);
        return generator.discSet;
    }

    private void addDisc(Generator generator, int i) {
        double side = Math.sqrt(generator.count);
        int column = i % (2 * (int) side);
        int row = i / (2 * (int) side);
        switch (this) {
            case UNIFORM -> generator.inSquare(0, 0, 1.6 * side, RADIUS);
            case CROWDED -> generator.inSquare(-side, -side, side, RADIUS);
            case MIXED_SIZES -> generator.inSquare(0, 0, 5 * side, generator.mostlySmall(i));
            case SIZES_OVER_A_MILLION -> {
                double radius = Math.pow(VAST, generator.random.nextDouble());
                generator.inSquare(0, 0, radius * Math.sqrt(side), radius);
            }
            case CLUMPS -> generator.inClump(i, 0.7 * side, RADIUS);
            case CLUMPS_OF_MIXED_SIZES -> generator.inClump(i, 2 * side, generator.mostlySmall(i));
            case SCATTERED_PAIRS -> {
                SplittableRandom site = generator.site(i / 2);
                generator.inSquare(site.nextDouble(-VAST, VAST), site.nextDouble(-VAST, VAST), 2, RADIUS);
            }
            case FAR_FROM_THE_ORIGIN -> generator.inSquare(VAST, -VAST, 1.6 * side, RADIUS);
            case ON_CELL_BORDERS -> generator.discSet.add(column, row, 0, 0, RADIUS);
            case HEAD_ON_FROM_CELL_BORDERS ->
                generator.discSet.add(2 * column, 2 * row, generator.half(), generator.half(), RADIUS);
            case ONE_POINT -> generator.discSet.add(3, -7, 0, 0, RADIUS);
            case ALONG_X -> generator.discSet.add(generator.along(), 5, generator.travel(USUAL_TRAVEL), 0, RADIUS);
            case ALONG_Y -> generator.discSet.add(0, generator.along(), 0, generator.travel(USUAL_TRAVEL), RADIUS);
            case DIAGONAL -> {
                double along = generator.along();
                generator.moving(along, -along, USUAL_TRAVEL, RADIUS);
            }
            case CHANNEL ->
                generator.moving(0.4 * generator.along(), generator.random.nextDouble(4), USUAL_TRAVEL, RADIUS);
            case TWO_COLUMNS ->
                generator.moving(i % 2 * 5.0 * generator.count, generator.along(), USUAL_TRAVEL, RADIUS);
            case EVER_CLOSER -> generator.inSquare(Math.scalb(VAST, -(i % 40)), 0, 0.3 * side, RADIUS);
            case LONG_PATHS -> generator.flying(4 * side, side);
            case A_FEW_LONG_PATHS -> generator.flying(1.6 * side, i % 50 == 0 ? 2 * side : USUAL_TRAVEL);
        }
    }

    private static final class Generator {
        final DiscSet discSet = new DiscSet();
        final SplittableRandom random;
        final int count;
        final long seed;

        Generator(int count, long seed) {
            this.random = new SplittableRandom(seed);
            this.count = count;
            this.seed = seed;
        }

        void moving(double x, double y, double travel, double radius) {
            discSet.add(x, y, travel(travel), travel(travel), radius);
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
