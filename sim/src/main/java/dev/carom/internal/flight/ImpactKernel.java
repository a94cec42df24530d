package dev.carom.internal.flight;

import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.util.Branchless;

/**
 * Times a batch of proposed impacts, and works out the twins that would follow each. Times and bounces are those of
 * {@link ImpactPredictor} and {@link PairResponse}, to the bit. {@link VectorImpactKernel} is the SIMD version.
 */
class ImpactKernel {
    /** The most legs in a batch. */
    static final int BATCH = 512;

    /** The leg that each new one follows, by the new one's place in the batch. */
    final double[] x = new double[BATCH];

    final double[] y = new double[BATCH];
    final double[] vx = new double[BATCH];
    final double[] vy = new double[BATCH];
    final double[] start = new double[BATCH];
    final double[] mass = new double[BATCH];

    final Space space;
    final PathDiscs discs;
    final Legs legs;
    final StepContext step;

    ImpactKernel(StepContext step, PathDiscs discs, Legs legs) {
        this.step = step;
        space = step.space;
        this.discs = discs;
        this.legs = legs;
    }

    /** Fills legs in, by whole groups of twins. Of those that start after the window, only that time is set. */
    void run(int from, int count) {
        for (int group = 0; group < count; group += 2 * Legs.GROUP) {
            for (int a = group; a < group + Legs.GROUP; a++) time(from, a, a + Legs.GROUP);
        }
        for (int group = 0; group < count; group += 2 * Legs.GROUP) {
            for (int a = group; a < group + Legs.GROUP; a++) {
                if (legs.start[from + a] <= discs.until) bounce(from, a, a + Legs.GROUP);
            }
        }
    }

    private double xAt(int place, double when) {
        return x[place] + vx[place] * (when - start[place]);
    }

    private double yAt(int place, double when) {
        return y[place] + vy[place] * (when - start[place]);
    }

    private double growth(int leg) {
        return step.grows ? legs.growth[leg] + legs.growth[Legs.twin(leg)] : 0;
    }

    private void time(int from, int a, int b) {
        double since = Branchless.maxAbs(start[a], start[b]);
        double dx = space.x.shortest(xAt(b, since) - xAt(a, since));
        double dy = space.y.shortest(yAt(b, since) - yAt(a, since));
        double growth = growth(from + a);
        double reach = legs.radius[from + a] + legs.radius[from + b] - growth * (step.thresholds.dt - since);
        double time = since + TimeOfImpact.timeToTouch(dx, dy, vx[a], vy[a], vx[b], vy[b], reach, growth);
        legs.start[from + a] = time;
        legs.start[from + b] = time;
    }

    private void bounce(int from, int a, int b) {
        double time = legs.start[from + a];
        double ax = xAt(a, time);
        double ay = yAt(a, time);
        double bx = xAt(b, time);
        double by = yAt(b, time);
        double dx = space.x.shortest(bx - ax);
        double dy = space.y.shortest(by - ay);
        double byGrowth = TimeOfImpact.closingByGrowth(dx, dy, growth(from + a));
        double closing = byGrowth - (dx * (vx[b] - vx[a]) + dy * (vy[b] - vy[a]));
        double exchange = 2 * closing / (dx * dx + dy * dy);
        double shareOfA = mass[b] / (mass[a] + mass[b]);
        double shareOfB = mass[a] / (mass[a] + mass[b]);
        double avx = vx[a] - shareOfA * exchange * dx;
        double avy = vy[a] - shareOfA * exchange * dy;
        double bvx = vx[b] + shareOfB * exchange * dx;
        double bvy = vy[b] + shareOfB * exchange * dy;
        set(from + a, ax, ay, avx, avy);
        set(from + b, bx, by, bvx, bvy);
        legs.virial[from + a] = 2 * closing * (mass[a] * shareOfA);
        legs.virial[from + b] = 2 * closing * (mass[b] * shareOfB);
        boolean spoiled = !(legs.virial[from + a] > 0 && legs.virial[from + b] > 0)
                || dx * (bvx - avx) + dy * (bvy - avy) < byGrowth;
        // An impact in the very instant of another is of a later generation, which only the queue counts.
        legs.speed[from + a] = spoiled || start[a] == time || start[b] == time
                ? Double.POSITIVE_INFINITY
                : Branchless.maxAbs(space.ownSpeed(avx, avy), space.ownSpeed(bvx, bvy));
    }

    private void set(int leg, double startX, double startY, double newVx, double newVy) {
        legs.x[leg] = startX;
        legs.y[leg] = startY;
        legs.vx[leg] = newVx;
        legs.vy[leg] = newVy;
        double time = legs.start[leg];
        double half = 0.5 * (discs.until - time);
        double ownVx = newVx - space.x.drift;
        double ownVy = newVy - space.y.drift;
        double middleX = space.x.shortest(startX - space.x.drift * time + ownVx * half - discs.middleX);
        double middleY = space.y.shortest(startY - space.y.drift * time + ownVy * half - discs.middleY);
        discs.bound(
                legs.bounds, leg, middleX, middleY, legs.radius[leg] + Math.sqrt(ownVx * ownVx + ownVy * ownVy) * half);
    }
}
