package dev.carom.internal.attraction;

/** Adds the pulls of some sources to each target, in their order. {@link VectorForceKernel} gives the same bits. */
class ForceKernel {
    /** Below this squared distance two bodies count as one point, so that no pull overflows. */
    static final double SAME_POINT = 1e-150;

    void addPoints(TargetBatch targets, PointMasses points, ForceLaw law) {
        double softening = law.softening() * law.softening();
        double minSquared = law.minDistance() * law.minDistance();
        for (int lane = 0; lane < targets.count; lane++) {
            for (int point = 0; point < points.count; point++) {
                double dx = points.x[point] - targets.x[lane];
                double dy = points.y[point] - targets.y[lane];
                double squared = dx * dx + dy * dy;
                if (squared < SAME_POINT) {
                    targets.coincidentMass[lane] += points.mass[point];
                    continue;
                }
                double strength;
                if (minSquared == 0) {
                    double soft = squared + softening;
                    strength = points.mass[point] / (soft * Math.sqrt(soft));
                    targets.potential[lane] += strength * soft;
                } else {
                    // Inside the minimum distance the force is constant, so the potential is a cone.
                    double clamped = Math.max(squared, minSquared);
                    double soft = clamped + softening;
                    double inside = Math.sqrt(squared / clamped);
                    strength = points.mass[point] / (soft * Math.sqrt(soft) * inside);
                    targets.potential[lane] += strength * inside * (soft + (clamped - clamped * inside));
                }
                targets.accelerationX[lane] += strength * dx;
                targets.accelerationY[lane] += strength * dy;
            }
        }
    }

    /** Each cell is its mass and its second moments: the softened potential's series, to the second order. */
    void addCells(TargetBatch targets, double[] cells, int end, ForceLaw law) {
        double softening = law.softening() * law.softening();
        for (int lane = 0; lane < targets.count; lane++) {
            for (int at = 0; at < end; at += TreeNode.FIELDS) {
                double dx = cells[at + TreeNode.X] - targets.x[lane];
                double dy = cells[at + TreeNode.Y] - targets.y[lane];
                double inverse = 1 / (dx * dx + dy * dy + softening);
                double potential = Math.sqrt(inverse) * cells[at + TreeNode.MASS];
                double quadrupoleX = (dx * cells[at + TreeNode.XX] + dy * cells[at + TreeNode.XY]) * inverse;
                double quadrupoleY = (dx * cells[at + TreeNode.XY] + dy * cells[at + TreeNode.YY]) * inverse;
                double along = (dx * quadrupoleX + dy * quadrupoleY) * inverse;
                double trace = inverse * cells[at + TreeNode.HALF_TRACE];
                double radial = along * 2.5 - trace * 3 + 1;
                targets.potential[lane] += potential * (along * 0.5 - trace + 1);
                targets.accelerationX[lane] += potential * inverse * (dx * radial - quadrupoleX);
                targets.accelerationY[lane] += potential * inverse * (dy * radial - quadrupoleY);
            }
        }
    }
}
