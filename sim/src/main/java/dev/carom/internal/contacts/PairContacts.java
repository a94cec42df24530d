package dev.carom.internal.contacts;

import dev.carom.internal.pairs.NeighborList;
import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;
import dev.carom.internal.util.SplitMix64;
import java.util.Arrays;

/** Measures and classifies each pair of the neighbour list, and counts each ball's contacts. */
public final class PairContacts {
    /** The fields of a pair's measure. The normal points from the first ball to the second. */
    public static final int NORMAL_X = 0;

    public static final int NORMAL_Y = 1;
    public static final int GAP = 2;
    public static final int SMALLER_RADIUS = 3;
    public static final int FIELDS = 4;

    /** Few enough pairs that their balls stay in the first-level cache from one loop to the next. */
    public static final int BATCH = 128;

    private final Balls balls;
    private final Space space;
    private final Blocks blocks;
    private final ContactClassifier classifier;
    private final NeighborList neighborList;
    private final ContactCounts counts;
    private final PairSchedule schedule;
    private final PairSchedule.Pass classifyRange = this::classifyRange;
    private final ContactSample[] samples;

    private int[] touching = {};

    /** No ball's place has a larger error, and none a lower creep speed. */
    private double rounding;

    private double creep;

    public double[] measures = {};
    public byte[] kinds = {};

    PairContacts(ContactClassifier classifier, StepContext step, NeighborList neighborList, ContactCounts counts) {
        blocks = step.blocks;
        balls = classifier.balls;
        space = step.space;
        this.classifier = classifier;
        this.neighborList = neighborList;
        this.counts = counts;
        schedule = neighborList.schedule;
        samples = new ContactSample[schedule.mostParts()];
        Arrays.setAll(samples, part -> new ContactSample(classifier, space));
    }

    void classifyAll(ContactSample.Summary summary) {
        kinds = Scratch.fit(kinds, neighborList.count);
        touching = Scratch.fit(touching, neighborList.count);
        measures = Scratch.fit(measures, FIELDS * neighborList.count);
        rounding = 2 * Box.ROUNDING * blocks.whole().magnitude();
        creep = classifier.thresholds.creepSpeed(neighborList.smallestRadius);
        schedule.run(classifyRange);
        for (int part = 0; part < schedule.parts(); part++) summary.add(samples[part].summary);
    }

    private void classifyRange(int part, int from, int to) {
        ContactSample sample = samples[part];
        sample.summary.clear();
        // A branch on each gap would often be mispredicted, so those that touch are listed first.
        for (int batch = from; batch < to; batch += BATCH) {
            int end = measure(batch, Math.min(to, batch + BATCH));
            end = countLoaded(batch, end, sample.summary);
            for (int i = batch; i < end; i++) classify(touching[i], sample);
        }
    }

    /** Lists those that touch from the start of the range, and returns where that list ends. */
    private int measure(int from, int to) {
        double[] x = balls.x.values;
        double[] y = balls.y.values;
        double[] radii = balls.radius.values;
        int[] ends = neighborList.ends;
        int listed = from;
        for (int pair = from; pair < to; pair++) {
            int a = ends[2 * pair];
            int b = ends[2 * pair + 1];
            double dx = space.x.nearest(x[b] - x[a]);
            double dy = space.y.nearest(y[b] - y[a]);
            double reach = radii[a] + radii[b];
            if (dx * dx + dy * dy < 0x1p-80 * reach * reach) {
                // Balls at one point need some normal.
                long bits = SplitMix64.scramble(balls.pairKey(a, b));
                dx = ((int) bits | 1) * 0x1p-51 * reach;
                dy = (int) (bits >> 32) * 0x1p-51 * reach;
            }
            double distance = Math.sqrt(dx * dx + dy * dy);
            double perDistance = 1 / distance;
            double radius = Branchless.min(radii[a], radii[b]);
            measures[FIELDS * pair + NORMAL_X] = dx * perDistance;
            measures[FIELDS * pair + NORMAL_Y] = dy * perDistance;
            measures[FIELDS * pair + GAP] = distance - reach;
            measures[FIELDS * pair + SMALLER_RADIUS] = radius;
            kinds[pair] = ContactClassifier.NEAR;
            touching[listed] = pair;
            listed += 1 - Branchless.signBit(ContactThresholds.TOUCHING * radius - (distance - reach));
        }
        return listed;
    }

    /**
     * Takes the commonest lasting contacts off that list, and returns its new end. They overlap under a load, and are
     * in a crowd or hardly move.
     */
    private int countLoaded(int from, int to, ContactSample.Summary summary) {
        ImpulseTable table = classifier.cache.pairs;
        int left = from;
        for (int i = from; i < to; i++) {
            int pair = touching[i];
            int b = neighborList.ends[2 * pair + 1];
            int a = neighborList.ends[2 * pair];
            int at = FIELDS * pair;
            double radius = measures[at + SMALLER_RADIUS];
            double parting = (balls.vx.values[b] - balls.vx.values[a]) * measures[at + NORMAL_X]
                    + (balls.vy.values[b] - balls.vy.values[a]) * measures[at + NORMAL_Y];
            if (measures[at + GAP] < -(ContactThresholds.OVERLAPPING * radius + rounding)
                    && table.bearsLoad(pair)
                    && (Math.abs(parting) < creep || MotionState.isInCrowd(balls.motionState.get(a)))) {
                kinds[pair] = (byte) summary.note(ContactClassifier.LASTING, parting, radius);
                counts.count(a, b, ContactClassifier.LASTING);
            } else {
                touching[left++] = pair;
            }
        }
        return left;
    }

    private void classify(int pair, ContactSample sample) {
        int a = neighborList.ends[2 * pair];
        int b = neighborList.ends[2 * pair + 1];
        int at = FIELDS * pair;
        kinds[pair] = (byte)
                sample.classifyPair(a, b, pair, measures[at + NORMAL_X], measures[at + NORMAL_Y], measures[at + GAP]);
        counts.count(a, b, kinds[pair]);
    }
}
