package dev.carom.internal.contacts;

import dev.carom.internal.space.Rest;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;

/** Brings meetings before the judge for one thread, and sums up the verdicts. */
final class Hearing {
    /** What the verdicts came to. */
    static final class Summary {
        boolean anyLasting;
        boolean anyBorn;

        /** The fastest that a lasting contact closes, in radii for each unit of time. */
        double violence;

        void clear() {
            anyLasting = false;
            anyBorn = false;
            violence = 0;
        }

        /** Returns the verdict. It writes only when there is news, since other threads' summaries lie close by. */
        int note(int verdict, double partingSpeed, double radius) {
            if (verdict == Judge.NEAR) return verdict;
            if (!anyLasting) anyLasting = true;
            if (verdict == Judge.BORN) anyBorn = true;
            if (-partingSpeed > violence * radius * 0.99) violence = Math.max(violence, -partingSpeed / radius);
            return verdict;
        }

        void add(Summary other) {
            anyLasting |= other.anyLasting;
            anyBorn |= other.anyBorn;
            violence = Math.max(violence, other.violence);
        }
    }

    private final Judge judge;
    private final Balls balls;
    private final Space space;

    final Judge.Meeting meeting = new Judge.Meeting();
    final Summary summary = new Summary();

    Hearing(Judge judge, Space space) {
        this.judge = judge;
        this.space = space;
        balls = judge.balls;
    }

    int ofPair(int a, int b, int record) {
        double dx = space.x.nearest(balls.x.values[b] - balls.x.values[a]);
        double dy = space.y.nearest(balls.y.values[b] - balls.y.values[a]);
        double distance = Math.sqrt(dx * dx + dy * dy);
        double perDistance = distance > 0 ? 1 / distance : 0;
        meeting.radius = Softness.smaller(balls.radius.values[a], balls.radius.values[b]);
        meeting.gap = distance - (balls.radius.values[a] + balls.radius.values[b]);
        meeting.normalX = dx * perDistance;
        meeting.normalY = dy * perDistance;
        meeting.partingSpeed = (balls.vx.values[b] - balls.vx.values[a]) * meeting.normalX
                + (balls.vy.values[b] - balls.vy.values[a]) * meeting.normalY;
        meeting.restitution = Rest.restitution(balls.restitution.get(a), balls.restitution.get(b));
        meeting.recall(judge.past.pairs, record);
        return hear(a, b);
    }

    /** For the meeting as it has been filled in. */
    int hear(int slot, int other) {
        return summary.note(judge.judge(meeting, slot, other), meeting.partingSpeed, meeting.radius);
    }
}
