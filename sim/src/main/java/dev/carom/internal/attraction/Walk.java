package dev.carom.internal.attraction;

import java.util.Arrays;

/** Lists what pulls on one group of bodies: cells that are far enough from all of them, and the rest one by one. */
final class Walk {
    private final Bodies bodies;
    private Cell group = new Cell();
    private double squaredAngle;
    private double squaredSoftening;
    private double minDistance;

    final Bodies points = new Bodies();
    double[] cells = new double[1024 * Cell.FIELDS];
    int cellsEnd;

    Walk(Bodies bodies) {
        this.bodies = bodies;
        points.makeRoom(1024);
    }

    void obey(Law law) {
        double angle = law.openingAngle();
        squaredAngle = angle * angle;
        squaredSoftening = law.softening() * law.softening();
        minDistance = law.minDistance();
    }

    void list(Cell root, Cell targets) {
        group = targets;
        points.count = 0;
        cellsEnd = 0;
        visit(root);
    }

    private void visit(Cell cell) {
        if (cell.radius == 0) {
            points.makeRoom(points.count + 1);
            points.add(cell.x, cell.y, cell.mass);
        } else if (isFar(cell)) {
            if (cellsEnd == cells.length) cells = Arrays.copyOf(cells, 2 * cellsEnd);
            cell.writeTo(cells, cellsEnd);
            cellsEnd += Cell.FIELDS;
        } else if (cell.isLeaf()) {
            points.makeRoom(points.count + cell.count());
            for (int body = cell.from; body < cell.to; body++) {
                points.add(bodies.x[body], bodies.y[body], bodies.mass[body]);
            }
        } else {
            visit(cell.low);
            visit(cell.high);
        }
    }

    /** Softening smooths the field as distance does. The series knows nothing of the least distance. */
    private boolean isFar(Cell cell) {
        double dx = beyond(cell.x, group.minX, group.maxX);
        double dy = beyond(cell.y, group.minY, group.maxY);
        double squared = dx * dx + dy * dy;
        double soft = squared + squaredSoftening;
        if (cell.radius * cell.radius >= squaredAngle * soft || soft < Kernel.SAME_POINT) return false;
        if (cell.from < group.to && group.from < cell.to) return false;
        return minDistance == 0 || squared >= (cell.radius + minDistance) * (cell.radius + minDistance);
    }

    /** How far a point lies outside a range, with no branch to guess wrong. */
    private static double beyond(double at, double min, double max) {
        double below = min - at;
        double above = at - max;
        return 0.5 * ((below + Math.abs(below)) + (above + Math.abs(above)));
    }
}
