package dev.carom.internal.flight;

import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.D2F;
import static jdk.incubator.vector.VectorOperators.LE;

import dev.carom.internal.broadphase.PathBounds;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.StepContext;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The SIMD version of {@link ImpactKernel}, with a lane for each pair or leg. It bounces all pairs, even those that
 * miss. Its stages are short, and pass columns to each other: Java 17 boxes vectors in a longer loop, or in a call.
 */
final class VectorImpactKernel extends ImpactKernel {
    private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final int LANES = DOUBLES.length();
    private static final int TWIN = Legs.GROUP;

    /** Adding this and taking it away again rounds to a whole number. */
    private static final double ROUNDING_BIAS = 0x1.8p52;

    /** By the place of the lower twin: the later start of the two that meet, and the way from one to the other. */
    private final double[] since = new double[BATCH];

    private final double[] apartX = new double[BATCH];
    private final double[] apartY = new double[BATCH];

    /** How fast they close, times their distance; or zero, if that is within rounding. */
    private final double[] closing = new double[BATCH];

    private final double[] leastVirial = new double[BATCH];

    /** For each leg, its change of velocity as a multiple of that way. */
    private final double[] change = new double[BATCH];

    /** They are called from one place, so that the JIT cannot inline them into one method that is too long. */
    private final Runnable[] stages = {
        this::findSince,
        () -> separate(space.x, x, vx, since, 0, apartX),
        () -> separate(space.y, y, vy, since, 0, apartY),
        this::findClosing,
        this::time,
        () -> separate(space.x, x, vx, legs.start, this.from, apartX),
        () -> separate(space.y, y, vy, legs.start, this.from, apartY),
        this::exchange,
        () -> bounce(apartX, vx, legs.vx),
        () -> bounce(apartY, vy, legs.vy),
        this::findSpeeds,
        () -> locate(space.x, x, vx, legs.x, legs.vx, discs.middleX, legs.bounds.x),
        () -> locate(space.y, y, vy, legs.y, legs.vy, discs.middleY, legs.bounds.y),
        this::findRadii,
    };

    private int from;
    private int count;

    VectorImpactKernel(StepContext step, PathDiscs discs, Legs legs) {
        super(step, discs, legs);
    }

    @Override
    void run(int first, int many) {
        from = first;
        count = many;
        for (Runnable stage : stages) stage.run();
    }

    private void findSince() {
        for (int pair = 0; pair < count / 2; pair += LANES) {
            int a = PathBounds.lowerTwin(pair);
            fromArray(DOUBLES, start, a)
                    .max(fromArray(DOUBLES, start, a + TWIN))
                    .intoArray(since, a);
        }
    }

    private void separate(Axis axis, double[] position, double[] velocity, double[] times, int offset, double[] apart) {
        double perPeriod = axis.perPeriod();
        for (int pair = 0; pair < count / 2; pair += LANES) {
            int a = PathBounds.lowerTwin(pair);
            DoubleVector when = fromArray(DOUBLES, times, offset + a);
            DoubleVector first = when.sub(fromArray(DOUBLES, start, a))
                    .mul(fromArray(DOUBLES, velocity, a))
                    .add(fromArray(DOUBLES, position, a));
            DoubleVector way = when.sub(fromArray(DOUBLES, start, a + TWIN))
                    .mul(fromArray(DOUBLES, velocity, a + TWIN))
                    .add(fromArray(DOUBLES, position, a + TWIN))
                    .sub(first);
            DoubleVector periods = way.mul(perPeriod).add(ROUNDING_BIAS).sub(ROUNDING_BIAS);
            way.sub(periods.mul(axis.period())).intoArray(apart, a);
        }
    }

    private void findClosing() {
        for (int pair = 0; pair < count / 2; pair += LANES) {
            int a = PathBounds.lowerTwin(pair);
            DoubleVector dx = fromArray(DOUBLES, apartX, a);
            DoubleVector dy = fromArray(DOUBLES, apartY, a);
            DoubleVector avx = fromArray(DOUBLES, vx, a);
            DoubleVector avy = fromArray(DOUBLES, vy, a);
            DoubleVector bvx = fromArray(DOUBLES, vx, a + TWIN);
            DoubleVector bvy = fromArray(DOUBLES, vy, a + TWIN);
            DoubleVector speed = dx.mul(avx.sub(bvx)).add(dy.mul(avy.sub(bvy)));
            DoubleVector noise = dx.abs()
                    .mul(avx.abs().add(bvx.abs()))
                    .add(dy.abs().mul(avy.abs().add(bvy.abs())));
            speed.blend(0.0, speed.compare(LE, noise.mul(Box.ROUNDING)))
                    .blend(0.0, dx.mul(dx).add(dy.mul(dy)).lt(Double.MIN_NORMAL))
                    .intoArray(closing, a);
        }
    }

    private void time() {
        for (int pair = 0; pair < count / 2; pair += LANES) {
            int a = PathBounds.lowerTwin(pair);
            DoubleVector dx = fromArray(DOUBLES, apartX, a);
            DoubleVector dy = fromArray(DOUBLES, apartY, a);
            DoubleVector dvx = fromArray(DOUBLES, vx, a + TWIN).sub(fromArray(DOUBLES, vx, a));
            DoubleVector dvy = fromArray(DOUBLES, vy, a + TWIN).sub(fromArray(DOUBLES, vy, a));
            DoubleVector reach =
                    fromArray(DOUBLES, legs.radius, from + a).add(fromArray(DOUBLES, legs.radius, from + a + TWIN));
            DoubleVector squaredReach = reach.mul(reach);
            DoubleVector miss = dx.mul(dvy).sub(dy.mul(dvx));
            DoubleVector discriminant =
                    dvx.mul(dvx).add(dvy.mul(dvy)).mul(squaredReach).sub(miss.mul(miss));
            DoubleVector gap = dx.mul(dx).add(dy.mul(dy)).sub(squaredReach).max(0.0);
            DoubleVector speed = fromArray(DOUBLES, closing, a);
            DoubleVector time = gap.div(discriminant.sqrt().add(speed))
                    .add(fromArray(DOUBLES, since, a))
                    .blend(TimeOfImpact.NEVER, discriminant.min(speed).compare(LE, 0.0));
            time.intoArray(legs.start, from + a);
            time.intoArray(legs.start, from + a + TWIN);
        }
    }

    private void exchange() {
        for (int pair = 0; pair < count / 2; pair += LANES) {
            int a = PathBounds.lowerTwin(pair);
            DoubleVector dx = fromArray(DOUBLES, apartX, a);
            DoubleVector dy = fromArray(DOUBLES, apartY, a);
            DoubleVector dvx = fromArray(DOUBLES, vx, a + TWIN).sub(fromArray(DOUBLES, vx, a));
            DoubleVector dvy = fromArray(DOUBLES, vy, a + TWIN).sub(fromArray(DOUBLES, vy, a));
            DoubleVector twice = dx.mul(dvx).add(dy.mul(dvy)).mul(-2.0);
            DoubleVector exchange = twice.div(dx.mul(dx).add(dy.mul(dy)));
            DoubleVector massOfA = fromArray(DOUBLES, mass, a);
            DoubleVector massOfB = fromArray(DOUBLES, mass, a + TWIN);
            DoubleVector total = massOfA.add(massOfB);
            DoubleVector shareOfA = massOfB.div(total);
            DoubleVector shareOfB = massOfA.div(total);
            shareOfA.mul(exchange).intoArray(change, a);
            shareOfB.mul(exchange).intoArray(change, a + TWIN);
            DoubleVector virialOfA = massOfA.mul(shareOfA).mul(twice);
            DoubleVector virialOfB = massOfB.mul(shareOfB).mul(twice);
            virialOfA.intoArray(legs.virial, from + a);
            virialOfB.intoArray(legs.virial, from + a + TWIN);
            virialOfA.min(virialOfB).intoArray(leastVirial, a);
        }
    }

    private void bounce(double[] apart, double[] before, double[] after) {
        for (int pair = 0; pair < count / 2; pair += LANES) {
            int a = PathBounds.lowerTwin(pair);
            DoubleVector way = fromArray(DOUBLES, apart, a);
            fromArray(DOUBLES, before, a)
                    .sub(fromArray(DOUBLES, change, a).mul(way))
                    .intoArray(after, from + a);
            fromArray(DOUBLES, before, a + TWIN)
                    .add(fromArray(DOUBLES, change, a + TWIN).mul(way))
                    .intoArray(after, from + a + TWIN);
        }
    }

    private void findSpeeds() {
        for (int pair = 0; pair < count / 2; pair += LANES) {
            int a = PathBounds.lowerTwin(pair);
            DoubleVector avx = fromArray(DOUBLES, legs.vx, from + a);
            DoubleVector avy = fromArray(DOUBLES, legs.vy, from + a);
            DoubleVector bvx = fromArray(DOUBLES, legs.vx, from + a + TWIN);
            DoubleVector bvy = fromArray(DOUBLES, legs.vy, from + a + TWIN);
            DoubleVector parting = fromArray(DOUBLES, apartX, a)
                    .mul(bvx.sub(avx))
                    .add(fromArray(DOUBLES, apartY, a).mul(bvy.sub(avy)));
            DoubleVector waited = fromArray(DOUBLES, legs.start, from + a).sub(fromArray(DOUBLES, since, a));
            avx.sub(space.x.drift)
                    .abs()
                    .max(bvx.sub(space.x.drift).abs())
                    .max(avy.sub(space.y.drift).abs())
                    .max(bvy.sub(space.y.drift).abs())
                    .blend(Double.POSITIVE_INFINITY, parting.lt(0.0))
                    .blend(
                            Double.POSITIVE_INFINITY,
                            waited.min(fromArray(DOUBLES, leastVirial, a)).compare(LE, 0.0))
                    .intoArray(legs.speed, from + a);
        }
    }

    /** Finds where each new leg starts along an axis, and its middle. */
    private void locate(
            Axis axis,
            double[] position,
            double[] velocity,
            double[] newPosition,
            double[] newVelocity,
            double origin,
            float[] middles) {
        double perPeriod = axis.perPeriod();
        for (int place = 0; place < count; place += LANES) {
            DoubleVector time = fromArray(DOUBLES, legs.start, from + place);
            DoubleVector at = time.sub(fromArray(DOUBLES, start, place))
                    .mul(fromArray(DOUBLES, velocity, place))
                    .add(fromArray(DOUBLES, position, place));
            at.intoArray(newPosition, from + place);
            DoubleVector half = time.sub(discs.until).mul(-0.5);
            DoubleVector onward = fromArray(DOUBLES, newVelocity, from + place)
                    .sub(axis.drift)
                    .mul(half);
            DoubleVector way = at.sub(time.mul(axis.drift)).add(onward).sub(origin);
            DoubleVector periods = way.mul(perPeriod).add(ROUNDING_BIAS).sub(ROUNDING_BIAS);
            DoubleVector middle = way.sub(periods.mul(axis.period())).mul(discs.scale);
            ((FloatVector) middle.convertShape(D2F, FLOATS, 0)).intoArray(middles, from + place);
        }
    }

    private void findRadii() {
        double slack = discs.slack();
        for (int leg = from; leg < from + count; leg += LANES) {
            DoubleVector half =
                    fromArray(DOUBLES, legs.start, leg).sub(discs.until).mul(-0.5);
            DoubleVector ownVx = fromArray(DOUBLES, legs.vx, leg).sub(space.x.drift);
            DoubleVector ownVy = fromArray(DOUBLES, legs.vy, leg).sub(space.y.drift);
            DoubleVector halfWay = ownVx.mul(ownVx).add(ownVy.mul(ownVy)).sqrt().mul(half);
            DoubleVector radius = halfWay.add(fromArray(DOUBLES, legs.radius, leg))
                    .mul(discs.scale)
                    .add(slack);
            ((FloatVector) radius.convertShape(D2F, FLOATS, 0)).intoArray(legs.bounds.radius, leg);
        }
    }
}
