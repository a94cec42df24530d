package dev.carom.internal.impacts;

import dev.carom.internal.space.Rest;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Footing;
import dev.carom.internal.storage.Pool;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** The courses of a tile's balls. Most balls meet nothing in a step, so a course is made only when it is asked for. */
final class Courses {
    private final Stage stage;
    private final Balls balls;
    private final Space space;
    private final Rest rest;
    private final Gathering gathering;
    private final Pool<Course> made = new Pool<>(Course::new);
    private final Pool<Course.Traits> ownTraits = new Pool<>(Course.Traits::new);

    /** For each entry of the gathering, one more than its course's place in the pool, or zero. */
    private int[] places = {};

    /** For each entry, one if it has been struck, or is a stray. */
    private byte[] marks = {};

    private int marked;

    /** For each entry, whether it starts the step at rest, and so slowly that two such never have an impact. */
    private boolean[] calm = {};

    /** The ordinary entries that are not calm, in a world where some may be. */
    final IntArrayList restless = new IntArrayList();

    private boolean anyCalm;
    private boolean allPlain;
    private boolean anyPulled;

    /** The time at which the broadphase took the balls' places. */
    private double anchorTime;

    /** Keeps the reads of {@link #fetch} from being optimised away. */
    double fetched;

    Courses(Stage stage, Gathering gathering) {
        this.stage = stage;
        balls = stage.balls;
        space = stage.space;
        rest = stage.rest;
        this.gathering = gathering;
    }

    void reset() {
        if (places.length < gathering.slots.length) {
            places = new int[gathering.slots.length];
            marks = new byte[places.length];
        }
        Arrays.fill(places, 0, gathering.count, 0);
        Arrays.fill(marks, 0, gathering.count, (byte) 0);
        marked = 0;
        allPlain = balls.arePlain();
        anyPulled = balls.arePulled();
        made.clear();
        ownTraits.clear();
        anchorTime = 0;
    }

    void findCalm() {
        anyCalm = balls.footing.isAwake() && stage.encounter == Encounter.BOUNCE;
        if (!anyCalm) return;
        if (calm.length < gathering.count) {
            calm = new boolean[gathering.slots.length];
            restless.ensureCapacity(calm.length);
        }
        restless.clear();
        for (int entry = 0; entry < gathering.count; entry++) {
            int slot = gathering.slots[entry];
            double speed = Math.abs(balls.vx.values[slot]) + Math.abs(balls.vy.values[slot]);
            int footing = balls.footing.values[slot];
            boolean rests = footing != Footing.FLYING && footing != Footing.FIXED && balls.restitution.get(slot) < 1;
            calm[entry] = rests && 2 * speed < rest.speed(balls.radius.values[slot], true, 0);
            if (calm[entry] || (rests && stage.knowsRestless && !stage.restless[slot])) continue;
            if (entry < gathering.ordinary) restless.add(entry);
        }
    }

    /** Whether so few are restless that it is cheaper to search round each than to find all pairs. */
    boolean areNearlyAllCalm() {
        return anyCalm && marked == 0 && restless.size() < gathering.ordinary / 8;
    }

    boolean isCalm(int entry) {
        return anyCalm && calm[entry];
    }

    /** Notes that a ball has left the path that the step began with, or is a stray. */
    void mark(Course ball) {
        marked += 1 - marks[ball.entry];
        marks[ball.entry] = 1;
    }

    /** One or zero. */
    int wasStruck(int entry) {
        return marks[entry];
    }

    /**
     * Reads these balls' columns for the sake of the cache. In a loop this short, many misses are under way at once.
     */
    void fetch(int[] entries, int count) {
        int[] slots = gathering.slots;
        double sum = 0;
        for (int i = 0; i < count; i++) {
            int slot = slots[entries[i]];
            sum += balls.x.values[slot]
                    + balls.y.values[slot]
                    + (balls.vx.values[slot] + balls.vy.values[slot])
                    + (balls.radius.values[slot] + balls.mass.values[slot] + balls.id.values[slot]);
        }
        fetched = sum;
    }

    /** Checks a number that a broadphase gave, which may be a user's. */
    void check(int entry) {
        if (entry >= 0 && entry < gathering.ordinary) return;
        throw new IllegalStateException(
                "the broadphase proposed disc " + entry + ", but its paths hold " + gathering.ordinary);
    }

    Course of(int entry) {
        int place = places[entry];
        return place > 0 ? made.get(place - 1) : make(entry);
    }

    private Course make(int entry) {
        Course course = made.add();
        places[entry] = made.size();
        int slot = gathering.slots[entry];
        course.entry = entry;
        course.id = balls.id.values[slot];
        course.x = balls.x.values[slot];
        course.y = balls.y.values[slot];
        course.vx = balls.vx.values[slot];
        course.vy = balls.vy.values[slot];
        course.radius = balls.radius.values[slot];
        course.mass = balls.mass.values[slot];
        course.startX = course.x;
        course.startY = course.y;
        course.time = 0;
        course.impacts = 0;
        course.generation = 0;
        course.history = course.id;
        course.excursion = 0;
        course.roaming = false;
        if (!allPlain) loadTraits(course, slot);
        else if (course.traits != Course.Traits.PLAIN) makePlain(course);
        anchor(course);
        return course;
    }

    private static void makePlain(Course course) {
        course.traits = Course.Traits.PLAIN;
        course.footing = Footing.FLYING;
        course.layer = 0;
        course.plain = true;
    }

    /** Gives a course traits of its own, if it has none. */
    void equip(Course course) {
        if (course.traits == Course.Traits.PLAIN) loadTraits(course, gathering.slots[course.entry]);
    }

    private void loadTraits(Course course, int slot) {
        Course.Traits traits = ownTraits.add();
        course.traits = traits;
        course.footing = balls.footing.get(slot);
        course.layer = balls.layer.get(slot);
        traits.restitution = balls.restitution.get(slot);
        traits.friction = balls.friction.get(slot);
        traits.pullX = anyPulled ? balls.pullX(slot) : 0;
        traits.pullY = anyPulled ? balls.pullY(slot) : 0;
        traits.spin = balls.spin.get(slot);
        traits.turn = 0;
        traits.owedVx = course.flies() ? 0 : balls.owedVx.values[slot];
        traits.owedVy = course.flies() ? 0 : balls.owedVy.values[slot];
        double early = course.footing == Footing.RESTING ? 1 - gainOverOwed(traits) : 1;
        traits.earlyVx = early * traits.owedVx;
        traits.earlyVy = early * traits.owedVy;
        traits.rattles = 0;
        traits.driven = false;
        traits.absorbed = false;
        course.plain = course.flies()
                && traits.restitution == 1
                && traits.friction == 0
                && traits.pull() == 0
                && traits.spin == 0;
    }

    /**
     * How much a resting ball's velocity changes through the step, over what it is owed. A path is the mean of the
     * velocities after each substep. Only as much as the forces could do is taken to be an even change.
     */
    private double gainOverOwed(Course.Traits traits) {
        double owed = Math.sqrt(traits.owedVx * traits.owedVx + traits.owedVy * traits.owedVy);
        if (owed == 0 || rest.substeps < 2) return 0;
        return Math.min(2.0 * rest.substeps / (rest.substeps - 1), (rest.gravity() + traits.pull()) * rest.dt / owed);
    }

    void anchorAll(double time) {
        anchorTime = time;
        for (int i = 0; i < made.size(); i++) anchor(made.get(i));
    }

    private void anchor(Course course) {
        course.anchorX = course.fallingXAt(space, anchorTime);
        course.anchorY = course.fallingYAt(space, anchorTime);
    }

    int markedCount() {
        return marked;
    }

    /** How many have been made. */
    int count() {
        return made.size();
    }

    /** One of those that have been made. */
    Course get(int index) {
        return made.get(index);
    }
}
