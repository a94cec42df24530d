package dev.carom.viewer.internal.frame;

import dev.carom.World;
import dev.carom.broadphase.Broadphase;
import dev.carom.viewer.internal.raster.ColorMath;
import dev.carom.viewer.internal.raster.Raster;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import org.jspecify.annotations.Nullable;

/** The broadphase's cells or nodes that a camera can see. */
public final class BroadphaseCells implements Broadphase.Outline {
    /** The outlines of narrower boxes run together into a solid colour. */
    private static final double MIN_PIXELS = 4;
    /** More than fill a large window. It bounds the memory if an index reports many overlapping boxes. */
    private static final int MAX_BOXES = 500_000;

    private static final int COLOR = 0xff8a30;
    private static final int ALPHA = 170;

    private final DoubleArrayList corners = new DoubleArrayList();
    private @Nullable Camera camera;
    private boolean anyAtAll;
    private boolean anyTooSmall;

    /** Replaces the boxes with those of the world's present state, or with none if there is no camera. */
    public void collect(World world, @Nullable Camera seenBy) {
        camera = seenBy;
        corners.clear();
        anyAtAll = false;
        anyTooSmall = false;
        if (seenBy != null) world.outlineBroadphase(this);
    }

    @Override
    public void box(double minX, double minY, double maxX, double maxY) {
        anyAtAll = true;
        if (camera == null || !camera.intersects(minX, minY, maxX, maxY)) return;
        if (Math.min(maxX - minX, maxY - minY) * camera.scale() < MIN_PIXELS) {
            anyTooSmall = true;
        } else if (count() < MAX_BOXES) {
            corners.add(minX);
            corners.add(minY);
            corners.add(maxX);
            corners.add(maxY);
        }
    }

    public int count() {
        return corners.size() / 4;
    }

    /** Why the user may see fewer cells than expected, or nothing. */
    public String hint() {
        if (camera == null) return "";
        if (!anyAtAll) return "no cells to draw";
        if (!anyTooSmall) return "";
        return count() == 0 ? "zoom in to see cells" : "zoom in for more cells";
    }

    public void paint(Raster raster, Camera now) {
        // Opaque, so that a side which two boxes share looks like any other.
        int color = ColorMath.mix(raster.background, COLOR, ALPHA);
        for (int at = 0; at < corners.size(); at += 4) {
            double left = Math.floor(now.screenX(corners.getDouble(at)));
            double bottom = Math.floor(now.screenY(corners.getDouble(at + 1)));
            double right = Math.floor(now.screenX(corners.getDouble(at + 2)));
            double top = Math.floor(now.screenY(corners.getDouble(at + 3)));
            raster.fill(left, top, right + 1, top + 1, color);
            raster.fill(left, bottom, right + 1, bottom + 1, color);
            raster.fill(left, top, left + 1, bottom, color);
            raster.fill(right, top, right + 1, bottom, color);
        }
    }
}
