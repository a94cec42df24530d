package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactFinder;
import dev.carom.internal.contacts.SurfaceContact;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.Pool;
import java.util.Arrays;

/** Chooses the balls that a solve needs, and gives each its number among the {@link SolverBodies}. */
final class BodyNumbering {
    private final Balls balls;
    private final Blocks blocks;
    private final ContactFinder finder;
    private final SolverBodies bodies;
    private final Workers.Range markBlock = this::mark;
    private final Workers.Range numberBlock = this::number;

    /** The next body in each thread's share of the blocks, and last where they all end. */
    private final int[] nextOfShare;

    BodyNumbering(StepContext step, ContactFinder finder, SolverBodies bodies) {
        balls = step.balls;
        blocks = step.blocks;
        this.finder = finder;
        this.bodies = bodies;
        nextOfShare = new int[step.workers.count() + 1];
    }

    /** Makes a body of each ball that is awake and has a contact, and then of each static one that those lean on. */
    void assign(int shapes, boolean anyLinked) {
        boolean anySleep = balls.sleepers.count() > 0;
        int pairs = anySleep ? finder.neighborList.count : 0;
        int fixed = anySleep ? balls.count() - balls.sleepers.count() - balls.sleepers.awake() : 0;
        bodies.begin(shapes, finder.counts.heldBalls + Math.min(pairs, balls.count()) + fixed);
        if (anySleep || finder.counts.heldBalls > 0) addAwake();
        for (int end = 0; anyLinked && end < 2 * finder.neighborList.count; end++) {
            int slot = finder.neighborList.ends[end];
            if (finder.counts.isHeldByLinks(slot) && bodies.bodyOf[slot] == 0 && finder.wanted(end >> 1) == 1)
                add(slot);
        }
        bodies.firstStatic = bodies.count;
        for (int end = 0; end < 2 * pairs; end++) {
            int slot = finder.neighborList.ends[end];
            if (balls.sleepers.staticBit(slot) != 0 && finder.wanted(end >> 1) == 1) include(slot);
        }
        for (int part = 0; anySleep && part < finder.surfaces.length; part++) {
            Pool<SurfaceContact> contacts = finder.surfaces[part].contacts;
            for (int i = 0; i < contacts.size(); i++) {
                if (balls.sleepers.isStatic(contacts.get(i).slot)) include(contacts.get(i).slot);
            }
        }
    }

    private void addAwake() {
        Arrays.fill(nextOfShare, 0);
        blocks.share(markBlock, /* onlyAwake= */ true);
        nextOfShare[0] = bodies.firstBall;
        for (int share = 1; share < nextOfShare.length; share++) nextOfShare[share] += nextOfShare[share - 1];
        blocks.share(numberBlock, /* onlyAwake= */ true);
        bodies.count = nextOfShare[nextOfShare.length - 1];
    }

    /** Marks the balls that get bodies. Links move what only they hold, unless attraction kicks the solver's clumps. */
    private void mark(int share, int from, int to) {
        boolean anySleep = balls.sleepers.count() > 0;
        boolean attracted = balls.attractionX.isAllocated();
        int found = 0;
        for (int slot = from; slot < to; slot++) {
            boolean held = balls.motionState.values[slot] != MotionState.FLYING
                    && !(anySleep && balls.sleepers.isStatic(slot));
            bodies.bodyOf[slot] = held && (attracted || !finder.counts.isHeldByLinks(slot)) ? 1 : 0;
            found += bodies.bodyOf[slot];
        }
        nextOfShare[share + 1] += found;
    }

    private void number(int share, int from, int to) {
        int body = nextOfShare[share];
        for (int slot = from; slot < to; slot++) {
            if (bodies.bodyOf[slot] != 0) place(slot, body++);
        }
        nextOfShare[share] = body;
    }

    private void add(int slot) {
        place(slot, bodies.count++);
    }

    private void place(int slot, int body) {
        bodies.bodyOf[slot] = body;
        bodies.slots[body] = slot;
    }

    /** A static ball's entry may be left from an earlier step. */
    private void include(int slot) {
        int body = bodies.bodyOf[slot];
        if (body < bodies.firstStatic || body >= bodies.count || bodies.slots[body] != slot) add(slot);
    }
}
