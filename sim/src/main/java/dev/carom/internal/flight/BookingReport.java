package dev.carom.internal.flight;

import dev.carom.internal.space.Box;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.tiles.TileBalls;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Writes the bookings that stand at a step's end into a tile's result, as the queue would have. */
final class BookingReport {
    private final StepContext step;
    private final Legs legs;
    private final BorderBalls borderBalls;
    private final Impact impact = new Impact();
    private final BallPath probe = new BallPath();

    /** A ball that starts in here is no border ball. */
    private final Box unlisted = new Box();

    /** Nor is either ball of an impact in here. */
    private final Box inner = new Box();

    /** Nor is a ball that starts outside this. */
    private final Box listed = new Box();

    private final Box start = new Box();
    private final IntArrayList nearSeams = new IntArrayList(256);

    BookingReport(StepContext step, Legs legs, BorderBalls borderBalls) {
        this.step = step;
        this.legs = legs;
        this.borderBalls = borderBalls;
    }

    /**
     * Takes the listed bookings in order, each by the lower of the twins that it began, and spoils their list. No
     * part of their balls gets further than the extent from where its centre started.
     */
    void write(int[] begun, int count, double extent, TileResult result) {
        borderBalls.findInterior(extent, 0, result, unlisted);
        borderBalls.findInterior(extent, 2 * extent, result, inner);
        borderBalls.findExterior(extent, result, listed);
        for (int i = 0; i < count && step.waypoints.wanted; i++) {
            if (legs.isVoid(begun[i])) continue;
            pass(begun[i], result);
            pass(Legs.twin(begun[i]), result);
        }
        int interior = setSeamsAside(begun, count);
        for (int i = 0; i < interior; i++) {
            keep(begun[i], result);
            keep(Legs.twin(begun[i]), result);
        }
        for (int i = 0; i < interior; i++) count(begun[i], result);
        for (int i = 0; i < nearSeams.size(); i++) {
            int leg = nearSeams.getInt(i);
            reportNearSeam(leg, result);
            reportNearSeam(Legs.twin(leg), result);
            if (isOwned(leg, startsIn(result.owned, leg), startsIn(result.owned, Legs.twin(leg)))) count(leg, result);
        }
    }

    /** Leaves the list with the bookings that stand and are far from the seams, and returns how many. */
    private int setSeamsAside(int[] begun, int count) {
        nearSeams.clear();
        int left = 0;
        for (int i = 0; i < count; i++) {
            int leg = begun[i];
            if (legs.isVoid(leg)) continue;
            if (isInterior(leg)) begun[left++] = leg;
            else nearSeams.add(leg);
        }
        return left;
    }

    private void count(int leg, TileResult result) {
        result.collisions++;
        double virial = virial(leg);
        result.virial.add(virial);
        if (step.wantsVirialTensor) addToTensor(leg, virial, result);
    }

    /** In a step of several windows, counts the bookings that began some legs, which are listed twin by twin. */
    void countAll(int[] booked, int many, TileResult result) {
        FirstLegs firsts = legs.firsts;
        for (int i = 0; i < many; i += 2) {
            int a = legs.entry[booked[i]];
            int b = legs.entry[booked[i + 1]];
            boolean first = result.owned.owns(firsts.startX[a], firsts.startY[a]);
            boolean second = result.owned.owns(firsts.startX[b], firsts.startY[b]);
            if (isOwned(booked[i], first, second)) count(booked[i], result);
        }
    }

    /** Ends such a step, for the struck balls that have no paths. */
    void writeFirstLegs(TileBalls tileBalls, BallPaths paths, double extent, TileResult result) {
        FirstLegs firsts = legs.firsts;
        borderBalls.findInterior(extent, 0, result, unlisted);
        borderBalls.findExterior(extent, result, listed);
        for (int entry = 0; entry < tileBalls.ordinary; entry++) {
            if (!firsts.wasStruck(entry) || paths.isMade(entry)) continue;
            double x = firsts.startX[entry];
            double y = firsts.startY[entry];
            if (result.owned.owns(x, y)) {
                firsts.loadMotion(entry, probe);
                result.keep(tileBalls.slots[entry], probe, false);
            }
            if (!mayBeListed(x, y)) continue;
            firsts.load(entry, probe);
            probe.radius = step.balls.radius.values[tileBalls.slots[entry]];
            borderBalls.add(probe, result);
        }
    }

    private boolean mayBeListed(double x, double y) {
        return !unlisted.owns(x, y) && step.space.meet(listed, start.setAround(x, y, 0));
    }

    /** It is rounded as the ball of lower id has it. */
    private double virial(int leg) {
        int twin = Legs.twin(leg);
        return legs.virial[legs.virial[leg] == legs.virial[twin] || legs.id(leg) < legs.id(twin) ? leg : twin];
    }

    private void addToTensor(int leg, double virial, TileResult result) {
        double apartX = step.space.x.shortest(legs.x[Legs.twin(leg)] - legs.x[leg]);
        double apartY = step.space.y.shortest(legs.y[Legs.twin(leg)] - legs.y[leg]);
        result.virialTensor.addPair(apartX, apartY, virial, 0);
    }

    private void pass(int leg, TileResult result) {
        legs.copy(leg, probe);
        probe.id = legs.id(leg);
        probe.startX = legs.firstX[leg];
        probe.startY = legs.firstY[leg];
        result.pass(probe);
    }

    /** Whether an impact is so far from the seams that both of its balls are. */
    private boolean isInterior(int leg) {
        double time = legs.start[leg];
        return inner.owns(legs.x[leg] - step.space.x.drift * time, legs.y[leg] - step.space.y.drift * time);
    }

    /** An impact belongs to the tile of its ball of lower id. Ids are seldom in the cache, and seldom matter. */
    private boolean isOwned(int leg, boolean first, boolean second) {
        if (first == second) return first;
        return legs.id(leg) < legs.id(Legs.twin(leg)) ? first : second;
    }

    private boolean startsIn(Box box, int leg) {
        return box.owns(legs.firstX[leg], legs.firstY[leg]);
    }

    /** What is kept later takes the place of the same ball's earlier leg. Near a seam, only last legs are kept. */
    private void keep(int leg, TileResult result) {
        result.keep(legs.slot[leg], legs.xAt(leg, 0), legs.yAt(leg, 0), legs.vx[leg], legs.vy[leg]);
    }

    private void reportNearSeam(int leg, TileResult result) {
        if (!legs.isLast(leg)) return;
        if (startsIn(result.owned, leg)) keep(leg, result);
        if (!mayBeListed(legs.firstX[leg], legs.firstY[leg])) return;
        trace(leg);
        borderBalls.add(probe, result);
    }

    /** Takes the probe through a ball's impacts up to a leg, so that it has the history that the queue would give. */
    private void trace(int leg) {
        if (Legs.isFirst(legs.previous[leg])) {
            probe.begin(legs.slot[leg], legs.firstX[leg], legs.firstY[leg]);
        } else {
            trace(legs.previous[leg]);
        }
        impact.time = legs.start[leg];
        impact.generation = 1;
        legs.copy(leg, probe).moveTo(step.space, impact.time);
        probe.finishImpact(impact);
    }
}
