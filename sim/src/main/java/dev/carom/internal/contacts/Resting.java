package dev.carom.internal.contacts;

import dev.carom.internal.impacts.Stage;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Rest;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.tiles.TiledFlight;
import java.util.Arrays;
import java.util.List;

/**
 * Finds what is in lasting contact, and gives each resting ball and each free shape a straight path for the step.
 * While nothing rests, it does not even look.
 */
public final class Resting {
    /** In a calm crowd, gaps up to this many radii are watched. */
    static final double CALM_MARGIN = 2 * Rest.TOUCHING;

    private static final int LEAST_SUBSTEPS = 4;
    private static final int MOST_SUBSTEPS = 512;

    /** How far a ball may sink under its own weight, in radii. It sets the stiffness, and so the substeps. */
    private static final double SAG = 0.0002;

    public final Past past;

    private final Stage stage;
    private final Balls balls;
    private final Shapes shapes;
    private final Rest rest;
    private final Judge judge;
    private final Movers movers;
    private final Holds holds;
    private final Rota rota;
    private final Look look;
    private final Islands islands;
    private final Softness softness = new Softness();
    private final PairLoader loader;
    private final SurfaceContacts surfaces;
    private final ShapeContacts shapeContacts;
    private final Solver solver;
    private final Solver.Pass load = this::load;
    private final Solver.Pass store = this::store;
    private final Rota.Pass prepare;
    private final Rota.Pass ease;
    private final Rota.Pass finishEasing;
    private final Rota.Pass remember;
    private boolean watching;
    private boolean solving;

    public Resting(Stage stage, TiledFlight tiles, Workers workers) {
        this.stage = stage;
        balls = stage.balls;
        shapes = stage.shapes;
        rest = stage.rest;
        judge = new Judge(balls, rest);
        past = judge.past;
        movers = new Movers(balls, stage.space);
        holds = new Holds(balls, movers);
        rota = new Rota(balls, workers);
        look = new Look(stage, tiles, workers, judge, holds, rota);
        islands = new Islands(balls, movers, look, holds);
        PairContacts pairs = new PairContacts(movers, softness, Rota.mostParts(workers));
        loader = new PairLoader(judge, look, holds, movers, softness, pairs);
        surfaces = new SurfaceContacts(balls);
        shapeContacts = new ShapeContacts(shapes, stage.space, judge, movers);
        solver = new Solver(workers, movers, rota, pairs, loader.turning, surfaces.solved, softness);
        prepare = loader::prepare;
        ease = (part, from, to) -> loader.born.ease(part, from);
        finishEasing = (part, from, to) -> loader.born.finish(part, from);
        remember = loader::remember;
    }

    /** Says that a ball may have been put in contact with something. */
    public void watch() {
        watching = true;
        look.near.forget();
    }

    /** Says that any ball may have been put inside something. */
    public void watchForOverlaps() {
        watch();
        judge.firstPlacedId = 0;
    }

    /** Looks for lasting contacts, and says whether any ball's footing or path may change. It changes none itself. */
    public boolean look() {
        solving = !shapes.free.isEmpty() || balls.fixed.isAwake();
        if (!watching && !solving) return false;
        // Most looks after an edit find nothing, and a glance tells that more cheaply.
        if (solving || !past.isEmpty() || look.glance()) solving |= look.examine();
        if (solving) balls.wakeFooting();
        return balls.footing.isAwake();
    }

    /** Sets every ball's footing from the last look. */
    public void settle() {
        if (solving) look.settle();
        else if (watching && balls.footing.isAwake()) Arrays.fill(balls.footing.values, 0, balls.count(), 0);
    }

    /** Leaves the blocks up to date. */
    public void solve() {
        stage.knowsRestless = false;
        if (!solving) return;
        if (balls.attractionX.isAwake()) islands.kick(rest.dt / 2);
        prepare();
        solver.solve(rest.substeps, shapeContacts.contacts.size(), balls.rollingResistance.isAwake());
        solver.share(store, movers.firstBall, movers.count);
        List<SurfaceContact> onSurfaces = surfaces.solved;
        past.spareSurfaces.reset(onSurfaces.size());
        for (int i = 0; i < onSurfaces.size(); i++) {
            onSurfaces.get(i).remember(past.surfaces, past.spareSurfaces, movers, softness);
            if (stage.impulses.wanted) onSurfaces.get(i).report(stage.impulses.pending);
        }
        for (int i = 0; i < shapes.free.size(); i++) movers.storeShape(shapes.free.get(i).glide, rest.dt);
        stage.blocks.invalidate();
        stage.blocks.refresh();
        stage.knowsRestless = look.near.findRestless();
    }

    private void prepare() {
        for (int i = 0; i < shapes.moving.size(); i++) movers.loadShape(shapes.moving.get(i), rest.dt);
        solver.share(load, movers.firstBall, movers.count);
        shapeContacts.find();
        surfaces.collect(look.surfaces, holds, movers, shapeContacts.contacts);
        if (surfaces.anyRough || balls.friction.isAwake() || balls.rollingResistance.isAwake()) balls.wakeSpin();
        rest.substeps = chooseSubsteps();
        loader.makeRoom();
        rota.run(prepare);
        List<SurfaceContact> onSurfaces = surfaces.solved;
        for (int i = 0; i < onSurfaces.size(); i++) onSurfaces.get(i).prepare(past.surfaces, movers, softness);
        if (!look.summary.anyBorn) return;
        movers.nudgeShare = rest.dt / rest.usualDt;
        for (int pass = 0; pass < Easing.PASSES; pass++) {
            rota.run(ease);
            for (int i = 0; i < onSurfaces.size(); i++) onSurfaces.get(i).ease(movers);
        }
        rota.run(finishEasing);
    }

    private int chooseSubsteps() {
        double weight = (rest.gravity() + movers.strongestPull()) / holds.smallestRadius;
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

    private void store(int from, int to) {
        for (int mover = from; mover < to; mover++) movers.storeBall(mover, rest.dt);
    }

    /** Ends a step that went through, before any ball changes its slot. */
    public void commit(boolean anyCameToRest) {
        if (solving) {
            rota.run(remember);
            past.commit();
        } else if (watching) {
            past.clear();
            look.near.forget();
        }
        watching = solving || anyCameToRest;
        judge.firstPlacedId = balls.nextId();
    }

    /** All that carries over from step to step, beside the balls' columns. The contacts are in any order. */
    public Loads loads() {
        return past.loads(watching, judge.firstPlacedId);
    }

    /** Takes that up again, in a world that has its balls. */
    public void resume(Loads loads) {
        past.become(loads);
        look.near.forget();
        watching = loads.watching;
        judge.firstPlacedId = loads.firstPlacedId;
    }
}
