package dev.carom.internal.attraction;

import java.util.Arrays;

/** Lists what pulls on one group of bodies: nodes that are far enough from all of them, and the rest one by one. */
final class InteractionList {
    private final PointMasses bodies;
    private TreeNode group = new TreeNode();
    private double squaredAngle;
    private double squaredSoftening;
    private double minDistance;

    final PointMasses points = new PointMasses();
    double[] cells = new double[1024 * TreeNode.FIELDS];
    int cellsEnd;

    InteractionList(PointMasses bodies) {
        this.bodies = bodies;
    }

    void setLaw(ForceLaw law) {
        double angle = law.openingAngle();
        squaredAngle = angle * angle;
        squaredSoftening = law.softening() * law.softening();
        minDistance = law.minDistance();
    }

    void build(TreeNode root, TreeNode targets) {
        group = targets;
        points.count = 0;
        cellsEnd = 0;
        visit(root);
    }

    private void visit(TreeNode node) {
        if (node.radius == 0) {
            points.add(node.x, node.y, node.mass);
        } else if (isFar(node)) {
            if (cellsEnd == cells.length) cells = Arrays.copyOf(cells, 2 * cellsEnd);
            node.writeTo(cells, cellsEnd);
            cellsEnd += TreeNode.FIELDS;
        } else if (node.isLeaf()) {
            for (int body = node.from; body < node.to; body++) {
                points.add(bodies.x[body], bodies.y[body], bodies.mass[body]);
            }
        } else {
            visit(node.low);
            visit(node.high);
        }
    }

    /** Softening smooths the field as distance does. The series does not allow for the minimum distance. */
    private boolean isFar(TreeNode node) {
        double dx = distanceOutside(node.x, group.minX, group.maxX);
        double dy = distanceOutside(node.y, group.minY, group.maxY);
        double squared = dx * dx + dy * dy;
        double soft = squared + squaredSoftening;
        if (node.radius * node.radius >= squaredAngle * soft || soft < ForceKernel.SAME_POINT) return false;
        if (node.from < group.to && group.from < node.to) return false;
        return minDistance == 0 || squared >= (node.radius + minDistance) * (node.radius + minDistance);
    }

    /** How far a point lies outside a range, with no branch to mispredict. */
    private static double distanceOutside(double at, double min, double max) {
        double below = min - at;
        double above = at - max;
        return 0.5 * ((below + Math.abs(below)) + (above + Math.abs(above)));
    }
}
