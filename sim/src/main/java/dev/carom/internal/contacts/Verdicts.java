package dev.carom.internal.contacts;

import dev.carom.internal.space.Rest;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.SplitMix64;
import java.util.Arrays;

/** Measures and judges each of the near pairs, and counts what holds each ball. */
final class Verdicts {
    /** The fields of a pair's measure. The normal points from the first ball to the second. */
    static final int NORMAL_X = 0;

    static final int NORMAL_Y = 1;
    static final int GAP = 2;
    static final int SMALLER_RADIUS = 3;
    static final int FIELDS = 4;

    /** Few enough pairs that their balls stay in the first-level cache from one loop to the next. */
    static final int BATCH = 128;

    private final Balls balls;
    private final Space space;
    private final Judge judge;
    private final NearPairs near;
    private final Holds holds;
    private final Rota rota;
    private final Rota.Pass examine = this::examine;
    private final Hearing[] hearings;

    private int[] touching = {};

    double[] measures = {};
    byte[] verdicts = {};

    Verdicts(Judge judge, Space space, NearPairs near, Holds holds, Rota rota, int mostParts) {
        balls = judge.balls;
        this.space = space;
        this.judge = judge;
        this.near = near;
        this.holds = holds;
        this.rota = rota;
        hearings = new Hearing[mostParts];
        Arrays.setAll(hearings, part -> new Hearing(judge, space));
    }

    void examineAll(Hearing.Summary summary) {
        if (verdicts.length < near.count) {
            verdicts = new byte[near.ends.length / 2];
            touching = new int[verdicts.length];
            measures = new double[FIELDS * verdicts.length];
        }
        rota.run(examine);
        for (int part = 0; part < rota.parts(); part++) summary.add(hearings[part].summary);
    }

    private void examine(int part, int from, int to) {
        Hearing hearing = hearings[part];
        hearing.summary.clear();
        // A branch on each gap would often be guessed wrong, so those that touch are listed first.
        for (int batch = from; batch < to; batch += BATCH) {
            int end = measure(batch, Math.min(to, batch + BATCH));
            for (int i = batch; i < end; i++) judge(touching[i], hearing);
        }
    }

    /** Lists those that touch from the start of the range, and returns where that list ends. */
    private int measure(int from, int to) {
        double[] x = balls.x.values;
        double[] y = balls.y.values;
        double[] radii = balls.radius.values;
        int[] ends = near.ends;
        int listed = from;
        for (int pair = from; pair < to; pair++) {
            int a = ends[2 * pair];
            int b = ends[2 * pair + 1];
            double dx = space.x.nearest(x[b] - x[a]);
            double dy = space.y.nearest(y[b] - y[a]);
            double reach = radii[a] + radii[b];
            if (dx * dx + dy * dy < 0x1p-80 * reach * reach) {
                // Balls at one point need some way to go.
                long bits = SplitMix64.scramble(judge.past.pairs.keys[pair]);
                dx = ((int) bits | 1) * 0x1p-51 * reach;
                dy = (int) (bits >> 32) * 0x1p-51 * reach;
            }
            double distance = Math.sqrt(dx * dx + dy * dy);
            double perDistance = 1 / distance;
            double radius = Softness.smaller(radii[a], radii[b]);
            measures[FIELDS * pair + NORMAL_X] = dx * perDistance;
            measures[FIELDS * pair + NORMAL_Y] = dy * perDistance;
            measures[FIELDS * pair + GAP] = distance - reach;
            measures[FIELDS * pair + SMALLER_RADIUS] = radius;
            verdicts[pair] = Judge.NEAR;
            touching[listed] = pair;
            listed += 1 - Softness.sign(Rest.TOUCHING * radius - (distance - reach));
        }
        return listed;
    }

    private void judge(int pair, Hearing hearing) {
        int a = near.ends[2 * pair];
        int b = near.ends[2 * pair + 1];
        int at = FIELDS * pair;
        int verdict;
        if (judge.bearsPlainly(a, measures[at + GAP], measures[at + SMALLER_RADIUS], pair)) {
            double parting = (balls.vx.values[b] - balls.vx.values[a]) * measures[at + NORMAL_X]
                    + (balls.vy.values[b] - balls.vy.values[a]) * measures[at + NORMAL_Y];
            verdict = hearing.summary.note(Judge.LASTING, parting, measures[at + SMALLER_RADIUS]);
        } else {
            verdict = hearing.ofPair(a, b, pair);
        }
        verdicts[pair] = (byte) verdict;
        holds.count(a, b, verdict);
    }
}
