package dev.carom.internal.flight;

import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.util.Pool;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The paths of a tile's balls. Most balls meet nothing in a step, so a path is made only when it is asked for. */
public final class BallPaths {
    /** A ball that is not plain searches on its own, which costs about as much as booking saves on this many. */
    private static final int PLAIN_PER_SPECIAL = 16;

    final FirstLegs firsts;

    private final StepContext step;
    private final Balls balls;
    private final ContactThresholds thresholds;
    private final TileBalls tileBalls;
    private final Pool<BallPath> made = new Pool<>(BallPath::new);
    private final Pool<BallPath.Extras> ownExtras = new Pool<>(BallPath.Extras::new);

    /** For each entry of the tile, one more than its path's place in the pool, or zero. */
    private int[] places = {};

    /** For each entry, one if it has been struck, or is an outlier. */
    private byte[] marks = {};

    /** The ordinary entries that have been marked in this window. Those that cannot be booked stay for the next. */
    private final IntArrayList changed = new IntArrayList(256);

    /** Whether so many started the step special that no later window will book, and they need not be listed. */
    private boolean manySpecial;

    private int marked;

    private boolean allPlain;
    private boolean anyPulled;

    /** Keeps the reads of {@link #prefetch} from being optimised away. */
    double prefetched;

    BallPaths(StepContext step, TileBalls tileBalls) {
        this.step = step;
        balls = step.balls;
        thresholds = step.thresholds;
        this.tileBalls = tileBalls;
        firsts = new FirstLegs(step, tileBalls);
    }

    void reset() {
        places = Scratch.fit(places, tileBalls.slots.length);
        marks = Scratch.fit(marks, tileBalls.slots.length);
        for (int i = 0; i < made.size(); i++) {
            places[made.get(i).entry] = 0;
            marks[made.get(i).entry] = 0;
        }
        firsts.reset();
        changed.clear();
        marked = 0;
        allPlain = balls.arePlain();
        anyPulled = balls.haveAccelerations();
        made.clear();
        ownExtras.clear();
    }

    /** Lists the ordinary entries that cannot be booked in this window, and says whether they are few. */
    boolean findSpecial(IntArrayList out) {
        out.clear();
        if (firsts.copied && manySpecial) return false;
        if (firsts.copied) out.addElements(0, changed.elements(), 0, changed.size());
        for (int entry = 0; !allPlain && !firsts.copied && entry < tileBalls.ordinary && areFew(out.size()); entry++) {
            if (startsSpecial(tileBalls.slots[entry])) out.add(entry);
        }
        return areFew(out.size());
    }

    private boolean areFew(int special) {
        return special <= tileBalls.ordinary / PLAIN_PER_SPECIAL;
    }

    /** Whether a ball starts the step other than plain and on the first layer. */
    private boolean startsSpecial(int slot) {
        return balls.motionState.get(slot) != MotionState.FLYING
                || balls.restitution.get(slot) != 1
                || balls.friction.get(slot) != 0
                || balls.spin.get(slot) != 0
                || (anyPulled && (balls.accelerationX(slot) != 0 || balls.accelerationY(slot) != 0))
                || balls.layer.get(slot) != 0
                || balls.linked.get(slot) != 0;
    }

    /** Notes that a ball has left its first path, or is an outlier. Only paths made here are cleared again. */
    void mark(BallPath ball) {
        marked += 1 - marks[ball.entry];
        marks[ball.entry] = 1;
        noteChanged(ball);
    }

    private void noteChanged(BallPath ball) {
        if (!ball.changed && ball.entry < tileBalls.ordinary) changed.add(ball.entry);
        ball.changed = true;
    }

    /** Ends a step's first window: has the first legs copied. */
    void copyFirstLegs() {
        int special = 0;
        for (int entry = 0; !allPlain && entry < tileBalls.ordinary; entry++) {
            if (!startsSpecial(tileBalls.slots[entry])) continue;
            noteChanged(of(entry));
            special++;
        }
        manySpecial = !areFew(special);
        firsts.copy();
    }

    /** Makes the paths that have changed the first legs of a window that starts at a time. */
    void storeChanged(double now) {
        int left = 0;
        for (int i = 0; i < changed.size(); i++) {
            BallPath path = of(changed.getInt(i));
            boolean straight = path.flies() && !path.unindexed;
            if (straight) firsts.store(path);
            else firsts.storeTangent(path, now);
            path.changed = !straight || (!manySpecial && (!path.plain || path.layer != 0));
            if (path.changed) changed.set(left++, path.entry);
        }
        changed.size(left);
    }

    /** Puts a booked ball's path, if it has one, on its new first leg. Such a path is never listed as changed. */
    void reload(int entry) {
        if (isMade(entry)) firsts.load(entry, of(entry));
    }

    boolean isMade(int entry) {
        return places[entry] > 0;
    }

    /** One or zero. */
    public int wasStruck(int entry) {
        return marks[entry];
    }

    /**
     * Reads these balls' columns for the sake of the cache. In a loop this short, many misses are under way at once.
     */
    void prefetch(int[] entries, int count) {
        int[] slots = tileBalls.slots;
        double sum = 0;
        for (int i = 0; i < count; i++) {
            int slot = slots[entries[i]];
            sum += balls.x.values[slot]
                    + balls.y.values[slot]
                    + (balls.vx.values[slot] + balls.vy.values[slot])
                    + (balls.radius.values[slot] + balls.mass.values[slot] + balls.id.values[slot]);
        }
        prefetched = sum;
    }

    /** Checks a number that a broadphase gave, which may be a user's. */
    void check(int entry) {
        if (entry >= 0 && entry < tileBalls.ordinary) return;
        throw new IllegalStateException(
                "the broadphase proposed disc " + entry + ", but its paths hold " + tileBalls.ordinary);
    }

    public BallPath of(int entry) {
        int place = places[entry];
        return place > 0 ? made.get(place - 1) : make(entry);
    }

    private BallPath make(int entry) {
        BallPath path = made.add();
        places[entry] = made.size();
        int slot = tileBalls.slots[entry];
        firsts.load(entry, path);
        path.radius = balls.radius.values[slot];
        path.growth = step.grows ? balls.growthSpeed(slot) : 0;
        path.mass = balls.mass.values[slot];
        path.id = balls.id.values[slot];
        if (!allPlain) loadExtras(path, slot);
        else if (path.extras != BallPath.Extras.PLAIN) makePlain(path);
        return path;
    }

    private static void makePlain(BallPath path) {
        path.extras = BallPath.Extras.PLAIN;
        path.motionState = MotionState.FLYING;
        path.layer = 0;
        path.plain = true;
    }

    /** Gives a path extras of its own, if it has none. */
    void ensureExtras(BallPath path) {
        if (path.extras == BallPath.Extras.PLAIN) loadExtras(path, tileBalls.slots[path.entry]);
    }

    private void loadExtras(BallPath path, int slot) {
        BallPath.Extras extras = ownExtras.add();
        path.extras = extras;
        path.motionState = balls.motionState.get(slot);
        path.layer = balls.layer.get(slot);
        extras.restitution = balls.restitution.get(slot);
        extras.friction = balls.friction.get(slot);
        extras.accelerationX = anyPulled ? balls.accelerationX(slot) : 0;
        extras.accelerationY = anyPulled ? balls.accelerationY(slot) : 0;
        extras.spin = balls.spin.get(slot);
        extras.turns = balls.turns.get(slot) != 0;
        extras.turn = 0;
        extras.pendingVx = path.flies() ? 0 : balls.pendingVx.values[slot];
        extras.pendingVy = path.flies() ? 0 : balls.pendingVy.values[slot];
        // Links have given both ends the whole step's impulse, and an impact must not take back one end's.
        extras.linked = balls.linked.get(slot) != 0;
        double perTime =
                path.motionState == MotionState.RESTING && !extras.linked ? uniformShare(extras) / thresholds.dt : 0;
        extras.netAccelerationX = perTime * extras.pendingVx;
        extras.netAccelerationY = perTime * extras.pendingVy;
        extras.wasHeld = !path.flies() && path.motionState != MotionState.FIXED;
        extras.chatter = 0;
        extras.deflections = 0;
        extras.driven = false;
        extras.absorbed = false;
        path.plain = path.flies()
                && extras.restitution == 1
                && extras.friction == 0
                && extras.acceleration() == 0
                && extras.spin == 0
                && !extras.linked;
    }

    /**
     * How much a resting ball's velocity changes through the step, over what is pending. A path is the mean of the
     * velocities after each substep. Only as much as the forces could do is taken to be an even change.
     */
    private double uniformShare(BallPath.Extras extras) {
        double pending = Math.sqrt(extras.pendingVx * extras.pendingVx + extras.pendingVy * extras.pendingVy);
        if (pending == 0 || thresholds.substeps < 2) return 0;
        return Math.min(
                2.0 * thresholds.substeps / (thresholds.substeps - 1),
                (thresholds.gravity() + extras.acceleration()) * thresholds.dt / pending);
    }

    int markedCount() {
        return marked;
    }

    /** How many have been made. */
    int count() {
        return made.size();
    }

    /** One of those that have been made. */
    BallPath get(int index) {
        return made.get(index);
    }
}
