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

        /** Whether two balls overlap by much of a radius. */
        public boolean anyDeep;

        /** Whether a ball is near a surface that it may bounce off, however slow it is. */
        boolean anySlowBounce;

        /** The fastest that a lasting contact closes, in radii for each unit of time, if that is more than a creep. */
        double closingRate;

        public void clear() {
            anyLasting = false;
            anyInitialOverlap = false;
            anySlowBounce = false;
            anyDeep = false;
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
            anyDeep |= other.anyDeep;
            anySlowBounce |= other.anySlowBounce;
            anyInitialOverlap |= other.anyInitialOverlap;
            closingRate = Math.max(closingRate, other.closingRate);
        }
    }

    private final ContactClassifier classifier;
    private final Balls balls;
    private final PairGeometry geometry;
    private final double[] normal = new double[2];

    final ContactClassifier.Candidate candidate = new ContactClassifier.Candidate();
    public final Summary summary = new Summary();

    public ContactSample(ContactClassifier classifier, Space space) {
        this.classifier = classifier;
        balls = classifier.balls;
        geometry = new PairGeometry(balls, space);
    }

    /** The record may be {@link ImpulseTable#NONE}. */
    int classifyPair(int a, int b, int record) {
        candidate.radius = Branchless.min(balls.radius.values[a], balls.radius.values[b]);
        candidate.gap = geometry.measure(a, b, normal, 0);
        candidate.normalX = normal[0];
        candidate.normalY = normal[1];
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
