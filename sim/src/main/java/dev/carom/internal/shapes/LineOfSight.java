package dev.carom.internal.shapes;

import dev.carom.internal.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Says whether a shape lies between two points. Each thread has its own. */
public final class LineOfSight {
    private final Shapes shapes;
    private final PlacedSegment placed = new PlacedSegment();
    private final Box box = new Box();
    private final IntArrayList found = new IntArrayList();

    public LineOfSight(Shapes shapes) {
        this.shapes = shapes;
    }

    /** From (x, y) to that plus (dx, dy), on a layer and at a time within the step. */
    public boolean isBlocked(double x, double y, double dx, double dy, int layer, double time) {
        box.setAround(x, y, 0).include(x + dx, y + dy);
        shapes.find(box, found);
        for (int i = 0; i < found.size(); i++) {
            Segment segment = shapes.segment(found.getInt(i));
            if (segment.body.layer == layer && placed.place(segment, time).crossing(x, y, dx, dy) <= 1) return true;
        }
        return false;
    }
}
