package dev.carom.internal.impacts;

import dev.carom.internal.log.HitLog;
import dev.carom.internal.log.ImpulseLog;
import dev.carom.internal.util.ExactSum;
import dev.carom.internal.space.Box;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Pool;

/** What a flight found for one tile. Nothing of it reaches the world until every tile's is accepted. */
public final class Outcome {
    /** A ball that was struck, or is a stray: a box that it never left, and a hash of what happened to it. */
    public static final class Witness extends Box {
        public long history;
    }

    /** The rest of a struck ball's state, in a world where it is not all plain. */
    private static final class Detail {
        int slot;
        int footing;
        double owedVx;
        double owedVy;
        double spin;
        double turn;
    }

    /** The tile answers for the balls whose centres start here. */
    public final Box owned = new Box();

    /** Owned balls that stay in here leave no witness. */
    public final Box core = new Box();

    public final Pool<Witness> ownWitnesses = new Pool<>(Witness::new);
    public final Pool<Witness> foreignWitnesses = new Pool<>(Witness::new);

    /** These count the impacts whose ball of lower id is owned. */
    public long collisions;

    public long wallCollisions;
    public final ExactSum virial = new ExactSum();

    public final HitLog hits = new HitLog();
    public final ImpulseLog impulses = new ImpulseLog();

    /** Whether a struck ball ended up held, or turning. Their columns must then be awake before {@link #writeTo}. */
    public boolean anyHeld;

    public boolean anyTurning;

    public int ballsGathered;
    public int ballsRead;

    private final Pool<Detail> details = new Pool<>(Detail::new);
    private int struck;
    private int[] slots = {};
    private double[] courses = {};

    void reset() {
        ownWitnesses.clear();
        foreignWitnesses.clear();
        collisions = 0;
        wallCollisions = 0;
        virial.clear();
        hits.clear();
        impulses.clear();
        details.clear();
        anyHeld = false;
        anyTurning = false;
        struck = 0;
    }

    /** Makes room for this many struck balls. */
    void expect(int count) {
        if (slots.length >= count && slots.length > 0) return;
        slots = new int[count + count / 2 + 64];
        courses = new double[4 * slots.length];
    }

    /** Keeps a struck ball's last course, traced back to the start of the step. */
    void keep(int slot, Course course, boolean inDetail) {
        if (inDetail || !course.plain) keepDetail(slot, course);
        slots[struck] = slot;
        courses[4 * struck] = course.xAt(0);
        courses[4 * struck + 1] = course.yAt(0);
        courses[4 * struck + 2] = course.vx;
        courses[4 * struck + 3] = course.vy;
        struck++;
    }

    private void keepDetail(int slot, Course course) {
        Detail detail = details.add();
        detail.slot = slot;
        detail.footing = course.footing;
        detail.owedVx = course.traits.owedVx;
        detail.owedVy = course.traits.owedVy;
        detail.spin = course.traits.spin;
        detail.turn = course.traits.turn;
        anyHeld |= !course.flies();
        anyTurning |= detail.spin != 0 || detail.turn != 0;
    }

    /** Puts each struck ball where a whole step on that course will take it to its true end. */
    public void writeTo(Balls balls) {
        for (int i = 0; i < struck; i++) {
            int slot = slots[i];
            balls.x.values[slot] = courses[4 * i];
            balls.y.values[slot] = courses[4 * i + 1];
            balls.vx.values[slot] = courses[4 * i + 2];
            balls.vy.values[slot] = courses[4 * i + 3];
        }
        for (int i = 0; i < details.size(); i++) {
            Detail detail = details.get(i);
            balls.footing.set(detail.slot, detail.footing);
            balls.owedVx.set(detail.slot, detail.owedVx);
            balls.owedVy.set(detail.slot, detail.owedVy);
            balls.spin.set(detail.slot, detail.spin);
            balls.angle.set(detail.slot, balls.angle.get(detail.slot) + detail.turn);
        }
    }
}
