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
import java.util.Arrays;

/** Measures and classifies each pair of the neighbour list, and counts each ball's contacts. */
public final class PairContacts {
    /** Few enough pairs that their balls stay in the first-level cache from one loop to the next. */
    public static final int BATCH = 128;

    /** In radii. A tiny grain may be squeezed further, so it counts only for balls within that ratio of size. */
    private static final double DEEP = 0.3;

    private static final double LIKE_RADII = 4;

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

    /** In radii: a deeper overlap is more than rounding. */
    private double overlapping;

    /** No ball has a lower creep speed. */
    private double creep;

    /**
     * Each pair's gap in its smaller radius, as found from the squared distance. That takes no root, and is too much
     * by at most a quarter of its own square.
     */
    double[] gaps = {};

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
        gaps = Scratch.fit(gaps, neighborList.count);
        double rounding = 2 * Box.ROUNDING * blocks.whole().magnitude();
        overlapping = 1.01 * (ContactThresholds.OVERLAPPING + rounding / neighborList.smallestRadius);
        creep = 0.9 * classifier.thresholds.creepSpeed(neighborList.smallestRadius);
        schedule.run(classifyRange);
        for (int part = 0; part < schedule.parts(); part++) summary.add(samples[part].summary);
    }

    private void classifyRange(int part, int from, int to) {
        ContactSample sample = samples[part];
        sample.summary.clear();
        // A branch on each gap would often be mispredicted, so the pairs that need a closer look are listed first.
        for (int batch = from; batch < to; batch += BATCH) {
            int end = Math.min(to, batch + BATCH);
            measure(batch, end);
            end = listTouching(batch, end);
            markLoaded(batch, end, sample.summary);
            end = countLoaded(batch, end, sample.summary);
            for (int i = batch; i < end; i++) classify(touching[i], sample);
        }
    }

    private void measure(int from, int to) {
        double[] x = balls.x.values;
        double[] y = balls.y.values;
        double[] radii = balls.radius.values;
        int[] ends = neighborList.ends;
        for (int pair = from; pair < to; pair++) {
            int a = ends[2 * pair];
            int b = ends[2 * pair + 1];
            double dx = space.x.nearest(x[b] - x[a]);
            double dy = space.y.nearest(y[b] - y[a]);
            double reach = radii[a] + radii[b];
            gaps[pair] = (dx * dx + dy * dy - reach * reach) / (2 * reach * Branchless.min(radii[a], radii[b]));
        }
    }

    /** Lists those that may touch from the start of the range, and returns where that list ends. */
    private int listTouching(int from, int to) {
        Arrays.fill(kinds, from, to, (byte) ContactClassifier.NEAR);
        int listed = from;
        for (int pair = from; pair < to; pair++) {
            touching[listed] = pair;
            listed += Branchless.signBit(gaps[pair] - 1.01 * ContactThresholds.TOUCHING);
        }
        return listed;
    }

    /** Marks as lasting, for now, those of the list that overlap under a load. */
    private void markLoaded(int from, int to, ContactSample.Summary summary) {
        ImpulseTable table = classifier.cache.pairs;
        for (int i = from; i < to; i++) {
            int pair = touching[i];
            if (gaps[pair] < -DEEP && areAlike(pair)) summary.anyDeep = true;
            kinds[pair] = (byte) (Branchless.signBit(gaps[pair] + overlapping) & table.bearsLoad(pair));
        }
    }

    private boolean areAlike(int pair) {
        double first = balls.radius.values[neighborList.ends[2 * pair]];
        double second = balls.radius.values[neighborList.ends[2 * pair + 1]];
        return first < LIKE_RADII * second && second < LIKE_RADII * first;
    }

    /** Takes those off the list if they creep, or are in a crowd and cannot close fastest. Returns its new end. */
    private int countLoaded(int from, int to, ContactSample.Summary summary) {
        double[] vx = balls.vx.values;
        double[] vy = balls.vy.values;
        int[] ends = neighborList.ends;
        double rate = 0.99 * Math.max(summary.closingRate, classifier.thresholds.creepRate());
        double slowInCrowd = rate * neighborList.smallestRadius;
        int left = from;
        for (int i = from; i < to; i++) {
            int pair = touching[i];
            int b = ends[2 * pair + 1];
            int a = ends[2 * pair];
            double speed = Math.abs(vx[b] - vx[a]) + Math.abs(vy[b] - vy[a]);
            if (kinds[pair] != 0 && (speed < creep || (speed < slowInCrowd && isEitherInCrowd(a, b))))
                counts.count(a, b, ContactClassifier.LASTING);
            else touching[left++] = pair;
        }
        if (left < to) summary.note(ContactClassifier.LASTING, 0, 1);
        return left;
    }

    private boolean isEitherInCrowd(int a, int b) {
        return (MotionState.inCrowd(balls.motionState.get(a)) | MotionState.inCrowd(balls.motionState.get(b))) != 0;
    }

    private void classify(int pair, ContactSample sample) {
        int a = neighborList.ends[2 * pair];
        int b = neighborList.ends[2 * pair + 1];
        kinds[pair] = (byte) sample.classifyPair(a, b, pair);
        counts.count(a, b, kinds[pair]);
    }
}
