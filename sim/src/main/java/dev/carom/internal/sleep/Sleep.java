package dev.carom.internal.sleep;

import dev.carom.CollisionMode;
import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.contacts.FrozenTable;
import dev.carom.internal.links.LinkKicks;
import dev.carom.internal.solver.ContactSolver;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.Stored;
import dev.carom.internal.util.ValueRange;

/**
 * Lets a step cost what moves in it. A ball that has stayed in its place for a while falls asleep: it is not moved, its
 * neighbours lean on it as on a fixed ball, and its contacts with other sleepers keep their loads.
 */
public final class Sleep implements Stored {
    /** Checks are as far apart as a fall through half of the largest radius takes, and at least so many usual steps. */
    private static final double LEAST_STEPS = 16;

    /** Every so many checks, all that sleeps is weighed. */
    private static final int CHECKS_PER_AUDIT = 16;

    public final Waker waker;
    public final ShapeSleep shapes;
    private final LinkSleep links;

    /** Whether the last step had nothing to do. */
    public boolean idle;

    private final StepContext step;
    private final Balls balls;
    private final ContactManager contacts;
    private final ContactSolver solver;
    private final StillBalls still;
    private final Islands islands;

    private boolean allowed = true;

    /** How long contacts have been solved since the last check, and how many checks ago the last audit was. */
    private double sinceCheck;

    private int sinceAudit;

    /** Whether all were woken to balance their forces, and have not yet done so. */
    private boolean settledAgain;

    public Sleep(StepContext step, ContactManager contacts, ContactSolver solver, LinkKicks linkKicks) {
        this.step = step;
        this.contacts = contacts;
        this.solver = solver;
        balls = step.balls;
        waker = new Waker(step, contacts.cache);
        links = new LinkSleep(balls, linkKicks, waker);
        shapes = new ShapeSleep(step, contacts, solver.surfaceConstraints(), waker);
        still = new StillBalls(step, contacts, solver, shapes, links);
        islands = new Islands(step, contacts, waker, links);
        balls.beforeRemoval = waker::wakeForEdit;
    }

    public boolean isAllowed() {
        return allowed;
    }

    public void allow(boolean wanted) {
        if (!wanted) waker.wakeAll();
        allowed = wanted;
    }

    /** Whether anything here differs from a new world's. */
    public boolean hasState() {
        return !allowed || sinceCheck > 0 || sinceAudit > 0 || settledAgain || solver.sleepersSubsteps > 0;
    }

    /** Wakes what this step is sure to disturb, and says whether the step has anything to do. */
    public boolean begin() {
        links.update();
        if (balls.sleepers.count() > 0) waker.wakeForsaken(StillBalls.MOVING / interval());
        shapes.begin();
        idle = waker.anySleep() && !step.shapes.anyMove() && still.areAllBallsStatic();
        if (idle) contacts.cache.clear();
        return !idle;
    }

    /** Before a solve, wakes what is linked to something that is awake, or within the reach of such a shape. */
    public void spread() {
        do {
            links.update();
        } while (shapes.spread());
    }

    private double interval() {
        double fall = Math.sqrt(step.blocks.whole().maxRadius / step.thresholds.gravity());
        return Math.max(fall, LEAST_STEPS * step.thresholds.usualDt);
    }

    /** Tells the walls and shapes what the sleepers have given them in this step. */
    public void report() {
        ContactCache cache = contacts.cache;
        FrozenTable table = cache.frozenSurfaces.table;
        for (int record = 0; step.impulses.wanted && record < table.end(); record++) {
            if (!table.isUsed(record)) continue;
            double x = table.read(record, FrozenTable.FORCE_X) * step.thresholds.dt;
            double y = table.read(record, FrozenTable.FORCE_Y) * step.thresholds.dt;
            step.impulses.pending.add((int) table.read(record, FrozenTable.GIVER), -x, -y);
            step.impulses.pending.add((int) table.read(record, FrozenTable.TAKER), x, y);
        }
    }

    /** After the balls have moved, and before any changes its slot. Under attraction nothing keeps still for long. */
    public void end(boolean attracted) {
        if (!allowed || attracted || step.thresholds.gravity() == 0 || !contacts.needsSolving()) return;
        if (step.collisionMode() == CollisionMode.MERGE) return;
        sinceCheck += step.thresholds.dt;
        if (sinceCheck < interval()) return;
        boolean anySlept = balls.sleepers.count() > 0;
        shapes.putToSleep(sinceCheck);
        still.choose(sinceCheck);
        if (islands.speedUpTogether(still.fallen, sinceCheck)) still.fallen.clear();
        still.putToSleep();
        islands.weighNew(still.fallen, sinceCheck);
        sinceAudit++;
        // The first sleepers have only just been weighed.
        if (!anySlept && balls.sleepers.count() > 0) sinceAudit = 0;
        if (balls.sleepers.count() > 0 && (sinceAudit >= CHECKS_PER_AUDIT || still.areAllBallsStatic())) {
            boolean balanced = islands.weighAll();
            if (still.areAllBallsStatic()) {
                // Each fell asleep with the loads of its own time. Woken together, they fall asleep with the same.
                if (!balanced && !settledAgain) waker.wakeAll();
                settledAgain = !balanced;
            }
            sinceAudit = 0;
        }
        shapes.finish();
        if (still.finish()) solver.keepStiffness();
        sinceCheck = 0;
    }

    @Override
    public void visit(FieldVisitor fields) {
        allowed = fields.flag("allowed", allowed);
        sinceCheck = fields.number("since_check", sinceCheck, ValueRange.NOT_NEGATIVE);
        sinceAudit = fields.integer("since_audit", sinceAudit, ValueRange.NOT_NEGATIVE);
        settledAgain = fields.flag("settled_again", settledAgain);
        solver.sleepersSubsteps = fields.integer("substeps", solver.sleepersSubsteps, ValueRange.NOT_NEGATIVE);
    }
}
