package dev.carom.internal.tiles;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.internal.broadphase.DynamicGrid;
import dev.carom.internal.broadphase.GridIndex;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Asks a broadphase about a tile in the world's own terms: doubles, and periodic edges that it knows nothing of. */
public final class TileIndex {
    private static final double FAR = Double.POSITIVE_INFINITY;

    private static final double FAR_IN_PATHS = 8;

    private final Space space;
    private final TileDiscs discs;

    private final IntArrayList found = new IntArrayList(1024);
    private final IntArrayList alongEdge = new IntArrayList(1024);

    /** Holds every disc, in the paths' frame but unscaled. */
    private final Box content = new Box();

    @SuppressWarnings("NullAway.Init") // Each build sets it.
    private Broadphase.Index index;

    /** That of the last build, if it has one. */
    @Nullable
    public DynamicGrid dynamicGrid;

    public TileIndex(StepContext step, TileDiscs discs) {
        space = step.space;
        this.discs = discs;
    }

    /** Indexes the paths from the time last measured until this time, so that discs touch across a gap. */
    public void build(Broadphase.Index broadphase, double until, double gap) {
        index = broadphase;
        content.setEmpty();
        dynamicGrid = null;
        discs.fill(until, gap);
        if (discs.count() == 0) return;
        content.set(discs.extent).grow(discs.maxReach());
        index.build(discs);
        dynamicGrid = GridIndex.dynamicGridOf(index);
    }

    /** Proposes every pair of ordinary balls that can touch on their paths. */
    public void pairs(PairBuffer out) {
        if (discs.count() == 0) return;
        index.pairs(out);
        double slack = 2 * discs.travel;
        if (space.x.isPeriodic()) pairAcrossEdge(content.maxX - space.x.period() + slack, FAR, out);
        if (space.y.isPeriodic()) pairAcrossEdge(FAR, content.maxY - space.y.period() + slack, out);
    }

    /** Pairs the balls that lie low enough to meet an image of a high one with all that are near them. */
    private void pairAcrossEdge(double maxX, double maxY, PairBuffer out) {
        alongEdge.clear();
        query(-FAR, -FAR, maxX, maxY, alongEdge);
        pairsOf(alongEdge, out);
    }

    /** Proposes the pairs that these ordinary balls can be in. */
    public void pairsOf(IntArrayList entries, PairBuffer out) {
        for (int i = 0; i < entries.size(); i++) {
            int entry = entries.getInt(i);
            IntArrayList near = around(entry, 2 * discs.travel + discs.extraRadius);
            for (int k = 0; k < near.size(); k++) {
                if (near.getInt(k) != entry) out.add(entry, near.getInt(k));
            }
        }
    }

    /** The ordinary balls that can reach a wall between two times. The list is reused. */
    public IntArrayList nearWalls(double from, double to) {
        found.clear();
        if (discs.count() == 0) return found;
        reaching(-FAR, -FAR, wallReach(space.x, space.x.lowWall, 1, from, to) - discs.middleX, FAR, discs.travel);
        reaching(wallReach(space.x, space.x.highWall, -1, from, to) - discs.middleX, -FAR, FAR, FAR, discs.travel);
        reaching(-FAR, -FAR, FAR, wallReach(space.y, space.y.lowWall, 1, from, to) - discs.middleY, discs.travel);
        reaching(-FAR, wallReach(space.y, space.y.highWall, -1, from, to) - discs.middleY, FAR, FAR, discs.travel);
        return found;
    }

    /** The line that a ball must cross to meet a wall, which rises as the balls fall. */
    private double wallReach(Axis axis, double wall, int inwards, double from, double to) {
        double advance = Math.max(-inwards * axis.fall(from), -inwards * axis.fall(to));
        // A ball in a crowd can be knocked into a wall that it only touches, which its path need not reach.
        double touching = 2 * ContactThresholds.TOUCHING * discs.maxReach();
        return wall + inwards * (advance + Box.ROUNDING * Math.abs(advance) + touching + discs.extraRadius);
    }

    /** Sets a box in the world to all that an ordinary ball can reach between two times. */
    Box reach(double from, double to, Box into) {
        if (discs.count() == 0) return into.setEmpty();
        into.set(content).shift(discs.middleX, discs.middleY);
        space.letFall(into.grow(discs.travel + discs.extraRadius), from, to);
        // A ball that was gathered through a periodic edge meets the images of shapes that lie where it really is.
        if (space.x.isPeriodic()) into.set(-FAR, into.minY, FAR, into.maxY);
        if (space.y.isPeriodic()) into.set(into.minX, -FAR, into.maxX, FAR);
        return into;
    }

    /** The ordinary balls that start within a gap of where a ball starts. The list is reused. */
    public IntArrayList around(int entry, double gap) {
        double reach = discs.radiusOf(entry) + gap;
        return near(discs.startX(entry), discs.startY(entry), reach, reach);
    }

    /** The ordinary balls whose discs start in a box, given by its middle and half its sides. The list is reused. */
    public IntArrayList near(double x, double y, double halfWidth, double halfHeight) {
        found.clear();
        if (discs.count() == 0) return found;
        double localX = x - discs.middleX;
        double localY = y - discs.middleY;
        if (wraps(x, y, halfWidth, halfHeight)) {
            queryImages(space.x.nearest(localX), space.y.nearest(localY), halfWidth, halfHeight);
        } else {
            query(localX - halfWidth, localY - halfHeight, localX + halfWidth, localY + halfHeight, found);
        }
        return found;
    }

    /**
     * The ordinary balls whose paths may enter such a box, if none gets further than the travel from where it starts.
     * A dynamic grid knows all their paths, and so finds far fewer. The list is reused.
     */
    public IntArrayList passing(double x, double y, double halfWidth, double halfHeight, double travel) {
        if (wraps(x, y, halfWidth + travel, halfHeight + travel))
            return near(x, y, halfWidth + travel, halfHeight + travel);
        found.clear();
        double localX = x - discs.middleX;
        double localY = y - discs.middleY;
        reaching(localX - halfWidth, localY - halfHeight, localX + halfWidth, localY + halfHeight, travel);
        return found;
    }

    /** Adds to those found, for a box that is measured from the middle. */
    private void reaching(double minX, double minY, double maxX, double maxY, double travel) {
        if (maxX + travel < content.minX || minX - travel > content.maxX) return;
        if (maxY + travel < content.minY || minY - travel > content.maxY) return;
        if (dynamicGrid == null) {
            query(minX - travel, minY - travel, maxX + travel, maxY + travel, found);
        } else {
            float scaled = (float) (travel * discs.scale);
            dynamicGrid.near(inPaths(minX), inPaths(minY), inPaths(maxX), inPaths(maxY), scaled, found);
        }
    }

    /** No path comes near a coordinate of {@link #FAR_IN_PATHS}. */
    private float inPaths(double local) {
        double scaled = local * discs.scale;
        return (float) (Math.abs(scaled) < FAR_IN_PATHS ? scaled : Math.copySign(FAR_IN_PATHS, scaled));
    }

    /** Whether a box, given by its middle and half its sides, may reach over a periodic edge of the paths. */
    public boolean wraps(double x, double y, double halfWidth, double halfHeight) {
        return wraps(space.x, x - discs.middleX, halfWidth) || wraps(space.y, y - discs.middleY, halfHeight);
    }

    /** Whether a ball that looks this far beyond its disc may see over a periodic edge of the paths. */
    public boolean spansPeriod(double sight) {
        return wraps(discs.middleX, discs.middleY, 0.5 * content.width() + sight, 0.5 * content.height() + sight);
    }

    private boolean wraps(Axis axis, double middle, double half) {
        return axis.isPeriodic() && Math.abs(middle) + half + discs.maxReach() >= 0.5 * axis.period();
    }

    private void queryImages(double x, double y, double halfWidth, double halfHeight) {
        int lastX = lastImage(space.x, x, halfWidth, content.maxX);
        int lastY = lastImage(space.y, y, halfHeight, content.maxY);
        for (int i = -lastImage(space.x, -x, halfWidth, -content.minX); i <= lastX; i++) {
            for (int j = -lastImage(space.y, -y, halfHeight, -content.minY); j <= lastY; j++) {
                double imageX = x + i * space.x.period();
                double imageY = y + j * space.y.period();
                query(imageX - halfWidth, imageY - halfHeight, imageX + halfWidth, imageY + halfHeight, found);
            }
        }
    }

    /**
     * One if the next image up of a range reaches the content, and otherwise zero. Every centre is within half a
     * period of the middle, so a ball's nearest image is never further off than that.
     */
    private static int lastImage(Axis axis, double middle, double half, double contentEnd) {
        return axis.isPeriodic() && middle + axis.period() - half <= contentEnd ? 1 : 0;
    }

    private void query(double minX, double minY, double maxX, double maxY, IntArrayList out) {
        if (maxX < content.minX || minX > content.maxX || maxY < content.minY || minY > content.maxY) return;
        double scale = discs.scale;
        index.near(
                (float) ((minX > content.minX ? minX : content.minX) * scale),
                (float) ((minY > content.minY ? minY : content.minY) * scale),
                (float) ((maxX < content.maxX ? maxX : content.maxX) * scale),
                (float) ((maxY < content.maxY ? maxY : content.maxY) * scale),
                out);
    }

    /** Draws the index in world coordinates, leaving out what lies outside a box. */
    public void outline(Box within, Broadphase.Outline out) {
        if (discs.count() == 0) return;
        Box box = new Box();
        double scale = discs.scale;
        index.outline((minX, minY, maxX, maxY) -> {
            box.set(minX / scale, minY / scale, maxX / scale, maxY / scale).shift(discs.middleX, discs.middleY);
            if (!box.clipTo(within).isEmpty()) out.box(box.minX, box.minY, box.maxX, box.maxY);
        });
    }
}
