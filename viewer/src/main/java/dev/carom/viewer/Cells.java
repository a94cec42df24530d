package dev.carom.viewer;

import dev.carom.World;
import dev.carom.broadphase.Broadphase;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import org.jspecify.annotations.Nullable;

/** The broadphase's cells or nodes that a camera can see. */
final class Cells implements Broadphase.Outline {
    /** The outlines of narrower boxes run together into a solid colour. */
    private static final double NARROWEST_PIXELS = 4;
    /** More boxes than fill a large window, for an index whose boxes overlap without end. */
    private static final int MOST_BOXES = 500_000;

    private static final int COLOR = 0xff8a30;
    private static final int STRENGTH = 170;

    private final DoubleArrayList corners = new DoubleArrayList();
    private @Nullable Camera camera;
    private boolean anyAtAll;
    private boolean anyTooSmall;

    /** Replaces the boxes with those of the world's present state, or with none if there is no camera. */
    void collect(World world, @Nullable Camera seenBy) {
        camera = seenBy;
        corners.clear();
        anyAtAll = false;
        anyTooSmall = false;
        if (seenBy != null) world.outlineBroadphase(this);
    }

    @Override
    public void box(double minX, double minY, double maxX, double maxY) {
        anyAtAll = true;
        if (camera == null || !camera.sees(minX, minY, maxX, maxY)) return;
        if (Math.min(maxX - minX, maxY - minY) * camera.scale() < NARROWEST_PIXELS) {
            anyTooSmall = true;
        } else if (count() < MOST_BOXES) {
            corners.add(minX);
            corners.add(minY);
            corners.add(maxX);
            corners.add(maxY);
        }
    }

    int count() {
        return corners.size() / 4;
    }

    /** Why the user may see fewer cells than expected, or nothing. */
    String remark() {
        if (camera == null) return "";
        if (!anyAtAll) return "no cells to draw";
        if (!anyTooSmall) return "";
        return count() == 0 ? "zoom in to see cells" : "zoom in for more cells";
    }

    void paint(Raster raster, Camera now, int background) {
        // Opaque, so that a side which two boxes share looks like any other.
        int color = Colors.mix(background, COLOR, STRENGTH);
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
