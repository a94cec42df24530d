package dev.carom.internal.tiles;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.StepContext;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The domain decomposition that the flight and the pair search share, with a broadphase for each thread. */
public final class Tiling {
    /** The halo that the flight starts with, in {@linkplain #unit units}. */
    public static final double FIRST_HALO = 5.5;

    /** So few balls among sleepers are not worth sharing out. */
    private static final int FEW_AWAKE = 2000;

    private static final int USES_PER_LAYOUT = 32;

    /** Larger tiles have less halo for each ball, but lean on a third-level cache that others may be using. */
    private static final int GRID_TILE = 33_000;

    /** A world with no more load than this leaves room in that cache for tiles of twice the size. */
    private static final int SMALL_WORLD = 150_000;

    /** Other indexes gain more from staying in the second-level cache. */
    private static final int OTHER_TILE = 8_000;

    /** Tiles stay small for this many steps after another index has run, since large ones may be why it did. */
    private static final int STEPS_SMALL = 1000;

    /** A free shape is large if it is this many units across. No seam passes it, unless there are too many. */
    private static final double LARGE = 32;

    private static final int MOST_LARGE = 64;

    public final Outliers outliers;
    public final AwakeRegion region;

    private final StepContext step;
    private final SharedDrift drift;
    private final Tiler tiler;
    private final Broadphase.Index[] indexes;
    private final List<Box> large = new ArrayList<>();
    private final double[] sample = new double[7];

    /** Of halos: {@link Outliers#ordinaryReach}, or its like for shapes where they outnumber the balls. */
    private double unit;

    private double shapeReach;
    private Broadphase strategy;
    private double halo = FIRST_HALO;
    private long collisions;
    private boolean uneven;
    private int stepsSmall;
    private long version;
    private int usesLeft;

    /** A tile size of zero lets the engine choose. */
    public Tiling(StepContext step, Broadphase strategy, int tileSize) {
        this.step = step;
        this.strategy = strategy;
        outliers = new Outliers(step.balls, step.blocks, step.space);
        region = new AwakeRegion(step);
        drift = new SharedDrift(step);
        tiler = new Tiler(step, outliers, tileSize);
        indexes = new Broadphase.Index[step.workers.count()];
        use(strategy);
    }

    public void use(Broadphase next) {
        Arrays.setAll(indexes, worker -> next.newIndex());
        strategy = next;
        stepsSmall = next.name().equals("auto") || next.name().equals("grid") ? 0 : STEPS_SMALL;
        usesLeft = 0;
    }

    public Broadphase strategy() {
        return strategy;
    }

    public Broadphase.Index index(int worker) {
        return indexes[worker];
    }

    /** Sizes later layouts for flights with this halo and these collisions, evenly spread or not. */
    public void expect(double haloInUnits, long collisionsInStep, boolean unevenly, String indexInUse) {
        stepsSmall = indexInUse.equals("grid") ? Math.max(0, stepsSmall - 1) : STEPS_SMALL;
        uneven = unevenly;
        halo = haloInUnits;
        collisions = collisionsInStep;
    }

    /** Chooses the drift and the outliers for a step, and lays the tiles out anew if they may no longer suit. */
    public void update(double dt) {
        update(dt, 0);
    }

    /** The same, where balls under a speed are wanted only near faster ones. */
    public void update(double dt, double quietSpeed) {
        step.blocks.refresh();
        drift.choose();
        region.update(dt, quietSpeed);
        outliers.choose(dt, step.balls.motionState.isAllocated() ? step.space.fall(dt) : 0);
        measureShapes();
        if (large.size() > MOST_LARGE || (!region.isWhole() && region.movers < FEW_AWAKE)) {
            useOneTile();
        } else if (usesLeft-- <= 0 || version != step.balls.versions.edits() || outliers.count() + large.size() > 0) {
            int gridTile = Tiler.load(step.balls.count(), collisions) <= SMALL_WORLD ? 2 * GRID_TILE : GRID_TILE;
            tiler.layOut(width(halo), large, collisions, stepsSmall > 0 ? OTHER_TILE : gridTile, uneven);
            usesLeft = USES_PER_LAYOUT;
            version = step.balls.versions.edits();
        }
    }

    private void measureShapes() {
        large.clear();
        shapeReach = 0;
        unit = outliers.ordinaryReach();
        List<Body> free = step.shapes.free;
        if (free.size() > step.balls.count()) unit = Math.max(unit, typicalExtent(free));
        for (int i = 0; i < free.size(); i++) {
            Box box = free.get(i).sweep.box;
            if (box.longSide() > LARGE * unit) large.add(box);
            else shapeReach = Math.max(shapeReach, 0.5 * box.longSide());
        }
    }

    private double typicalExtent(List<Body> free) {
        for (int i = 0; i < sample.length; i++) sample[i] = free.get(i * free.size() / sample.length).extent;
        DoubleArrays.quickSort(sample);
        return sample[sample.length / 2];
    }

    /** How wide a halo of some units is. It also has room for a free shape that lies across the seam. */
    public double width(double units) {
        return units * unit + shapeReach;
    }

    /** Until the next update. */
    public void useOneTile() {
        tiler.layOutOne();
        usesLeft = 0;
    }

    public int count() {
        return tiler.tiles.size();
    }

    public Tile get(int index) {
        return tiler.tiles.get(index);
    }
}
