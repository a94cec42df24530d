package dev.carom.internal.tiles;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.Pose;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.shapes.ShapeSearch;
import dev.carom.internal.shapes.SweptDisc;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** Finds which of a tile's ordinary balls can reach which segments of a body. Some pairs come more than once. */
public final class NearSegments {
    /** Is told of them. */
    public interface Listener {
        /**
         * Sets a disc that holds a ball's centre as it is swept from the search's first time to its second. It is
         * measured from where the index has the ball, which goes no further than the most along either axis.
         */
        void bound(int entry, double most, SweptDisc into);

        void near(int entry, Segment segment, BodySweep sweep);
    }

    private static final int MOST_PARTS = 1024;

    /** A body with few pieces, and up to this many spacings of balls in extent, is searched for all at once. */
    private static final double COMPACT_EXTENT = 2;

    private final Space space;
    private final TileDiscs discs;
    private final TileIndex index;
    private final boolean alongPaths;
    private final Listener listener;
    private final ShapeSearch search;
    private final ShapeSearch pieceSearch;
    private final SweptDisc disc = new SweptDisc();
    private final Pose pose = new Pose();
    private final Box inReach = new Box();
    private double from;
    private double to;
    private double gap;
    private double spacing;

    /** How far the balls have fallen at the first time, and how much further they can be from there by the second. */
    private double fallX;

    private double fallY;
    private double sag;

    /** Whether the body in hand has been placed; and then, how far off that may be. */
    private boolean placed;

    private double rounding;

    /** @param alongPaths whether a gap stands for how far balls go on their paths, which the index may know better */
    public NearSegments(StepContext step, TileDiscs discs, TileIndex index, boolean alongPaths, Listener listener) {
        this.alongPaths = alongPaths;
        space = step.space;
        this.discs = discs;
        this.index = index;
        this.listener = listener;
        search = new ShapeSearch(step.shapes);
        pieceSearch = new ShapeSearch(step.shapes);
    }

    /** Once the index is built, lists the bodies that balls come so close to between two times. The list is reused. */
    public List<Body> bodies(double start, double end, double within) {
        spacing = discs.spacing();
        setTimes(start, end);
        return search.bodies(index.reach(start, end, inReach).grow(within));
    }

    /** For the balls that get no further than the gap from their places between two times, along either axis. */
    public void find(BodySweep sweep, double start, double end, double mostGap) {
        if (discs.count() == 0) return;
        if (start != from || end != to) setTimes(start, end);
        gap = mostGap;
        Body body = sweep.body;
        placed = false;
        if (body.hasFewPieces() && body.extent <= COMPACT_EXTENT * spacing) {
            Box box = sweep.box;
            searchBox(sweep, 0, body.pieces(), box.minX, box.minY, box.maxX, box.maxY, sag);
            return;
        }
        place(sweep);
        List<Segment> segments =
                search.segments(sweep, index.reach(from, to, inReach).grow(gap));
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = segments.get(i);
            if (segment.shiftX != 0 || segment.shiftY != 0) continue;
            int piece = segment.index % body.pieces();
            int last = body.pointsX.length - 1;
            if (body.def.curveRadius == 0) searchLine(sweep, piece, piece, piece == last ? 0 : piece + 1, 0);
            else if (piece == 0) searchCurve(sweep);
        }
    }

    private void setTimes(double start, double end) {
        from = start;
        to = end;
        sag = discs.sag + (space.fall(to) - space.fall(from));
        fallX = space.x.fall(from);
        fallY = space.y.fall(from);
    }

    private void place(BodySweep sweep) {
        placed = true;
        pose.set(sweep, from, 0, 0);
        rounding = 4 * Box.ROUNDING * (Math.abs(pose.x) + Math.abs(pose.y) + sweep.body.extent);
    }

    private void searchCurve(BodySweep sweep) {
        Body body = sweep.body;
        int points = body.pointsX.length;
        for (int at = 0; at + 1 < points; at += Body.POINTS_IN_CHORD)
            searchLine(sweep, -1, at, (at + Body.POINTS_IN_CHORD) % points, body.bulge(Body.POINTS_IN_CHORD));
    }

    /** Between two of the body's points, for one piece or, below zero, for all. */
    private void searchLine(BodySweep sweep, int piece, int start, int end, double bulge) {
        Body body = sweep.body;
        double x = pose.worldX(body.pointsX[start], body.pointsY[start]);
        double y = pose.worldY(body.pointsX[start], body.pointsY[start]);
        double dx = pose.worldX(body.pointsX[end], body.pointsY[end]) - x;
        double dy = pose.worldY(body.pointsX[end], body.pointsY[end]) - y;
        double pad = body.radius + bulge + sweep.topSpeed() * (to - from) + 1.5 * sag + rounding;
        // The box of a long slanting line is mostly far from it, so it is searched in parts.
        int parts = 1 + (int) Math.min(MOST_PARTS, Math.min(Math.abs(dx), Math.abs(dy)) / (pad + gap + spacing));
        for (int part = 0; part < parts; part++) {
            searchBox(
                    sweep,
                    Math.max(0, piece),
                    piece < 0 ? body.pieces() : piece + 1,
                    x + dx * part / parts,
                    y + dy * part / parts,
                    x + dx * (part + 1) / parts,
                    y + dy * (part + 1) / parts,
                    pad);
        }
    }

    /** For a range of pieces, in the box that has these two opposite corners. */
    private void searchBox(
            BodySweep sweep, int first, int end, double x1, double y1, double x2, double y2, double pad) {
        double margin = pad + Box.ROUNDING * (Math.abs(x1) + Math.abs(y1) + Math.abs(x2) + Math.abs(y2));
        if (!alongPaths) margin += gap;
        IntArrayList near = index.passing(
                0.5 * (x1 + x2) - fallX,
                0.5 * (y1 + y2) - fallY,
                0.5 * Math.abs(x2 - x1) + margin,
                0.5 * Math.abs(y2 - y1) + margin,
                alongPaths ? gap : 0);
        for (int i = 0; i < near.size(); i++) test(sweep, first, end, near.getInt(i));
    }

    private void test(BodySweep sweep, int first, int end, int entry) {
        listener.bound(entry, gap, disc);
        disc.x += discs.startX(entry) + fallX;
        disc.y += discs.startY(entry) + fallY;
        disc.radius += discs.radiusOf(entry) + 1.5 * sag;
        disc.widenForRounding();
        if (!space.isPeriodic() && !disc.mayTouch(sweep.box)) return;
        if (!placed) place(sweep);
        disc.radius += rounding + (alongPaths ? 0 : sweep.topSpeed() * (to - from));
        disc.seeFrom(sweep, pose, alongPaths ? to - from : 0);
        List<Segment> segments = pieceSearch.segments(sweep.body, first, end, pose.rotation, disc);
        for (int i = 0; i < segments.size(); i++) listener.near(entry, segments.get(i), sweep);
    }
}
