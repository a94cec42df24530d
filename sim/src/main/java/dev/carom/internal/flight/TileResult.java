package dev.carom.internal.flight;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ImpactLog;
import dev.carom.internal.step.ImpactRecord;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.step.Waypoints;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.ExactSum;
import dev.carom.internal.util.Pool;
import dev.carom.internal.util.Scratch;
import dev.carom.internal.util.TensorSum;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** What a flight found for one tile. Nothing of it reaches the world until every tile's is accepted. */
public final class TileResult {
    /** The rest of a struck ball's state, in a world where it is not all plain. */
    private static final class Detail {
        int slot;
        int motionState;
        double pendingVx;
        double pendingVy;
        double spin;
        double turn;
    }

    /** The tile answers for the balls whose centres start here. */
    public final Box owned = new Box();

    /** Owned balls that stay in here are not listed as border balls. */
    public final Box core = new Box();

    /** Nor are foreign balls that stay out of here. */
    final Box rim = new Box();

    /** Blocks in which it answers for every ball. */
    final IntArrayList ownBlocks = new IntArrayList(256);

    final BorderList ownBorderBalls = new BorderList();
    final BorderList foreignBorderBalls = new BorderList();

    /** These count the impacts whose ball of lower id is owned. */
    public long collisions;

    public long wallCollisions;
    public final ExactSum virial = new ExactSum();
    public final TensorSum virialTensor = new TensorSum();

    public final ImpactLog impacts = new ImpactLog();
    public final ImpulseLog impulses = new ImpulseLog();

    /**
     * Whether a struck ball ended up held, or turning. Their columns must then be allocated before {@link #writeTo}.
     */
    public boolean anyHeld;

    public boolean anyTurning;

    /** Whether a struck ball came near sleepers that were not gathered. */
    boolean leftRegion;

    /** The fastest that an impact has sent an owned ball or shape along an axis, in a periodic world with shapes. */
    double topSpeed;

    /** How long a window suited the last flight's bookings. It is kept for the next. */
    double bestWindow = Double.POSITIVE_INFINITY;

    public int ballsGathered;
    public int ballsRead;

    /** Keeps some reads from being optimised away. */
    double prefetched;

    final Waypoints waypoints = new Waypoints();

    /** The last sweeps of the free shapes that it owns and that were struck. */
    final Pool<BodySweep> struckShapes = new Pool<>(BodySweep::new);

    private final StepContext step;
    private final Space space;
    private final Pool<Detail> details = new Pool<>(Detail::new);
    private int struck;
    private int[] slots = {};
    private double[] lastPaths = {};

    public TileResult(StepContext step) {
        this.step = step;
        space = step.space;
    }

    void reset() {
        waypoints.all.clear();
        struckShapes.clear();
        ownBorderBalls.clear();
        foreignBorderBalls.clear();
        collisions = 0;
        wallCollisions = 0;
        virial.clear();
        if (step.wantsVirialTensor) virialTensor.clear();
        impacts.clear();
        impulses.clear();
        details.clear();
        anyHeld = false;
        topSpeed = 0;
        leftRegion = false;
        anyTurning = false;
        struck = 0;
    }

    /** Makes room for this many struck balls. */
    void expect(int count) {
        slots = Scratch.fit(slots, count + 1);
        if (lastPaths.length < 4 * slots.length) lastPaths = new double[4 * slots.length];
    }

    /** Keeps a struck ball's last path, traced back to the start of the step. */
    void keep(int slot, BallPath path, boolean inDetail) {
        if (inDetail || !path.plain) keepDetail(slot, path);
        keep(slot, path.xAt(0), path.yAt(0), path.vx, path.vy);
    }

    /** The same for a plain ball. */
    void keep(int slot, double x, double y, double vx, double vy) {
        slots[struck] = slot;
        lastPaths[4 * struck + 3] = vy;
        lastPaths[4 * struck + 2] = vx;
        lastPaths[4 * struck + 1] = y;
        lastPaths[4 * struck] = x;
        struck++;
    }

    boolean owns(Body body) {
        return owned.owns(space.x.wrap(body.x), space.y.wrap(body.y));
    }

    boolean wantsPasses() {
        return step.waypoints.wanted || (space.isPeriodic() && !step.shapes.isEmpty());
    }

    /** Notes where a ball is at its last impact, and how fast it leaves. */
    void pass(BallPath ball) {
        if (!wantsPasses() || !owned.owns(ball.startX, ball.startY)) return;
        topSpeed = Math.max(topSpeed, Branchless.maxAbs(ball.vx, ball.vy));
        if (!step.waypoints.wanted) return;
        double x = ball.worldXAt(space, ball.time);
        double y = ball.worldYAt(space, ball.time);
        waypoints.add(ball.id, ball.time, x, y, x - ball.startX, y - ball.startY);
    }

    /** The same for a shape, if it is free. */
    void pass(BodySweep sweep) {
        Body body = sweep.body;
        if (!body.isFree() || !owns(body)) return;
        topSpeed = Math.max(topSpeed, Branchless.maxAbs(sweep.pathVx, sweep.pathVy));
        if (!step.waypoints.wanted) return;
        double x = sweep.xAt(sweep.since);
        double y = sweep.yAt(sweep.since);
        waypoints.add(~body.solverIndex, sweep.since, x, y, x - body.sweep.xAt(0), y - body.sweep.yAt(0));
    }

    /** Links are told even of an impact that makes a lasting contact, since that too turns a path. */
    boolean logs(boolean linked, boolean lasting) {
        return linked || (step.impacts.wanted && !lasting);
    }

    /** Starts the record of an impact that lies this way from a ball's centre. */
    ImpactRecord log(Impact impact, BallPath ball, double towardsX, double towardsY) {
        return log(
                impact,
                ball.id,
                ball.worldXAt(space, impact.time) + ball.radius * towardsX,
                ball.worldYAt(space, impact.time) + ball.radius * towardsY,
                -towardsX,
                -towardsY);
    }

    /** The same at a point, with the normal towards the one that struck. */
    ImpactRecord log(Impact impact, int who, double x, double y, double normalX, double normalY) {
        ImpactRecord record = impacts.add();
        record.lasting = false;
        record.time = impact.time;
        record.generation = impact.generation;
        record.ball = who;
        record.x = space.x.wrap(x);
        record.y = space.y.wrap(y);
        record.normalX = normalX;
        record.normalY = normalY;
        return record;
    }

    private void keepDetail(int slot, BallPath path) {
        Detail detail = details.add();
        detail.slot = slot;
        detail.motionState = path.motionState;
        detail.pendingVx = path.extras.pendingVx;
        detail.pendingVy = path.extras.pendingVy;
        detail.spin = path.extras.spin;
        detail.turn = path.extras.turn;
        anyHeld |= !path.flies();
        anyTurning |= detail.spin != 0 || detail.turn != 0;
    }

    void listSleepers(Balls balls, IntArrayList out) {
        for (int i = 0; i < struck; i++) {
            if (balls.sleepers.has(slots[i])) out.add(slots[i]);
        }
    }

    /** Does {@link #writeTo}, and then moves the tile's own blocks. */
    void writeAndMove(Balls balls, Blocks.Pass move) {
        Blocks blocks = step.blocks;
        for (int i = 0; i < ownBlocks.size(); i++)
            prefetched += balls.prefetchMotion(blocks.from(ownBlocks.getInt(i)), blocks.to(ownBlocks.getInt(i)));
        writeTo(balls);
        for (int i = 0; i < ownBlocks.size(); i++) {
            int block = ownBlocks.getInt(i);
            move.apply(blocks.from(block), blocks.to(block), blocks.get(block));
        }
    }

    /** Puts each struck ball where a whole step on that path will take it to its true end. */
    public void writeTo(Balls balls) {
        for (int i = 0; i < struck; i++) {
            int slot = slots[i];
            balls.x.values[slot] = lastPaths[4 * i];
            balls.y.values[slot] = lastPaths[4 * i + 1];
            balls.vx.values[slot] = lastPaths[4 * i + 2];
            balls.vy.values[slot] = lastPaths[4 * i + 3];
        }
        for (int i = 0; i < details.size(); i++) {
            Detail detail = details.get(i);
            balls.motionState.set(detail.slot, detail.motionState);
            balls.pendingVx.set(detail.slot, detail.pendingVx);
            balls.pendingVy.set(detail.slot, detail.pendingVy);
            balls.spin.set(detail.slot, detail.spin);
            balls.angle.set(detail.slot, balls.angle.get(detail.slot) + detail.turn);
        }
        for (int i = 0; i < struckShapes.size(); i++)
            struckShapes.get(i).body.sweep.set(struckShapes.get(i));
    }
}
