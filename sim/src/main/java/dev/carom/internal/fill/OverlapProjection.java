package dev.carom.internal.fill;

/**
 * Gauss-Seidel projection: moves overlapping balls apart, one pair after another, which is stable for any mix of sizes.
 * Each sweep repeats most of the last one's move (momentum), so that a dense patch spreads faster than by diffusion.
 */
final class OverlapProjection {
    /** The share of its last move that a ball repeats. */
    private static final double MOMENTUM = 0.95;

    /** In radii a sweep. A faster ball would run into others that are not on its list of neighbours. */
    private static final double MAX_MOVE = 0.025;

    private final Zone zone;
    private final Discs discs;
    private final Discs fixed;
    private final ShapeObstacles shapes;
    private final PlacementPairs pairs;
    private final double[] lastX;
    private final double[] lastY;

    OverlapProjection(FreeSpace space, Discs discs, PlacementPairs pairs) {
        this.zone = space.zone;
        this.discs = discs;
        this.fixed = space.fixed.discs;
        this.shapes = space.shapes;
        this.pairs = pairs;
        lastX = new double[pairs.ends.length];
        lastY = new double[pairs.ends.length];
        resetMomentum();
    }

    void resetMomentum() {
        System.arraycopy(discs.x, 0, lastX, 0, lastX.length);
        System.arraycopy(discs.y, 0, lastY, 0, lastY.length);
    }

    /** One pass over all pairs, towards that gap, as a fraction of the smaller radius. */
    void sweep(double gap) {
        for (int ball = 0; ball < lastX.length; ball++) applyMomentum(ball);
        int[] partners = pairs.partners.elements();
        for (int ball = 0, index = 0; ball < lastX.length; ball++) {
            for (int end = pairs.ends[ball]; index < end; index++) {
                int other = partners[index];
                if (other >= 0) separate(ball, discs, other, gap);
                else separate(ball, fixed, ~other, gap);
            }
        }
        for (int index = 0; index < pairs.nearShapes.size(); index++) {
            keepOffShapes(pairs.nearShapes.getInt(index), gap);
        }
        for (int ball = 0; ball < lastX.length; ball++) zone.confine(discs, ball);
    }

    private void keepOffShapes(int ball, double gap) {
        // A side would push a ball that has crossed it further in.
        if (shapes.isInSolid(discs.x[ball], discs.y[ball])) discs.moveTo(ball, lastX[ball], lastY[ball]);
        shapes.repel(discs, ball, gap);
    }

    private void applyMomentum(int ball) {
        double x = discs.x[ball];
        double y = discs.y[ball];
        double dx = zone.x().shortest(x - lastX[ball]);
        double dy = zone.y().shortest(y - lastY[ball]);
        double most = MAX_MOVE * discs.radius[ball];
        double share = dx * dx + dy * dy > most * most ? MOMENTUM * most / Zone.length(dx, dy) : MOMENTUM;
        discs.moveTo(ball, x + share * dx, y + share * dy);
        lastX[ball] = x;
        lastY[ball] = y;
    }

    private void separate(int ball, Discs others, int other, double gap) {
        double dx = zone.x().shortest(discs.x[ball] - others.x[other]);
        double dy = zone.y().shortest(discs.y[ball] - others.y[other]);
        double radius = discs.radius[ball];
        double wanted = PlacementGrid.separation(radius, others.radius[other], gap);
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
