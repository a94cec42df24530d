package dev.carom.internal.contacts;

import dev.carom.internal.solver.SoftContact;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.storage.Balls;

/** Brings meetings before the judge for one thread, and sums up the verdicts. */
public final class ContactSample {
    /** What the verdicts came to. */
    public static final class Summary {
        boolean anyLasting;
        public boolean anyInitialOverlap;

        /** The fastest that a lasting contact closes, in radii for each unit of time. */
        double closingRate;

        public void clear() {
            anyLasting = false;
            anyInitialOverlap = false;
            closingRate = 0;
        }

        /** Returns the verdict. It writes only when there is news, since other threads' summaries lie close by. */
        int note(int kind, double partingSpeed, double radius) {
            if (kind == ContactClassifier.NEAR) return kind;
            if (!anyLasting) anyLasting = true;
            if (kind == ContactClassifier.INITIAL_OVERLAP) anyInitialOverlap = true;
            if (-partingSpeed > closingRate * radius * 0.99)
                closingRate = Math.max(closingRate, -partingSpeed / radius);
            return kind;
        }

        void add(Summary other) {
            anyLasting |= other.anyLasting;
            anyInitialOverlap |= other.anyInitialOverlap;
            closingRate = Math.max(closingRate, other.closingRate);
        }
    }

    private final ContactClassifier classifier;
    private final Balls balls;
    private final Space space;

    final ContactClassifier.Meeting meeting = new ContactClassifier.Meeting();
    public final Summary summary = new Summary();

    public ContactSample(ContactClassifier classifier, Space space) {
        this.classifier = classifier;
        this.space = space;
        balls = classifier.balls;
    }

    public int classifyPair(int a, int b, int record) {
        double dx = space.x.nearest(balls.x.values[b] - balls.x.values[a]);
        double dy = space.y.nearest(balls.y.values[b] - balls.y.values[a]);
        double distance = Math.sqrt(dx * dx + dy * dy);
        double perDistance = distance > 0 ? 1 / distance : 0;
        meeting.radius = SoftContact.smaller(balls.radius.values[a], balls.radius.values[b]);
        meeting.gap = distance - (balls.radius.values[a] + balls.radius.values[b]);
        meeting.normalX = dx * perDistance;
        meeting.normalY = dy * perDistance;
        meeting.partingSpeed = (balls.vx.values[b] - balls.vx.values[a]) * meeting.normalX
                + (balls.vy.values[b] - balls.vy.values[a]) * meeting.normalY;
        meeting.restitution = ContactThresholds.restitution(balls.restitution.get(a), balls.restitution.get(b));
        meeting.recall(classifier.cache.pairs, record);
        return classify(a, b);
    }

    /** For the meeting as it has been filled in. */
    int classify(int slot, int other) {
        return summary.note(classifier.classify(meeting, slot, other), meeting.partingSpeed, meeting.radius);
    }
}
