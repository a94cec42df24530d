package dev.carom.internal.contacts;

import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.SplitMix64;

/** The normal and the gap of two balls, where they now are. Any thread may ask. */
public final class PairGeometry {
    private final Balls balls;
    private final Space space;

    public PairGeometry(Balls balls, Space space) {
        this.balls = balls;
        this.space = space;
    }

    /**
     * Takes their slots, first that of the lower id, and returns their gap. The x and the y of the normal, which points
     * from the first to the second, go to a place in an array.
     */
    public double measure(int a, int b, double[] normal, int at) {
        double dx = space.x.nearest(balls.x.values[b] - balls.x.values[a]);
        double dy = space.y.nearest(balls.y.values[b] - balls.y.values[a]);
        double reach = balls.radius.values[a] + balls.radius.values[b];
        if (dx * dx + dy * dy < 0x1p-80 * reach * reach) {
            // Balls at one point need some normal.
            long bits = SplitMix64.scramble(balls.pairKey(a, b));
            dx = ((int) bits | 1) * 0x1p-51 * reach;
            dy = (int) (bits >> 32) * 0x1p-51 * reach;
        }
        double distance = Math.sqrt(dx * dx + dy * dy);
        double perDistance = 1 / distance;
        normal[at] = dx * perDistance;
        normal[at + 1] = dy * perDistance;
        return distance - reach;
    }
}
