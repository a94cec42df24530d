package dev.carom.internal.attraction;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/** The vector twin of {@link Kernel}: a lane for each target, and the very same operations in each. */
final class VectorKernel extends Kernel {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;

    /** A few planets gain nothing from vectors, which are slow until they are compiled. */
    private static final int FEW = 8;

    @Override
    void addPoints(Targets targets, Bodies points, Law law) {
        if (points.count < FEW) {
            super.addPoints(targets, points, law);
            return;
        }
        double softening = law.softening() * law.softening();
        double least = law.minDistance() * law.minDistance();
        for (int lane = 0; lane < targets.count; lane += SPECIES.length()) {
            if (least == 0) addSoftPoints(targets, lane, points, softening);
            else addHeldPoints(targets, lane, points, softening, least);
        }
    }

    private static void addSoftPoints(Targets targets, int lane, Bodies points, double softening) {
        DoubleVector x = fromArray(SPECIES, targets.x, lane);
        DoubleVector y = fromArray(SPECIES, targets.y, lane);
        DoubleVector pullX = fromArray(SPECIES, targets.pullX, lane);
        DoubleVector pullY = fromArray(SPECIES, targets.pullY, lane);
        DoubleVector depth = fromArray(SPECIES, targets.depth, lane);
        DoubleVector together = fromArray(SPECIES, targets.together, lane);
        DoubleVector zero = DoubleVector.zero(SPECIES);
        for (int point = 0; point < points.count; point++) {
            DoubleVector mass = broadcast(SPECIES, points.mass[point]);
            DoubleVector dx = broadcast(SPECIES, points.x[point]).sub(x);
            DoubleVector dy = broadcast(SPECIES, points.y[point]).sub(y);
            DoubleVector squared = dx.mul(dx).add(dy.mul(dy));
            VectorMask<Double> same = squared.lt(broadcast(SPECIES, SAME_POINT));
            DoubleVector soft = squared.add(broadcast(SPECIES, softening));
            DoubleVector strength = mass.div(soft.mul(soft.sqrt())).blend(zero, same);
            together = together.add(zero.blend(mass, same));
            depth = depth.add(strength.mul(soft));
            pullX = pullX.add(strength.mul(dx));
            pullY = pullY.add(strength.mul(dy));
        }
        pullX.intoArray(targets.pullX, lane);
        pullY.intoArray(targets.pullY, lane);
        depth.intoArray(targets.depth, lane);
        together.intoArray(targets.together, lane);
    }

    private static void addHeldPoints(Targets targets, int lane, Bodies points, double softening, double least) {
        DoubleVector x = fromArray(SPECIES, targets.x, lane);
        DoubleVector y = fromArray(SPECIES, targets.y, lane);
        DoubleVector zero = DoubleVector.zero(SPECIES);
        for (int point = 0; point < points.count; point++) {
            DoubleVector mass = broadcast(SPECIES, points.mass[point]);
            DoubleVector dx = broadcast(SPECIES, points.x[point]).sub(x);
            DoubleVector dy = broadcast(SPECIES, points.y[point]).sub(y);
            DoubleVector squared = dx.mul(dx).add(dy.mul(dy));
            VectorMask<Double> same = squared.lt(broadcast(SPECIES, SAME_POINT));
            DoubleVector held = squared.max(broadcast(SPECIES, least));
            DoubleVector soft = held.add(broadcast(SPECIES, softening));
            DoubleVector inside = squared.div(held).sqrt();
            DoubleVector strength = mass.div(soft.mul(soft.sqrt()).mul(inside)).blend(zero, same);
            fromArray(SPECIES, targets.together, lane)
                    .add(zero.blend(mass, same))
                    .intoArray(targets.together, lane);
            fromArray(SPECIES, targets.depth, lane)
                    .add(strength.mul(inside).mul(soft.add(held.sub(held.mul(inside)))))
                    .intoArray(targets.depth, lane);
            fromArray(SPECIES, targets.pullX, lane).add(strength.mul(dx)).intoArray(targets.pullX, lane);
            fromArray(SPECIES, targets.pullY, lane).add(strength.mul(dy)).intoArray(targets.pullY, lane);
        }
    }

    @Override
    void addCells(Targets targets, double[] cells, int end, Law law) {
        double softening = law.softening() * law.softening();
        for (int lane = 0; lane < targets.count; lane += SPECIES.length()) {
            addCells(targets, lane, cells, end, softening);
        }
    }

    private static void addCells(Targets targets, int lane, double[] cells, int end, double softening) {
        DoubleVector x = fromArray(SPECIES, targets.x, lane);
        DoubleVector y = fromArray(SPECIES, targets.y, lane);
        DoubleVector pullX = fromArray(SPECIES, targets.pullX, lane);
        DoubleVector pullY = fromArray(SPECIES, targets.pullY, lane);
        DoubleVector depths = fromArray(SPECIES, targets.depth, lane);
        DoubleVector one = broadcast(SPECIES, 1);
        for (int at = 0; at < end; at += Cell.FIELDS) {
            DoubleVector dx = broadcast(SPECIES, cells[at + Cell.X]).sub(x);
            DoubleVector dy = broadcast(SPECIES, cells[at + Cell.Y]).sub(y);
            DoubleVector xy = broadcast(SPECIES, cells[at + Cell.XY]);
            DoubleVector inverse = one.div(dx.mul(dx).add(dy.mul(dy)).add(broadcast(SPECIES, softening)));
            DoubleVector depth = inverse.sqrt().mul(broadcast(SPECIES, cells[at + Cell.MASS]));
            DoubleVector skewX = dx.mul(broadcast(SPECIES, cells[at + Cell.XX]))
                    .add(dy.mul(xy))
                    .mul(inverse);
            DoubleVector skewY = dx.mul(xy)
                    .add(dy.mul(broadcast(SPECIES, cells[at + Cell.YY])))
                    .mul(inverse);
            DoubleVector along = dx.mul(skewX).add(dy.mul(skewY)).mul(inverse);
            DoubleVector spread = inverse.mul(broadcast(SPECIES, cells[at + Cell.SPREAD]));
            DoubleVector radial = along.mul(broadcast(SPECIES, 2.5))
                    .sub(spread.mul(broadcast(SPECIES, 3)))
                    .add(one);
            DoubleVector strength = depth.mul(inverse);
            depths = depths.add(
                    depth.mul(along.mul(broadcast(SPECIES, 0.5)).sub(spread).add(one)));
            pullX = pullX.add(strength.mul(dx.mul(radial).sub(skewX)));
            pullY = pullY.add(strength.mul(dy.mul(radial).sub(skewY)));
        }
        pullX.intoArray(targets.pullX, lane);
        pullY.intoArray(targets.pullY, lane);
        depths.intoArray(targets.depth, lane);
    }
}
