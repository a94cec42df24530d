package dev.carom.internal.fill;

/**
 * Pushes neighbours apart, one pair after another, which is stable for any mix of sizes. Balls coast on between sweeps,
 * so that a crowd spreads like a wave and not by slow diffusion.
 */
final class Pusher {
    /** The share of its last move that a ball repeats. */
    private static final double COASTING = 0.95;

    /** In radii a sweep. A faster ball would run into others that are not on its list of neighbours. */
    private static final double FASTEST = 0.025;

    private final Zone zone;
    private final Discs discs;
    private final Discs fixed;
    private final Barriers barriers;
    private final Neighbours neighbours;
    private final double[] lastX;
    private final double[] lastY;

    Pusher(Room room, Discs discs, Neighbours neighbours) {
        this.zone = room.zone;
        this.discs = discs;
        this.fixed = room.fixed.discs;
        this.barriers = room.barriers;
        this.neighbours = neighbours;
        lastX = new double[neighbours.ends.length];
        lastY = new double[neighbours.ends.length];
        halt();
    }

    /** Stops all coasting. */
    void halt() {
        System.arraycopy(discs.x, 0, lastX, 0, lastX.length);
        System.arraycopy(discs.y, 0, lastY, 0, lastY.length);
    }

    /** One pass over all pairs, towards that gap, as a fraction of the smaller radius. */
    void sweep(double gap) {
        for (int ball = 0; ball < lastX.length; ball++) coast(ball);
        int[] partners = neighbours.partners.elements();
        for (int ball = 0, index = 0; ball < lastX.length; ball++) {
            for (int end = neighbours.ends[ball]; index < end; index++) {
                int other = partners[index];
                if (other >= 0) push(ball, discs, other, gap);
                else push(ball, fixed, ~other, gap);
            }
        }
        for (int index = 0; index < neighbours.nearShapes.size(); index++) {
            keepOffShapes(neighbours.nearShapes.getInt(index), gap);
        }
        for (int ball = 0; ball < lastX.length; ball++) zone.confine(discs, ball);
    }

    private void keepOffShapes(int ball, double gap) {
        // A side would push a ball that has crossed it further in.
        if (barriers.buries(discs.x[ball], discs.y[ball])) {
            discs.x[ball] = lastX[ball];
            discs.y[ball] = lastY[ball];
        }
        barriers.repel(discs, ball, gap);
    }

    private void coast(int ball) {
        double x = discs.x[ball];
        double y = discs.y[ball];
        double dx = zone.x().shortest(x - lastX[ball]);
        double dy = zone.y().shortest(y - lastY[ball]);
        double most = FASTEST * discs.radius[ball];
        double share = dx * dx + dy * dy > most * most ? COASTING * most / Zone.length(dx, dy) : COASTING;
        discs.x[ball] += share * dx;
        discs.y[ball] += share * dy;
        lastX[ball] = x;
        lastY[ball] = y;
    }

    private void push(int ball, Discs others, int other, double gap) {
        double dx = zone.x().shortest(discs.x[ball] - others.x[other]);
        double dy = zone.y().shortest(discs.y[ball] - others.y[other]);
        double radius = discs.radius[ball];
        double wanted = Grid.reach(radius, others.radius[other], gap);
        double squared = dx * dx + dy * dy;
        if (squared >= wanted * wanted) return;
        if (squared == 0) {
            // Balls at one point have no direction to part in, so they are given one.
            dx = Discs.CLEARANCE * radius;
            dy = dx;
            squared = 2 * dx * dx;
        }
        double stretch = wanted / Math.sqrt(squared) - 1;
        double own = others == fixed ? stretch : stretch * others.radius[other] / (radius + others.radius[other]);
        discs.x[ball] += own * dx;
        discs.y[ball] += own * dy;
        if (others == fixed) return;
        others.x[other] -= (stretch - own) * dx;
        others.y[other] -= (stretch - own) * dy;
    }
}
