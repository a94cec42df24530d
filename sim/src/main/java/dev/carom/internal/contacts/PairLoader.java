package dev.carom.internal.contacts;

import static dev.carom.internal.contacts.Movers.INVERSE_MASS;
import static dev.carom.internal.contacts.PairContacts.BIAS;
import static dev.carom.internal.contacts.PairContacts.FRICTION;
import static dev.carom.internal.contacts.PairContacts.GAP;
import static dev.carom.internal.contacts.PairContacts.HOT;
import static dev.carom.internal.contacts.PairContacts.MASS;
import static dev.carom.internal.contacts.PairContacts.NORMAL_X;
import static dev.carom.internal.contacts.PairContacts.NORMAL_Y;
import static dev.carom.internal.contacts.PairContacts.PUSH;
import static dev.carom.internal.contacts.PairContacts.SHEAR;
import static dev.carom.internal.contacts.PairContacts.SMALLER_RADIUS;
import static dev.carom.internal.contacts.PairContacts.WARM;

import dev.carom.internal.space.Rest;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Footing;

/** Makes contacts of the near pairs that are to be solved, and afterwards writes their loads to the memory. */
final class PairLoader {
    /**
     * A ball in a crowd is held by others, and so gives way less than its mass alone says. Allowing for that carries a
     * load through a pile twice as fast. From about 1.5 the passes stop converging.
     */
    private static final double OVER_RELAXATION = 1.3;

    private final Balls balls;
    private final Rest rest;
    private final Past past;
    private final Look look;
    private final Holds holds;
    private final Movers movers;
    private final Softness softness;
    private final PairContacts pairs;

    /** For each contact, its place among the near pairs. */
    private int[] sources = {};

    final Turning turning;
    final BornPairs born;

    PairLoader(Judge judge, Look look, Holds holds, Movers movers, Softness softness, PairContacts pairs) {
        balls = judge.balls;
        rest = judge.rest;
        past = judge.past;
        this.look = look;
        this.holds = holds;
        this.movers = movers;
        this.softness = softness;
        this.pairs = pairs;
        turning = new Turning(movers, pairs);
        born = new BornPairs(movers, pairs);
    }

    void makeRoom() {
        int capacity = look.near.ends.length / 2;
        if (sources.length < capacity) sources = new int[capacity];
        pairs.makeRoom(capacity, balls.rollingResistance.isAwake());
        turning.makeRoom(capacity);
        if (look.summary.anyBorn) born.makeRoom(capacity);
    }

    /** It also gives the balls the impulses that the last step ended with. One long loop is slower than these. */
    void prepare(int part, int from, int to) {
        int first = from;
        int turners = from;
        for (int batch = from; batch < to; batch += Verdicts.BATCH) {
            int end = select(first, batch, Math.min(to, batch + Verdicts.BATCH));
            join(first, end);
            measure(first, end);
            recall(first, end);
            turners = findTurning(first, end, turners);
            first = end;
        }
        pairs.partEnds[part] = first;
        turning.partEnds[part] = turners;
    }

    /** Makes contacts, from that one on, of the wanted pairs in a range. Returns where they end. */
    private int select(int first, int from, int to) {
        int end = first;
        for (int pair = from; pair < to; pair++) {
            sources[end] = pair;
            end += look.wanted(pair);
        }
        return end;
    }

    /** Sets what a contact has from its two balls. */
    private void join(int from, int to) {
        double[] state = movers.state;
        for (int contact = from; contact < to; contact++) {
            int a = look.near.ends[2 * sources[contact]];
            int b = look.near.ends[2 * sources[contact] + 1];
            int first = Movers.FIELDS * holds.moverOf[a];
            int second = Movers.FIELDS * holds.moverOf[b];
            pairs.ends[2 * contact] = first;
            pairs.ends[2 * contact + 1] = second;
            pairs.hot[HOT * contact + MASS] = (areInCrowd(a, b) ? OVER_RELAXATION : 1)
                    / (state[first + INVERSE_MASS] + state[second + INVERSE_MASS]);
            pairs.warm[WARM * contact + FRICTION] = Rest.friction(balls.friction.get(a), balls.friction.get(b));
        }
    }

    private void measure(int from, int to) {
        double[] measures = look.verdicts.measures;
        for (int contact = from; contact < to; contact++) {
            int pair = sources[contact];
            double gap = measures[Verdicts.FIELDS * pair + Verdicts.GAP];
            double radius = measures[Verdicts.FIELDS * pair + Verdicts.SMALLER_RADIUS];
            if (look.summary.anyBorn) {
                boolean isBorn = look.verdicts.verdicts[pair] == Judge.BORN;
                gap += born.prepare(contact, -gap, radius, isBorn, past.pairs, pair);
            }
            movers.noteGap(gap, radius);
            pairs.hot[HOT * contact + NORMAL_X] = measures[Verdicts.FIELDS * pair + Verdicts.NORMAL_X];
            pairs.hot[HOT * contact + NORMAL_Y] = measures[Verdicts.FIELDS * pair + Verdicts.NORMAL_Y];
            pairs.hot[HOT * contact + BIAS] = softness.bias(gap, radius);
            pairs.warm[WARM * contact + GAP] = gap;
            pairs.warm[WARM * contact + SMALLER_RADIUS] = radius;
        }
    }

    private void recall(int from, int to) {
        double[] hot = pairs.hot;
        for (int contact = from; contact < to; contact++) {
            int pair = sources[contact];
            double push = past.pairs.read(pair, Memory.NORMAL) * softness.substep;
            double shear = past.pairs.read(pair, Memory.TANGENT) * softness.substep;
            hot[HOT * contact + PUSH] = push;
            pairs.warm[WARM * contact + SHEAR] = shear;
            int a = pairs.ends[2 * contact];
            int b = pairs.ends[2 * contact + 1];
            PairContacts.apply(
                    movers.state, a, b, hot[HOT * contact + NORMAL_X], hot[HOT * contact + NORMAL_Y], push, shear);
            if (balls.rollingResistance.isAwake()) prepareRolling(contact, pair);
        }
    }

    /** Lists those that turn from that place on, and returns where the list ends. */
    private int findTurning(int from, int to, int place) {
        double[] radii = balls.radius.values;
        int end = place;
        for (int contact = from; contact < to; contact++) {
            int pair = sources[contact];
            int a = look.near.ends[2 * pair];
            int b = look.near.ends[2 * pair + 1];
            double distance = look.verdicts.measures[Verdicts.FIELDS * pair + Verdicts.GAP] + (radii[a] + radii[b]);
            if (turns(contact, a, b, distance)) turning.set(end++, contact, distance);
        }
        return end;
    }

    private void prepareRolling(int contact, int pair) {
        double[] resistance = balls.rollingResistance.values;
        double larger = Math.max(resistance[look.near.ends[2 * pair]], resistance[look.near.ends[2 * pair + 1]]);
        pairs.rolling[2 * contact] = pairs.warm[WARM * contact + SMALLER_RADIUS] * larger;
        pairs.rolling[2 * contact + 1] = past.pairs.read(pair, Memory.ROLLING) * softness.substep;
        pairs.twist(contact, pairs.rolling[2 * contact + 1]);
    }

    private boolean turns(int contact, int a, int b, double distance) {
        double across = (balls.vy.values[b] - balls.vy.values[a]) * pairs.hot[HOT * contact + NORMAL_X]
                - (balls.vx.values[b] - balls.vx.values[a]) * pairs.hot[HOT * contact + NORMAL_Y];
        double arc = Math.abs(across) * rest.dt;
        if (arc <= Turning.SLOWEST * distance) return false;
        return arc > Turning.SLOWEST_IN_CROWD * distance || !areInCrowd(a, b);
    }

    private boolean areInCrowd(int a, int b) {
        return balls.footing.values[a] == Footing.CROWDED && balls.footing.values[b] == Footing.CROWDED;
    }

    /** Only once the step can no longer fail, since the old loads are written over. */
    void remember(int part, int from, int to) {
        PairMemory memory = past.pairs;
        boolean rolls = balls.rollingResistance.isAwake();
        int pair = from;
        for (int contact = from; contact < pairs.partEnds[part]; contact++, pair++) {
            while (pair < sources[contact]) memory.writeUnsolved(pair++);
            memory.write(
                    pair,
                    softness.load(pairs.hot[HOT * contact + PUSH], memory, pair, Memory.NORMAL),
                    softness.load(pairs.warm[WARM * contact + SHEAR], memory, pair, Memory.TANGENT),
                    rolls ? softness.load(pairs.rolling[2 * contact + 1], memory, pair, Memory.ROLLING) : 0,
                    look.summary.anyBorn ? born.depth(contact) : 0);
        }
        while (pair < to) memory.writeUnsolved(pair++);
    }
}
