package dev.carom.internal.attraction;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/** The vector form of {@link ForceKernel}: a lane for each target, and the very same operations in each. */
final class VectorForceKernel extends ForceKernel {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;

    /** A few planets gain nothing from vectors, which are slow until they are compiled. */
    private static final int MIN_POINTS = 8;

    @Override
    void addPoints(TargetBatch targets, PointMasses points, ForceLaw law) {
        if (points.count < MIN_POINTS) {
            super.addPoints(targets, points, law);
            return;
        }
        double softening = law.softening() * law.softening();
        double minSquared = law.minDistance() * law.minDistance();
        for (int lane = 0; lane < targets.count; lane += SPECIES.length()) {
            if (minSquared == 0) addSoftenedPoints(targets, lane, points, softening);
            else addClampedPoints(targets, lane, points, softening, minSquared);
        }
    }

    private static void addSoftenedPoints(TargetBatch targets, int lane, PointMasses points, double softening) {
        DoubleVector x = fromArray(SPECIES, targets.x, lane);
        DoubleVector y = fromArray(SPECIES, targets.y, lane);
        DoubleVector accelerationX = fromArray(SPECIES, targets.accelerationX, lane);
        DoubleVector accelerationY = fromArray(SPECIES, targets.accelerationY, lane);
        DoubleVector potential = fromArray(SPECIES, targets.potential, lane);
        DoubleVector coincidentMass = fromArray(SPECIES, targets.coincidentMass, lane);
        DoubleVector zero = DoubleVector.zero(SPECIES);
        for (int point = 0; point < points.count; point++) {
            DoubleVector mass = broadcast(SPECIES, points.mass[point]);
            DoubleVector dx = broadcast(SPECIES, points.x[point]).sub(x);
            DoubleVector dy = broadcast(SPECIES, points.y[point]).sub(y);
            DoubleVector squared = dx.mul(dx).add(dy.mul(dy));
            VectorMask<Double> same = squared.lt(broadcast(SPECIES, SAME_POINT));
            DoubleVector soft = squared.add(broadcast(SPECIES, softening));
            DoubleVector strength = mass.div(soft.mul(soft.sqrt())).blend(zero, same);
            coincidentMass = zero.blend(mass, same).add(coincidentMass);
            potential = strength.mul(soft).add(potential);
            accelerationX = strength.mul(dx).add(accelerationX);
            accelerationY = strength.mul(dy).add(accelerationY);
        }
        accelerationX.intoArray(targets.accelerationX, lane);
        accelerationY.intoArray(targets.accelerationY, lane);
        potential.intoArray(targets.potential, lane);
        coincidentMass.intoArray(targets.coincidentMass, lane);
    }

    private static void addClampedPoints(
            TargetBatch targets, int lane, PointMasses points, double softening, double minSquared) {
        DoubleVector x = fromArray(SPECIES, targets.x, lane);
        DoubleVector y = fromArray(SPECIES, targets.y, lane);
        DoubleVector zero = DoubleVector.zero(SPECIES);
        for (int point = 0; point < points.count; point++) {
            DoubleVector mass = broadcast(SPECIES, points.mass[point]);
            DoubleVector dx = broadcast(SPECIES, points.x[point]).sub(x);
            DoubleVector dy = broadcast(SPECIES, points.y[point]).sub(y);
            DoubleVector squared = dx.mul(dx).add(dy.mul(dy));
            VectorMask<Double> same = squared.lt(broadcast(SPECIES, SAME_POINT));
            DoubleVector clamped = squared.max(broadcast(SPECIES, minSquared));
            DoubleVector soft = clamped.add(broadcast(SPECIES, softening));
            DoubleVector inside = squared.div(clamped).sqrt();
            DoubleVector strength = mass.div(soft.mul(soft.sqrt()).mul(inside)).blend(zero, same);
            fromArray(SPECIES, targets.coincidentMass, lane)
                    .add(zero.blend(mass, same))
                    .intoArray(targets.coincidentMass, lane);
            fromArray(SPECIES, targets.potential, lane)
                    .add(strength.mul(inside).mul(soft.add(clamped.sub(clamped.mul(inside)))))
                    .intoArray(targets.potential, lane);
            fromArray(SPECIES, targets.accelerationX, lane)
                    .add(strength.mul(dx))
                    .intoArray(targets.accelerationX, lane);
            fromArray(SPECIES, targets.accelerationY, lane)
                    .add(strength.mul(dy))
                    .intoArray(targets.accelerationY, lane);
        }
    }

    @Override
    void addCells(TargetBatch targets, double[] cells, int end, ForceLaw law) {
        double softening = law.softening() * law.softening();
        for (int lane = 0; lane < targets.count; lane += SPECIES.length()) {
            addCells(targets, lane, cells, end, softening);
        }
    }

    private static void addCells(TargetBatch targets, int lane, double[] cells, int end, double softening) {
        DoubleVector x = fromArray(SPECIES, targets.x, lane);
        DoubleVector y = fromArray(SPECIES, targets.y, lane);
        DoubleVector accelerationX = fromArray(SPECIES, targets.accelerationX, lane);
        DoubleVector accelerationY = fromArray(SPECIES, targets.accelerationY, lane);
        DoubleVector potentials = fromArray(SPECIES, targets.potential, lane);
        DoubleVector one = broadcast(SPECIES, 1);
        for (int at = 0; at < end; at += TreeNode.FIELDS) {
            DoubleVector dx = broadcast(SPECIES, cells[at + TreeNode.X]).sub(x);
            DoubleVector dy = broadcast(SPECIES, cells[at + TreeNode.Y]).sub(y);
            DoubleVector xy = broadcast(SPECIES, cells[at + TreeNode.XY]);
            DoubleVector inverse = one.div(dx.mul(dx).add(dy.mul(dy)).add(broadcast(SPECIES, softening)));
            DoubleVector potential = inverse.sqrt().mul(broadcast(SPECIES, cells[at + TreeNode.MASS]));
            DoubleVector quadrupoleX = dx.mul(broadcast(SPECIES, cells[at + TreeNode.XX]))
                    .add(dy.mul(xy))
                    .mul(inverse);
            DoubleVector quadrupoleY = dx.mul(xy)
                    .add(dy.mul(broadcast(SPECIES, cells[at + TreeNode.YY])))
                    .mul(inverse);
            DoubleVector along = dx.mul(quadrupoleX).add(dy.mul(quadrupoleY)).mul(inverse);
            DoubleVector trace = inverse.mul(broadcast(SPECIES, cells[at + TreeNode.HALF_TRACE]));
            DoubleVector radial = along.mul(broadcast(SPECIES, 2.5))
                    .sub(trace.mul(broadcast(SPECIES, 3)))
                    .add(one);
            DoubleVector strength = potential.mul(inverse);
            potentials = potential
                    .mul(along.mul(broadcast(SPECIES, 0.5)).sub(trace).add(one))
                    .add(potentials);
            accelerationX = strength.mul(dx.mul(radial).sub(quadrupoleX)).add(accelerationX);
            accelerationY = strength.mul(dy.mul(radial).sub(quadrupoleY)).add(accelerationY);
        }
        accelerationX.intoArray(targets.accelerationX, lane);
        accelerationY.intoArray(targets.accelerationY, lane);
        potentials.intoArray(targets.potential, lane);
    }
}
