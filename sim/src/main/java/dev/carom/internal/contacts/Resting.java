package dev.carom.internal.contacts;

import dev.carom.internal.impacts.Encounter;
import dev.carom.internal.impacts.Stage;
import dev.carom.internal.measure.ExactSum;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Rest;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.Column;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.tiles.TiledFlight;
import java.util.Arrays;
import java.util.List;

/**
 * Finds what is in lasting contact, and gives each resting ball and each free shape a straight path for the step.
 * While nothing rests, it does not even look.
 */
public final class Resting {
    private static final int LEAST_SUBSTEPS = 4;
    private static final int MOST_SUBSTEPS = 512;

    /** How far a ball may sink under its own weight, in radii. It sets the stiffness, and so the substeps. */
    private static final double SAG = 0.0002;

    /** In a calm crowd, gaps up to this many radii are watched. */
    private static final double CALM_MARGIN = 2 * Rest.TOUCHING;

    /** What carries over from step to step, beside the balls' columns. */
    public static final class Saved {
        private final Memory memory;
        private final boolean watching;
        private final int firstPlacedId;

        private Saved(Resting resting) {
            memory = new Memory().copyFrom(resting.judge.memory);
            watching = resting.watching;
            firstPlacedId = resting.judge.firstPlacedId;
        }
    }

    private final Stage stage;
    private final Balls balls;
    private final Blocks blocks;
    private final Shapes shapes;
    private final Rest rest;
    private final TiledFlight tiles;
    private final Judge judge;
    private final Finds[] finds;
    private final Movers movers;
    private final ContactGraph graph;
    private final Islands islands;
    private final Softness softness = new Softness();
    private final PairContacts pairs;
    private final SurfaceContacts surfaces;
    private final ShapeContacts shapeContacts;
    private final Solver solver;
    private final Solver.Pass load = this::load;
    private final Solver.Pass prepare = this::prepare;
    private final Solver.Pass store = this::store;
    private final Column.Doubles forces;
    private boolean forcesAreStale;
    private Memory next = new Memory();
    private boolean watching;
    private boolean solving;
    private boolean anyBorn;
    private int pairsFound;

    public Resting(Stage stage, TiledFlight tiles, Workers workers) {
        this.stage = stage;
        Space space = stage.space;
        balls = stage.balls;
        blocks = stage.blocks;
        shapes = stage.shapes;
        rest = stage.rest;
        this.tiles = tiles;
        judge = new Judge(balls, rest);
        forces = balls.doubles(false, 0);
        finds = new Finds[workers.count()];
        Arrays.setAll(finds, worker -> new Finds(judge, space));
        movers = new Movers(balls, space);
        graph = new ContactGraph(balls, movers, finds, workers);
        islands = new Islands(balls, movers, graph);
        pairs = new PairContacts(balls, space, movers, softness);
        surfaces = new SurfaceContacts(balls);
        shapeContacts = new ShapeContacts(shapes, space, judge, movers);
        solver = new Solver(workers, movers, graph, pairs, surfaces.solved, softness);
    }

    /** Says that a ball may have been put in contact with something. */
    public void watch() {
        watching = true;
    }

    /** Says that any ball may have been put inside something. */
    public void watchForOverlaps() {
        watching = true;
        judge.firstPlacedId = 0;
    }

    /** Looks for lasting contacts, and says whether any ball's footing or path may change. It changes none itself. */
    public boolean look() {
        boolean solvedLastStep = solving;
        solving = !shapes.free.isEmpty() || balls.fixed.isAwake();
        if (!watching && !solving) return false;
        // Most looks after an edit find nothing, and a narrow one tells that more cheaply.
        if (solving || solvedLastStep || search(0)) solving |= search(blocks.whole().maxSpeed * rest.dt);
        if (solving) balls.wakeFooting();
        return balls.footing.isAwake();
    }

    /** Says whether it found a lasting contact. */
    private boolean search(double travel) {
        judge.pairsRest = stage.encounter == Encounter.BOUNCE;
        judge.closeness.share = CALM_MARGIN;
        judge.closeness.travel = travel;
        judge.closeness.dt = rest.dt;
        for (Finds some : finds) some.reset(pairsFound);
        if (balls.count() > 0) tiles.propose(judge.closeness, finds);
        pairsFound = 0;
        boolean anyLasting = false;
        for (Finds some : finds) {
            anyLasting |= some.anyLasting;
            pairsFound += some.used / Finds.FIELDS;
        }
        return anyLasting;
    }

    /** Sets every ball's footing from the last look. */
    public void settle() {
        if (solving) graph.settle(judge.memory, shapes.moving.size());
        else if (watching && balls.footing.isAwake()) Arrays.fill(balls.footing.values, 0, balls.count(), 0);
    }

    public void solve() {
        if (!solving) return;
        double violence = 0;
        for (Finds some : finds) violence = Math.max(violence, some.violence * rest.dt);
        graph.link(CALM_MARGIN + violence);
        graph.colour();
        if (balls.attractionX.isAwake()) islands.kick(finds, rest.dt / 2);
        for (int i = 0; i < shapes.moving.size(); i++) movers.loadShape(shapes.moving.get(i), rest.dt);
        solver.share(load, movers.firstBall, movers.count);
        shapeContacts.find();
        surfaces.collect(finds, graph, movers, shapeContacts.contacts);
        if (surfaces.anyRough || balls.friction.isAwake() || balls.rollingResistance.isAwake()) balls.wakeSpin();
        rest.substeps = chooseSubsteps();
        pairs.makeRoom(graph.links);
        solver.share(prepare, movers.firstBall, movers.count);
        List<SurfaceContact> onSurfaces = surfaces.solved;
        for (int i = 0; i < onSurfaces.size(); i++) onSurfaces.get(i).prepare(judge.memory, movers, softness);
        ease();
        solver.solve(rest.substeps, shapeContacts.contacts.size());
        next.reset(graph.links, onSurfaces.size());
        solver.share(store, movers.firstBall, movers.count);
        for (int i = 0; i < onSurfaces.size(); i++) onSurfaces.get(i).remember(judge.memory, next, movers, softness);
        for (int i = 0; i < onSurfaces.size() && stage.loads.wanted; i++)
            onSurfaces.get(i).report(stage.loads.blows);
        for (int i = 0; i < shapes.free.size(); i++) movers.storeShape(shapes.free.get(i).glide, rest.dt);
        blocks.invalidate();
    }

    private int chooseSubsteps() {
        double weight = (rest.gravity() + movers.strongestPull()) / graph.smallestRadius;
        for (int i = 0; i < shapes.free.size(); i++) {
            Body body = shapes.free.get(i);
            weight = Math.max(weight, rest.gravity() / body.extent);
        }
        double needed = Math.ceil(rest.usualDt * Math.sqrt(weight / SAG) / Softness.TURN_PER_SUBSTEP);
        return softness.set(rest.dt, rest.usualDt, (int) Math.max(LEAST_SUBSTEPS, Math.min(MOST_SUBSTEPS, needed)));
    }

    private void load(int from, int to) {
        for (int mover = from; mover < to; mover++) movers.loadBall(mover);
    }

    private void prepare(int from, int to) {
        for (int mover = from; mover < to; mover++) {
            for (int link = graph.linkStarts[mover]; link < graph.linkEnds[mover]; link++) {
                pairs.prepare(
                        graph.contactOf[link],
                        mover,
                        graph.secondMover(link),
                        judge.memory,
                        graph.record(link),
                        graph.isBorn(link));
            }
        }
    }

    private void ease() {
        movers.nudgeShare = rest.dt / rest.usualDt;
        anyBorn = surfaces.anyBorn || !graph.bornLinks.isEmpty();
        for (int pass = 0; pass < Easing.PASSES && anyBorn; pass++) {
            for (int i = 0; i < graph.bornLinks.size(); i++) pairs.ease(graph.contactOf[graph.bornLinks.getInt(i)]);
            for (int i = 0; i < surfaces.solved.size(); i++)
                surfaces.solved.get(i).ease(movers);
        }
    }

    private void store(int from, int to) {
        for (int mover = from; mover < to; mover++) {
            movers.storeBall(mover, rest.dt);
            int id = balls.id.values[movers.slots[mover]];
            for (int link = graph.linkStarts[mover]; link < graph.linkEnds[mover]; link++) {
                next.keys[link] = Memory.key(id, graph.secondId(link));
                pairs.remember(graph.contactOf[link], judge.memory, graph.record(link), next, link, anyBorn);
            }
        }
    }

    /** Ends a step that went through, before any ball changes its slot. */
    public void commit(boolean anyCameToRest) {
        if (solving) {
            judge.firstRecord.wake();
            for (int mover = movers.firstBall; mover < movers.count; mover++) {
                judge.firstRecord.values[movers.slots[mover]] = graph.linkStarts[mover];
            }
            Memory spare = judge.memory;
            judge.memory = next;
            next = spare;
        } else if (watching) {
            judge.memory.reset(0, 0);
        }
        forcesAreStale = true;
        watching = solving || anyCameToRest;
        judge.firstPlacedId = balls.nextId();
    }

    /** The sum of the normal forces on a ball from its lasting contacts in the last step. */
    public double contactForce(int slot) {
        if (forcesAreStale) {
            forcesAreStale = false;
            judge.memory.sumForces(balls, forces);
        }
        return forces.get(slot);
    }

    /** What the lasting contacts bore in the last step, in any order. */
    public Loads loads() {
        return judge.memory.loads(watching, judge.firstPlacedId);
    }

    /** Takes them up in a new world, which has its balls. The pairs come in ascending order of their keys. */
    public void resume(Loads loads) {
        judge.memory.become(loads);
        for (int record = loads.pairs - 1; record >= 0; record--) {
            int slot = balls.slotOf((int) (loads.keys[record] >>> 32));
            if (slot != Balls.ABSENT) judge.firstRecord.set(slot, record);
        }
        watching = loads.watching;
        judge.firstPlacedId = loads.firstPlacedId;
        forcesAreStale = true;
    }

    /** The sum, over the last step's lasting contacts of ball on ball, of force times distance between centres. */
    public double virial() {
        ExactSum sum = new ExactSum();
        Memory memory = judge.memory;
        for (int record = 0; record < memory.pairs; record++) {
            int first = balls.slotOf((int) (memory.keys[record] >> 32));
            int second = balls.slotOf((int) memory.keys[record]);
            if (first == Balls.ABSENT || second == Balls.ABSENT) continue;
            sum.add(memory.read(record, Memory.NORMAL) * (balls.radius.values[first] + balls.radius.values[second]));
        }
        return sum.value();
    }

    public Saved save() {
        return new Saved(this);
    }

    public void restore(Saved saved) {
        judge.memory.copyFrom(saved.memory);
        forcesAreStale = true;
        watching = saved.watching;
        judge.firstPlacedId = saved.firstPlacedId;
    }
}
