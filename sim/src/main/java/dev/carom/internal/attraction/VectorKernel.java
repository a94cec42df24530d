package dev.carom.internal.attraction;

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
        DoubleVector x = load(targets.x, lane);
        DoubleVector y = load(targets.y, lane);
        DoubleVector pullX = load(targets.pullX, lane);
        DoubleVector pullY = load(targets.pullY, lane);
        DoubleVector depth = load(targets.depth, lane);
        DoubleVector together = load(targets.together, lane);
        DoubleVector zero = DoubleVector.zero(SPECIES);
        for (int point = 0; point < points.count; point++) {
            DoubleVector mass = all(points.mass[point]);
            DoubleVector dx = all(points.x[point]).sub(x);
            DoubleVector dy = all(points.y[point]).sub(y);
            DoubleVector squared = dx.mul(dx).add(dy.mul(dy));
            VectorMask<Double> same = squared.lt(all(SAME_POINT));
            DoubleVector soft = squared.add(all(softening));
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
        DoubleVector x = load(targets.x, lane);
        DoubleVector y = load(targets.y, lane);
        DoubleVector zero = DoubleVector.zero(SPECIES);
        for (int point = 0; point < points.count; point++) {
            DoubleVector mass = all(points.mass[point]);
            DoubleVector dx = all(points.x[point]).sub(x);
            DoubleVector dy = all(points.y[point]).sub(y);
            DoubleVector squared = dx.mul(dx).add(dy.mul(dy));
            VectorMask<Double> same = squared.lt(all(SAME_POINT));
            DoubleVector held = squared.max(all(least));
            DoubleVector soft = held.add(all(softening));
            DoubleVector inside = squared.div(held).sqrt();
            DoubleVector strength = mass.div(soft.mul(soft.sqrt()).mul(inside)).blend(zero, same);
            add(targets.together, lane, zero.blend(mass, same));
            add(targets.depth, lane, strength.mul(inside).mul(soft.add(held.sub(held.mul(inside)))));
            add(targets.pullX, lane, strength.mul(dx));
            add(targets.pullY, lane, strength.mul(dy));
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
        DoubleVector x = load(targets.x, lane);
        DoubleVector y = load(targets.y, lane);
        DoubleVector pullX = load(targets.pullX, lane);
        DoubleVector pullY = load(targets.pullY, lane);
        DoubleVector depths = load(targets.depth, lane);
        DoubleVector one = all(1);
        for (int at = 0; at < end; at += Cell.FIELDS) {
            DoubleVector dx = all(cells[at + Cell.X]).sub(x);
            DoubleVector dy = all(cells[at + Cell.Y]).sub(y);
            DoubleVector xy = all(cells[at + Cell.XY]);
            DoubleVector inverse = one.div(dx.mul(dx).add(dy.mul(dy)).add(all(softening)));
            DoubleVector depth = inverse.sqrt().mul(all(cells[at + Cell.MASS]));
            DoubleVector skewX =
                    dx.mul(all(cells[at + Cell.XX])).add(dy.mul(xy)).mul(inverse);
            DoubleVector skewY =
                    dx.mul(xy).add(dy.mul(all(cells[at + Cell.YY]))).mul(inverse);
            DoubleVector along = dx.mul(skewX).add(dy.mul(skewY)).mul(inverse);
            DoubleVector spread = inverse.mul(all(cells[at + Cell.SPREAD]));
            DoubleVector radial = along.mul(all(2.5)).sub(spread.mul(all(3))).add(one);
            DoubleVector strength = depth.mul(inverse);
            depths = depths.add(depth.mul(along.mul(all(0.5)).sub(spread).add(one)));
            pullX = pullX.add(strength.mul(dx.mul(radial).sub(skewX)));
            pullY = pullY.add(strength.mul(dy.mul(radial).sub(skewY)));
        }
        pullX.intoArray(targets.pullX, lane);
        pullY.intoArray(targets.pullY, lane);
        depths.intoArray(targets.depth, lane);
    }

    private static DoubleVector load(double[] lanes, int first) {
        return DoubleVector.fromArray(SPECIES, lanes, first);
    }

    private static DoubleVector all(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }

    private static void add(double[] sums, int first, DoubleVector term) {
        load(sums, first).add(term).intoArray(sums, first);
    }
}
