package dev.carom.internal.flight;

import dev.carom.internal.attraction.ClosePairs;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.util.Pool;
import dev.carom.internal.util.Scratch;

/**
 * The substeps of {@link ClosePairs}: leapfrog under the near part of a pair's pull, at the pair's own pace. Its kicks
 * wait in the queue among the impacts, so those are still found in order, and no other ball pays.
 *
 * <p>Uneven substeps, bounces and other balls would make the energy drift. So each pair keeps account of the work that
 * its kicks have done, and trims them until that is what its potential has lost.
 */
final class PairKicks {
    /** A substep, in the pair's time scale. */
    private static final double SUBSTEP = 0.07;

    private static final class Account {
        /** When its next kick is due, or never. */
        double due;

        /** The substep that ends then. */
        double substep;

        /** The near potential at its last kick, for unit masses. */
        double potential;

        /** The work of its kicks, beyond what the potential has lost. */
        double excess;
    }

    private final StepContext step;
    private final Space space;
    private final ClosePairs pairs;
    private final TileBalls tileBalls;
    private final BallPaths paths;
    private final ImpactQueue queue;
    private final Pool<Account> accounts = new Pool<>(Account::new);

    /** The entry of each slot. */
    private int[] entries = {};

    private double horizon;

    PairKicks(StepContext step, ClosePairs pairs, TileBalls tileBalls, BallPaths paths, ImpactQueue queue) {
        this.step = step;
        this.pairs = pairs;
        this.tileBalls = tileBalls;
        this.paths = paths;
        this.queue = queue;
        space = step.space;
    }

    /** If so, the tile must hold every ball. */
    boolean any() {
        return pairs.count() > 0;
    }

    void reset() {
        accounts.clear();
        if (!any()) return;
        entries = Scratch.fit(entries, tileBalls.count);
        for (int entry = 0; entry < tileBalls.count; entry++) entries[tileBalls.slots[entry]] = entry;
        while (accounts.size() < pairs.count()) {
            Account account = accounts.add();
            account.due = 0;
            account.substep = 0;
            account.excess = 0;
        }
    }

    /** Queues the kicks that are due in a window. */
    void begin(double to) {
        horizon = to;
        for (int pair = 0; pair < accounts.size(); pair++) enqueue(pair);
    }

    private void enqueue(int pair) {
        if (accounts.get(pair).due <= horizon) queue.addKick(accounts.get(pair).due, pair);
    }

    BallPath ball(int pair, int side) {
        return paths.of(entries[pairs.slot(pair, side)]);
    }

    /** Ends a pair's substep and starts its next. Says whether that changed their paths. */
    boolean kick(Impact kick) {
        int pair = kick.first;
        Account account = accounts.get(pair);
        BallPath a = ball(pair, 0);
        BallPath b = ball(pair, 1);
        account.due = TimeOfImpact.NEVER;
        if (a.extras.absorbed || b.extras.absorbed || (!a.flies() && !b.flies())) return false;
        double time = kick.time;
        double dx = b.worldXAt(space, time) - a.worldXAt(space, time);
        double dy = b.worldYAt(space, time) - a.worldYAt(space, time);
        double vx = (b.worldVxAt(space, time) + b.extras.pendingVx) - (a.worldVxAt(space, time) + a.extras.pendingVx);
        double vy = (b.worldVyAt(space, time) + b.extras.pendingVy) - (a.worldVyAt(space, time) + a.extras.pendingVy);
        double squared = dx * dx + dy * dy;
        double distance = Math.sqrt(squared);
        double potential = pairs.nearPotential(pair, squared);
        if (account.substep > 0) account.excess += a.mass * b.mass * (potential - account.potential);
        account.potential = potential;
        double reducedMass = 1 / (a.inverseMass() + b.inverseMass());
        double slowing = pairs.nearPull(pair, squared) * distance * a.mass * b.mass / reducedMass;
        double before = distance == 0 ? 0 : (dx * vx + dy * vy) / distance;
        double parting = trim(account, before, before - 0.5 * slowing * account.substep, reducedMass);
        schedule(pair, time, SUBSTEP * pairs.timeScale(pair, squared, vx * vx + vy * vy, a.mass + b.mass));
        double after = parting - 0.5 * slowing * account.substep;
        account.excess += 0.5 * reducedMass * (after * after - parting * parting);
        if (distance == 0) return false;
        // A pair that ends the step at its nearest or furthest has no speed along its line to trim.
        double across = (dx * vy - dy * vx) / distance;
        double turning = account.due == TimeOfImpact.NEVER ? across - trim(account, across, across, reducedMass) : 0;
        if (after == before && turning == 0) return false;
        double impulseX = reducedMass * ((before - after) * dx - turning * dy) / distance;
        double impulseY = reducedMass * ((before - after) * dy + turning * dx) / distance;
        pull(a, kick, impulseX, impulseY);
        pull(b, kick, -impulseX, -impulseY);
        return true;
    }

    /** Takes the speeds at which the two part, before the kick that ends a substep and after it, and mends the last. */
    private static double trim(Account account, double before, double after, double reducedMass) {
        double energy = 0.5 * reducedMass * after * after;
        account.excess += energy - 0.5 * reducedMass * before * before;
        if (energy == 0 || account.excess == 0) return after;
        double taken = Math.max(-energy, Math.min(energy, account.excess));
        account.excess -= taken;
        return after * Math.sqrt(1 - taken / energy);
    }

    private void schedule(int pair, double now, double wanted) {
        Account account = accounts.get(pair);
        double dt = step.thresholds.dt;
        double due = now + 1.25 * wanted < dt ? Math.max(Math.nextUp(now), now + wanted) : dt;
        account.substep = due - now;
        if (now == dt) return;
        account.due = due;
        enqueue(pair);
    }

    private void pull(BallPath ball, Impact kick, double x, double y) {
        paths.ensureExtras(ball);
        ball.plain = false;
        ball.moveTo(space, kick.time);
        ball.applyCentralImpulse(1, 0, x, y);
        ball.finishImpact(kick);
    }
}
