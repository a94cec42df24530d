package dev.carom.internal.contacts;

import dev.carom.internal.random.Dice;
import dev.carom.internal.space.Rest;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import java.util.Arrays;

/** Measures and judges each of the near pairs, and counts what holds each ball. */
final class Verdicts {
    /** The fields of a pair's measure. The normal points from the first ball to the second. */
    static final int NORMAL_X = 0;

    static final int NORMAL_Y = 1;
    static final int GAP = 2;
    static final int FIELDS = 3;

    private final Balls balls;
    private final Space space;
    private final Judge judge;
    private final NearPairs near;
    private final Holds holds;
    private final Rota rota;
    private final Rota.Pass examine = this::examine;
    private final Hearing[] hearings;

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
            measures = new double[FIELDS * verdicts.length];
        }
        rota.run(examine);
        for (int part = 0; part < rota.parts(); part++) summary.add(hearings[part].summary);
    }

    private void examine(int part, int from, int to) {
        Hearing hearing = hearings[part];
        hearing.summary.clear();
        for (int pair = from; pair < to; pair++) examine(pair, hearing);
    }

    private void examine(int pair, Hearing hearing) {
        int a = near.ends[2 * pair];
        int b = near.ends[2 * pair + 1];
        double dx = space.x.nearest(balls.x.values[b] - balls.x.values[a]);
        double dy = space.y.nearest(balls.y.values[b] - balls.y.values[a]);
        double reach = balls.radius.values[a] + balls.radius.values[b];
        double radius = Softness.smaller(balls.radius.values[a], balls.radius.values[b]);
        if (dx * dx + dy * dy < 0x1p-80 * reach * reach) {
            // Balls at one point need some way to go.
            long bits = Dice.scramble(judge.past.pairs.keys[pair]);
            dx = ((int) bits | 1) * 0x1p-51 * reach;
            dy = (int) (bits >> 32) * 0x1p-51 * reach;
        }
        double distance = Math.sqrt(dx * dx + dy * dy);
        double gap = distance - reach;
        double perDistance = 1 / distance;
        double normalX = dx * perDistance;
        double normalY = dy * perDistance;
        measures[FIELDS * pair + NORMAL_X] = normalX;
        measures[FIELDS * pair + NORMAL_Y] = normalY;
        measures[FIELDS * pair + GAP] = gap;
        if (gap > Rest.TOUCHING * radius) {
            verdicts[pair] = Judge.NEAR;
            return;
        }
        int verdict;
        if (judge.bearsPlainly(a, gap, radius, pair)) {
            double parting = (balls.vx.values[b] - balls.vx.values[a]) * normalX
                    + (balls.vy.values[b] - balls.vy.values[a]) * normalY;
            verdict = hearing.summary.note(Judge.LASTING, parting, radius);
        } else {
            verdict = hearing.ofPair(a, b, pair);
        }
        verdicts[pair] = (byte) verdict;
        holds.count(a, b, verdict);
    }
}
