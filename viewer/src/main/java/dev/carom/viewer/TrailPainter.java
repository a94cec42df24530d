package dev.carom.viewer;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;

/** Paints trails as thin lines in their balls' colours, fading with age. */
final class TrailPainter {
    /** In points. */
    private static final double WIDTH = 1.6;
    /** In pixels. Shorter pieces are joined to the next. */
    private static final double SHORTEST_PIECE = 2;

    private static final double STRONGEST = 0.8;

    private final Raster raster;
    private int color;
    private double opacity;

    TrailPainter(Raster raster) {
        this.raster = raster;
    }

    void paint(Snapshot snapshot, Camera camera) {
        Trails trails = snapshot.trails;
        Bounds bounds = snapshot.bounds;
        // A longer piece is a ball coming in at the other side.
        double widest = Double.POSITIVE_INFINITY;
        double tallest = Double.POSITIVE_INFINITY;
        if (bounds != null && bounds.edge(Side.LEFT) == Edge.PERIODIC) widest = bounds.width() * camera.scale() / 2;
        if (bounds != null && bounds.edge(Side.TOP) == Edge.PERIODIC) tallest = bounds.height() * camera.scale() / 2;
        int point = 0;
        for (int trail = 0; trail < trails.slots.size(); trail++) {
            int slot = trails.slots.getInt(trail);
            color = snapshot.color[slot];
            double x = camera.screenX(snapshot.x[slot]);
            double y = camera.screenY(snapshot.y[slot]);
            float age = 0;
            for (int end = trails.ends.getInt(trail); point < end; point++) {
                double nextX = camera.screenX(trails.x[point]);
                double nextY = camera.screenY(trails.y[point]);
                double across = Math.abs(nextX - x);
                double down = Math.abs(nextY - y);
                if (across + down < SHORTEST_PIECE) continue;
                double middleAge = (age + trails.age[point]) / 2;
                opacity = STRONGEST * (1 - middleAge * middleAge);
                if (across < widest && down < tallest) {
                    if (across >= down) piece(x, y, nextX, nextY, true);
                    else piece(y, x, nextY, nextX, false);
                }
                x = nextX;
                y = nextY;
                age = trails.age[point];
            }
        }
    }

    /** Goes pixel by pixel along the longer axis, u. It has no ends, so that pieces join with no darker spot. */
    private void piece(double u1, double v1, double u2, double v2, boolean level) {
        double slope = (v2 - v1) / (u2 - u1);
        double half = WIDTH / 2 * raster.density * Math.sqrt(1 + slope * slope);
        int end = border(Math.max(u1, u2), level);
        for (int u = border(Math.min(u1, u2), level); u < end; u++) {
            double middle = v1 + slope * (u + 0.5 - u1);
            int endV = border(middle + half + 0.5, !level);
            for (int v = border(middle - half - 0.5, !level); v < endV; v++) {
                double coverage = half + 0.5 - Math.abs(v + 0.5 - middle);
                int at = level ? v * raster.width + u : u * raster.width + v;
                int strength = Colors.strength(opacity * (coverage > 1 ? 1 : coverage));
                raster.pixels[at] = Colors.mix(raster.pixels[at], color, strength);
            }
        }
    }

    private int border(double place, boolean ofColumns) {
        return ofColumns ? raster.column(place) : raster.row(place);
    }
}
