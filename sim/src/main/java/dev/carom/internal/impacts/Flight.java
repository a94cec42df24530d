package dev.carom.internal.impacts;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.space.Box;
import dev.carom.internal.util.SplitMix64;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Flies the balls in a box through one step, impact by impact, as if they were alone in the world. It writes nothing
 * to the world. Each thread has one.
 *
 * <p>A step is usually one <em>window</em>: the broadphase is built once. When balls travel far in a step it is built
 * again from time to time. Impacts are timed from the balls' courses alone, so windows do not show in the result.
 */
public final class Flight {
    /** A window ends early when its searches have looked at each ball this often: by then a rebuild is cheaper. */
    private static final int WORK_PER_BALL = 32;

    private static final int LEAST_WORK = 1024;

    /** How far the fastest ball may go in the first window, in spacings between balls. */
    private static final double FIRST_TRAVEL = 0.5;

    /** The cost, in impacts, of building a ball into the broadphase or of looking at it in a search. */
    private static final double COST_OF_A_LOOK = 0.0625;

    private final Stage stage;
    private final Gathering gathering;
    private final Courses courses;
    private final TilePaths paths;
    private final Neighbours neighbours;
    private final ImpactQueue queue = new ImpactQueue();
    private final Effort effort = new Effort();
    private final Predictor predictor;
    private final Lookout lookout;
    private final Resolver resolver;
    private final Survey survey;
    private final Box range = new Box();
    private double dt;
    private long clock;

    public final Tally tally = new Tally();

    public Flight(Stage stage, Broadphase.Index index) {
        this.stage = stage;
        gathering = new Gathering(stage.balls, stage.blocks, stage.space, stage.strays);
        courses = new Courses(stage, gathering);
        paths = new TilePaths(stage.balls, stage.space, gathering, courses);
        neighbours = new Neighbours(stage, paths, courses, index);
        predictor = new Predictor(stage, courses, queue, effort);
        lookout = new Lookout(stage, gathering, courses, paths, neighbours, predictor);
        resolver = new Resolver(stage, courses, predictor, lookout);
        survey = new Survey(stage, gathering, courses, neighbours);
    }

    public Broadphase.Index index() {
        return neighbours.index;
    }

    public void use(Broadphase.Index index) {
        neighbours.index = index;
    }

    /**
     * Flies the balls that start in a box.
     *
     * @param burst this tile's share of {@link Effort#BURST}
     * @throws Effort.Exhausted if the step needs absurdly many impacts
     */
    public void fly(Box box, double duration, long burst, Outcome outcome) {
        begin(box, duration, burst, outcome);
        if (gathering.count == 0) return;
        flyWindows(outcome);
        report(outcome);
        tally.impactNanos += lap();
        tally.pairsTested = predictor.pairsTested;
        tally.pairsFound = predictor.pairsFound;
    }

    /** The first phase of {@link #fly}. The phases are public so that each can be benchmarked alone. */
    public void begin(Box box, double duration, long burst, Outcome outcome) {
        dt = duration;
        clock = System.nanoTime();
        gather(box);
        outcome.reset();
        outcome.ballsGathered = gathering.count;
        outcome.ballsRead = gathering.read;
        effort.reset(burst, gathering.count, dt);
        courses.findCalm();
        lookout.reset();
    }

    private void gather(Box box) {
        gathering.gather(box);
        courses.reset();
        paths.surveyStart();
    }

    private void flyWindows(Outcome outcome) {
        long workLimit = (long) WORK_PER_BALL * gathering.count + LEAST_WORK;
        double length = paths.count() > 1 ? firstWindow() : dt;
        double from = 0;
        while (true) {
            length = Math.max(length, Box.ROUNDING * dt);
            // A short last window would cost a whole rebuild.
            double to = from + 1.5 * length < dt ? from + length : dt;
            build(to);
            search(from, to);
            boolean finished = resolve(workLimit, outcome);
            if (finished && to == dt) return;
            tally.impactNanos += lap();
            if (!finished) length = Math.max(predictor.now - from, (to - from) / 4);
            else if (lookout.work < workLimit / 4) length *= 2;
            from = finished ? to : predictor.now;
            lookout.recallIfFull();
            courses.anchorAll(from);
            paths.survey(from);
            spend(COST_OF_A_LOOK * (gathering.count + lookout.work));
        }
    }

    private double firstWindow() {
        double travel = FIRST_TRAVEL * paths.spacing();
        return Math.min(travel / paths.maxSpeed, Math.sqrt(travel / stage.rest.gravity()));
    }

    /** Builds the broadphase for a window. */
    public void build(double to) {
        neighbours.build(to, 0);
        tally.buildNanos += lap();
    }

    /** Queues the impacts that would happen in a window if no ball changed course. */
    public void search(double from, double to) {
        queue.reset(from, to, gathering.count);
        predictor.begin(from, to);
        if (courses.areNearlyAllCalm()) {
            neighbours.pairsOf(courses.restless, predictor);
        } else if (stage.encounter != Encounter.PASS) {
            neighbours.pairs(predictor);
        }
        predictor.flush();
        IntArrayList byWalls = neighbours.byWalls(from, to);
        for (int i = 0; i < byWalls.size(); i++) predictor.predictWall(courses.of(byWalls.getInt(i)));
        if (paths.count() > 0) lookout.begin(paths.travel, paths.spacing());
        else lookout.begin(0, 0);
        tally.searchNanos += lap();
    }

    /** Carries out impacts in order, and says whether the window's end was reached before the limit of work. */
    public boolean resolve(long workLimit, Outcome outcome) {
        for (Impact impact = queue.poll(); impact != null; impact = queue.poll()) {
            if (!resolver.resolve(impact, outcome)) continue;
            spend(1);
            if (lookout.work > workLimit) return false;
        }
        return true;
    }

    private void spend(double impacts) {
        if (!effort.spend(impacts, predictor.now)) throw Trouble.tooManyImpacts(courses, stage, predictor.now);
    }

    private void report(Outcome outcome) {
        outcome.expect(courses.markedCount());
        for (int i = 0; i < courses.count(); i++) {
            Course course = courses.get(i);
            if (courses.wasStruck(course.entry) == 0) continue;
            boolean owned = outcome.owned.owns(course.startX, course.startY);
            if (owned && course.impacts > 0)
                outcome.keep(gathering.slots[course.entry], course, !stage.balls.arePlain());
            course.moveTo(dt);
            double reach =
                    (course.radius + course.excursion + (course.flies() ? 0 : stage.space.fall(dt))) * (1 + 0x1p-20);
            range.setAround(course.startX, course.startY, Course.farther(reach, stage.strays.ordinaryReach()));
            if (owned && outcome.core.holds(range)) continue;
            Outcome.Witness witness = (owned ? outcome.ownWitnesses : outcome.foreignWitnesses).add();
            witness.set(range);
            witness.history = SplitMix64.scramble(course.history + 1);
        }
    }

    private long lap() {
        long last = clock;
        clock = System.nanoTime();
        return clock - last;
    }

    /** Proposes what is close to the owned balls of a box. */
    public void propose(Box box, Box owned, Closeness closeness, Proposals out) {
        gather(box);
        if (gathering.count == 0) return;
        double gap = closeness.gap(gathering.summary.maxRadius);
        neighbours.build(0, gap);
        survey.propose(owned, gap, closeness.dt, out);
    }

    /** Draws the broadphase of the balls in a box. */
    public void outline(Box box, Broadphase.Outline out) {
        gather(box);
        neighbours.build(0, 0);
        neighbours.outline(box, out);
    }
}
