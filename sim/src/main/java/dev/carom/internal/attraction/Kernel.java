package dev.carom.internal.attraction;

/** Adds the pulls of a list of sources to each target, in the order of the list. {@link VectorKernel} is its twin. */
class Kernel {
    /** Below this squared distance two bodies count as one point, so that no pull overflows. */
    static final double SAME_POINT = 1e-150;

    void addPoints(Targets targets, Bodies points, Law law) {
        double softening = law.softening() * law.softening();
        double least = law.minDistance() * law.minDistance();
        for (int lane = 0; lane < targets.count; lane++) {
            for (int point = 0; point < points.count; point++) {
                double dx = points.x[point] - targets.x[lane];
                double dy = points.y[point] - targets.y[lane];
                double squared = dx * dx + dy * dy;
                if (squared < SAME_POINT) {
                    targets.together[lane] += points.mass[point];
                    continue;
                }
                double strength;
                if (least == 0) {
                    double soft = squared + softening;
                    strength = points.mass[point] / (soft * Math.sqrt(soft));
                    targets.depth[lane] += strength * soft;
                } else {
                    // Inside the least distance the force is level, so the potential is a cone.
                    double held = Math.max(squared, least);
                    double soft = held + softening;
                    double inside = Math.sqrt(squared / held);
                    strength = points.mass[point] / (soft * Math.sqrt(soft) * inside);
                    targets.depth[lane] += strength * inside * (soft + (held - held * inside));
                }
                targets.pullX[lane] += strength * dx;
                targets.pullY[lane] += strength * dy;
            }
        }
    }

    /** Each cell is its mass and its second moments: the softened potential's series, to the second order. */
    void addCells(Targets targets, double[] cells, int end, Law law) {
        double softening = law.softening() * law.softening();
        for (int lane = 0; lane < targets.count; lane++) {
            for (int at = 0; at < end; at += Cell.FIELDS) {
                double dx = cells[at + Cell.X] - targets.x[lane];
                double dy = cells[at + Cell.Y] - targets.y[lane];
                double inverse = 1 / (dx * dx + dy * dy + softening);
                double depth = Math.sqrt(inverse) * cells[at + Cell.MASS];
                double skewX = (dx * cells[at + Cell.XX] + dy * cells[at + Cell.XY]) * inverse;
                double skewY = (dx * cells[at + Cell.XY] + dy * cells[at + Cell.YY]) * inverse;
                double along = (dx * skewX + dy * skewY) * inverse;
                double spread = inverse * cells[at + Cell.SPREAD];
                double radial = along * 2.5 - spread * 3 + 1;
                targets.depth[lane] += depth * (along * 0.5 - spread + 1);
                targets.pullX[lane] += depth * inverse * (dx * radial - skewX);
                targets.pullY[lane] += depth * inverse * (dy * radial - skewY);
            }
        }
    }
}
