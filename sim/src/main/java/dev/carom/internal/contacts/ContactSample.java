package dev.carom.internal.contacts;

import dev.carom.internal.space.Space;
import dev.carom.internal.step.PairRules;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Branchless;

/** Classifies candidate contacts on one thread, and sums up what it finds. */
public final class ContactSample {
    /** What a step needs to know of all its contacts. */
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

        /** Returns the kind. It writes only what changes, to avoid false sharing between threads. */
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

    final ContactClassifier.Candidate candidate = new ContactClassifier.Candidate();
    public final Summary summary = new Summary();

    public ContactSample(ContactClassifier classifier, Space space) {
        this.classifier = classifier;
        this.space = space;
        balls = classifier.balls;
    }

    /** For a pair that has no record, and has not been measured. */
    int classifyPair(int a, int b) {
        double dx = space.x.nearest(balls.x.values[b] - balls.x.values[a]);
        double dy = space.y.nearest(balls.y.values[b] - balls.y.values[a]);
        double distance = Math.sqrt(dx * dx + dy * dy);
        double perDistance = distance > 0 ? 1 / distance : 0;
        double gap = distance - (balls.radius.values[a] + balls.radius.values[b]);
        return classifyPair(a, b, ImpulseTable.NONE, dx * perDistance, dy * perDistance, gap);
    }

    int classifyPair(int a, int b, int record, double normalX, double normalY, double gap) {
        candidate.radius = Branchless.min(balls.radius.values[a], balls.radius.values[b]);
        candidate.gap = gap;
        candidate.normalX = normalX;
        candidate.normalY = normalY;
        candidate.partingSpeed = (balls.vx.values[b] - balls.vx.values[a]) * candidate.normalX
                + (balls.vy.values[b] - balls.vy.values[a]) * candidate.normalY;
        candidate.restitution = PairRules.restitution(balls.restitution.get(a), balls.restitution.get(b));
        candidate.readCache(classifier.cache.pairs, record);
        return classify(a, b);
    }

    /** For the candidate as it has been filled in. */
    int classify(int slot, int other) {
        return summary.note(classifier.classify(candidate, slot, other), candidate.partingSpeed, candidate.radius);
    }
}
