package dev.carom.internal.tiles;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.util.Pool;
import java.util.List;

/**
 * Cuts the plane into tiles, by halving a sample of the balls again and again. Any tiling gives the same result; a
 * good one has tiles that fit a cache, hold equal numbers, and have no vast empty stretch to coarsen their floats.
 */
public final class Tiler {
    /** Asks for tiles of whatever size suits the world and the threads. */
    static final int AUTOMATIC = 0;

    /** The paths and predictions that come with a collision take as much memory as this many balls. */
    private static final double BALLS_A_COLLISION = 2.5;

    /** A free shape counts as this many balls. */
    private static final int BALLS_A_SHAPE = 16;

    /** Where the work is uneven, each thread gets this many tiles, so that they can share it out. */
    private static final int UNEVEN_ROUNDS = 4;

    /** With fewer balls than this, a tile costs more to hand to another thread than it saves. */
    private static final int SMALLEST_SIZE = 800;

    /** Worlds this small are one tile, whatever their shape. */
    private static final int FEW_BALLS = 64;

    /** Tiles narrower than this many halos spend most of their time on them. */
    private static final double BEST_WIDTH = 16;

    /** Storage runs in rows, so a cut between rows parts fewer blocks. */
    private static final double USUAL_ASPECT = 2;

    /** A region is cut along gravity, if at all, until it is this many times as long as it is wide. */
    private static final double LONGEST_COLUMN = 4;

    /** In halos. A narrower tile would fly more of its neighbours' balls than of its own. */
    private static final double LEAST_WIDTH = 2;

    /** Enough to make tiles about equal, and few enough that laying them out costs little. */
    private static final int SAMPLES_PER_TILE = 48;

    /** A sample is clumped if it spans this many of its own typical steps. */
    private static final double CLUMPED = 4096;

    private final Balls balls;
    private final List<Body> shapes;
    private final Blocks blocks;
    private final Space space;
    private final Outliers outliers;
    private final int threads;
    private final int tileSize;
    private final PositionSample sample = new PositionSample();
    private final OutlierBoxes outlierBoxes = new OutlierBoxes();
    private final Pool<Box> regions = new Pool<>(Box::new);
    private final Box spread = new Box();
    private final Box outside = new Box();
    private double halo;
    private double size;
    private double samplesPerTile;
    private double lastSample;

    /** A region whose width over its height is above this is cut into a left and a right. */
    private double aspect;

    public final Pool<Tile> tiles = new Pool<>(Tile::new);

    public Tiler(StepContext step, Outliers outliers, int tileSize) {
        balls = step.balls;
        shapes = step.shapes.free;
        blocks = step.blocks;
        space = step.space;
        threads = step.workers.count();
        this.outliers = outliers;
        this.tileSize = tileSize;
    }

    public void layOutOne() {
        tiles.clear();
        tiles.add().own(spread.setEverything(), space);
    }

    /** Lays tiles of about the best size out for a step with about the given collisions. */
    public void layOut(double haloWidth, List<Box> largeShapes, long collisions, int bestSize, boolean uneven) {
        int count = balls.count() + shapes.size();
        if (count <= (tileSize == AUTOMATIC ? FEW_BALLS : tileSize)) {
            layOutOne();
            return;
        }
        halo = haloWidth;
        tiles.clear();
        regions.clear();
        outlierBoxes.surround(outliers, largeShapes, balls, space, halo);
        double ofShapes = (double) BALLS_A_SHAPE * shapes.size();
        size = balls.count() + ofShapes;
        double load = load(balls.count(), collisions) + ofShapes;
        double least = uneven && threads > 1 ? Math.min(UNEVEN_ROUNDS * threads, UNEVEN_ROUNDS * load / bestSize) : 0;
        int wanted = tileSize == AUTOMATIC ? tilesFor(Math.max(load / bestSize, least)) : count / tileSize + 1;
        int samples = (int) Math.min(count, (long) SAMPLES_PER_TILE * wanted);
        sample.take(balls, shapes, samples, (int) (samples * ((size - balls.count()) / size)));
        if (tileSize == AUTOMATIC) {
            sample.bound(0, samples, spread);
            double width = BEST_WIDTH * halo;
            wanted = Math.min(wanted, tilesFor((spread.width() / width + 1) * (spread.height() / width + 1)));
        }
        samplesPerTile = (double) samples / wanted;
        boolean graded = tileSize == AUTOMATIC && threads > 1 && wanted >= 2 * threads && !uneven;
        lastSample = graded ? (double) samples / threads : Double.POSITIVE_INFINITY;
        aspect = wanted <= threads ? aspectForOneRound() : USUAL_ASPECT;
        divide(regions.add().setEverything(), 0, samples, wanted);
    }

    /** Under gravity the work lies in layers. A thread with just one tile must get its share of each. */
    private double aspectForOneRound() {
        if (space.x.gravity == 0 && space.y.gravity == 0) return USUAL_ASPECT;
        return Math.abs(space.y.gravity) >= Math.abs(space.x.gravity) ? 1 / LONGEST_COLUMN : LONGEST_COLUMN;
    }

    /** The memory that a flight works in, counted in balls that meet nothing. Windows limit the collisions in it. */
    static double load(int balls, long collisions) {
        return balls + BALLS_A_COLLISION * Math.min(collisions, balls / 2);
    }

    /** A whole number of tiles for each thread, unless they would be too small. */
    private int tilesFor(double ideal) {
        double rounds = Math.max(1, Math.rint(ideal / threads));
        return (int) Math.max(1, Math.min(rounds * threads, size / SMALLEST_SIZE));
    }

    private void divide(Box region, int from, int to, int wanted) {
        sample.bound(from, to, spread);
        boolean alongX = spread.width() > aspect * spread.height();
        if (wanted > 1 && (halve(region, from, to, wanted, alongX) || halve(region, from, to, wanted, !alongX))) return;
        if (comesLast(from, to) && halve(region, from, to, 2, alongX)) return;
        if (splitAtGap(region, from, to, alongX)) return;
        separateMargins(region, from, to);
        tiles.add().own(region, space);
    }

    /**
     * Whether this is a whole tile that the threads will reach last, as they come from the two ends of the list. Small
     * tiles there let them finish together.
     */
    private boolean comesLast(int from, int to) {
        return to - from > 0.75 * samplesPerTile
                && Math.abs(0.5 * (from + to) - lastSample) < 0.5 * threads * samplesPerTile;
    }

    private boolean halve(Box region, int from, int to, int wanted, boolean alongX) {
        if (to - from < 2) return false;
        double[] along = sample.sort(from, to, alongX);
        if (tileSize == AUTOMATIC && along[to - 1] - along[from] < 2 * LEAST_WIDTH * halo) return false;
        int middle = Math.max(from + 1, from + (int) ((long) (to - from) * (wanted / 2) / wanted));
        return cut(region, from, to, wanted, alongX, along, 0.5 * (along[middle - 1] + along[middle]));
    }

    /** Parts crowds that are far from each other. */
    private boolean splitAtGap(Box region, int from, int to, boolean alongX) {
        if (to - from < 8) return false;
        double[] along = sample.sort(from, to, alongX);
        int gapEnd = from + 1;
        for (int i = from + 2; i < to; i++) {
            if (along[i] - along[i - 1] > along[gapEnd] - along[gapEnd - 1]) gapEnd = i;
        }
        double gap = along[gapEnd] - along[gapEnd - 1];
        double span = along[to - 1] - along[from];
        if (gap < BEST_WIDTH * halo) return false;
        if (gap < 0.75 * span && span < CLUMPED * sample.typicalStep(from, to)) return false;
        return cut(region, from, to, 1, alongX, along, along[gapEnd] - 0.5 * gap);
    }

    /** Cuts as near to a place as the outliers' boxes allow, and divides both sides, unless one would have no balls. */
    private boolean cut(Box region, int from, int to, int wanted, boolean alongX, double[] along, double ideal) {
        double below = outlierBoxes.clear(region, alongX, ideal, false);
        double above = outlierBoxes.clear(region, alongX, ideal, true);
        boolean belowWorks = along[from] < below && below <= along[to - 1];
        boolean aboveWorks = along[from] < above && above <= along[to - 1];
        if (!belowWorks && !aboveWorks) return false;
        double at = belowWorks && (!aboveWorks || ideal - below < above - ideal) ? below : above;
        int middle = from;
        while (along[middle] < at) middle++;
        int wantedBelow = (int) Math.rint((double) wanted * (middle - from) / (to - from));
        Box high = regions.add().set(region);
        split(region, high, alongX, at);
        divide(region, from, middle, Math.min(wanted - 1, wantedBelow));
        divide(high, middle, to, wanted - Math.max(1, wantedBelow));
        return true;
    }

    private static void split(Box low, Box high, boolean alongX, double at) {
        if (alongX) {
            low.maxX = at;
            high.minX = at;
        } else {
            low.maxY = at;
            high.minY = at;
        }
    }

    /** Gives tiles of their own to the far reaches of a region, where there may be balls that the sample missed. */
    private void separateMargins(Box region, int from, int to) {
        sample.bound(from, to, spread);
        double margin = spread.longSide() + BEST_WIDTH * halo;
        Box all = blocks.whole();
        separateMargin(region, true, spread.minX - margin, all.minX, false);
        separateMargin(region, true, spread.maxX + margin, all.maxX, true);
        separateMargin(region, false, spread.minY - margin, all.minY, false);
        separateMargin(region, false, spread.maxY + margin, all.maxY, true);
    }

    private void separateMargin(Box region, boolean alongX, double ideal, double lastBall, boolean upwards) {
        double at = outlierBoxes.clear(region, alongX, ideal, upwards);
        boolean inRegion = alongX ? region.minX < at && at < region.maxX : region.minY < at && at < region.maxY;
        if (!inRegion || (upwards ? lastBall < at : lastBall >= at)) return;
        outside.set(region);
        split(upwards ? region : outside, upwards ? outside : region, alongX, at);
        tiles.add().own(outside, space);
    }
}
