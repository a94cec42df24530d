package dev.carom.internal.links;

import dev.carom.CollisionMode;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.step.ImpactRecord;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Links in a step. An island that rests on something is left to the contact solver. One that flies gets a kick before
 * the flight, which aims each of its nodes at where the links would take it, and one after, which gives it the velocity
 * there. So impacts are found as ever.
 */
public final class LinkKicks {
    /** Impacts on springs cut a step into no more than this. */
    private static final int MOST_PARTS = 1024;

    public final Links links;
    public final LinkIslands islands;
    public final IslandWorkers workers;

    private final StepContext step;
    private final Balls balls;
    private final List<LinkIsland> flying = new ArrayList<>();
    private final Consumer<LinkIsland> begin = this::begin;
    private final Consumer<LinkIsland> fly = this::fly;
    private final Consumer<LinkIsland> land = this::land;
    private final Consumer<LinkIsland> measureForces = this::measureForces;
    private final RigidImpacts impacts;
    private boolean merging;

    public LinkKicks(StepContext step) {
        this.step = step;
        balls = step.balls;
        links = new Links(step);
        islands = new LinkIslands(step, links);
        workers = new IslandWorkers(step.workers);
        impacts = new RigidImpacts(step, islands, this::projectAgain);
    }

    /** Brings the islands up to date, and the forces on their balls. */
    public void refresh() {
        if (!islands.refresh()) return;
        balls.linkX.clear(balls.count());
        balls.linkY.clear(balls.count());
        if (islands.all.isEmpty()) return;
        balls.linkX.allocate();
        balls.linkY.allocate();
        undo();
    }

    /** Readies islands for the solver. */
    public void begin(List<LinkIsland> held) {
        workers.forEach(held, begin);
    }

    private void begin(LinkIsland island) {
        island.begin(step, links);
    }

    public void kickBeforeFlight() {
        flying.clear();
        for (int i = 0; i < islands.all.size(); i++) {
            if (!islands.all.get(i).asleep && !islands.all.get(i).held) flying.add(islands.all.get(i));
        }
        if (flying.isEmpty()) return;
        step.undo.save();
        workers.forEach(flying, fly);
        for (int i = 0; i < flying.size(); i++) {
            for (Body body : flying.get(i).nodes.shapes) {
                if (body.isFree()) step.shapes.index(body);
            }
        }
        balls.versions.awakeVelocitiesChanged();
    }

    private void fly(LinkIsland island) {
        begin(island);
        island.energy.begin(island.isRigid());
        island.advance(step.thresholds.dt);
        island.energy.expect(step.thresholds.dt);
        for (int node = 1; node < island.nodes.count; node++) aim(island.nodes, node, step.thresholds.dt);
    }

    /** The flight adds gravity to the chord's velocity, half before the middle of the step and half after. */
    private void aim(Nodes nodes, int node, double dt) {
        int at = Nodes.FIELDS * node;
        for (int field = at; field < at + 2; field++) {
            nodes.velocity[field] -= 0.5 * nodes.acceleration[field] * dt;
            nodes.pending[field] -= 0.5 * nodes.acceleration[field] * dt;
        }
        Body body = nodes.bodies[node];
        if (body != null && body.isFree()) {
            body.sweep.launch(nodes.velocity[at], nodes.velocity[at + 1], nodes.velocity[at + 2]);
        } else if (body == null) {
            int slot = nodes.slots[node];
            double perTime = balls.mass.values[slot] / dt;
            balls.linkX.set(slot, perTime * (nodes.velocity[at] + nodes.pending[at] - balls.vx.values[slot]));
            balls.linkY.set(slot, perTime * (nodes.velocity[at + 1] + nodes.pending[at + 1] - balls.vy.values[slot]));
            balls.vx.values[slot] = nodes.velocity[at];
            balls.vy.values[slot] = nodes.velocity[at + 1];
        }
    }

    /** How long a step may be that has this impact, or else ends before it. */
    public double longestStep(ImpactRecord impact) {
        int other = LinkIslands.otherIn(impact);
        boolean bounces = bounces(impact.ball) || (other >= 0 && bounces(other));
        double brief = Math.max(
                Math.min(longestAfterImpact(impact.ball, bounces), longestAfterImpact(other, bounces)),
                step.thresholds.usualDt / MOST_PARTS);
        return step.thresholds.dt <= brief ? step.thresholds.dt : Math.max(brief, impact.time - 0.5 * brief);
    }

    private double longestAfterImpact(int who, boolean bounces) {
        LinkIsland island = islands.of(who);
        return island == null || island.asleep ? Double.POSITIVE_INFINITY : island.longestAfterImpact(bounces);
    }

    private boolean bounces(int who) {
        return who < 0 || balls.restitution.get(balls.slotOf(who)) > 0;
    }

    /** Gives the balls the forces that their links had in the last whole step. */
    public void undo() {
        for (int i = 0; i < islands.all.size(); i++) sumForces(islands.all.get(i));
    }

    /** Once all has moved, and before any ball goes or changes its slot. */
    public void kickAfterFlight() {
        if (islands.all.isEmpty()) return;
        merging = step.collisionMode() == CollisionMode.MERGE && step.impacts.count() > 0;
        if (merging) MergedNodes.sharePending(step, flying);
        for (int i = 0; i < step.impacts.count(); i++) {
            ImpactRecord impact = step.impacts.get(i);
            allowFor(impact, impact.ball, impact.impulse);
            allowFor(impact, LinkIslands.otherIn(impact), -impact.impulse);
        }
        workers.forEach(islands.all, land);
        balls.versions.awakeVelocitiesChanged();
        if (islands.anyRigid) projectAll();
        workers.forEach(islands.all, measureForces);
        for (int i = 0; i < islands.all.size(); i++) {
            for (LinkState link : islands.all.get(i).breakable) {
                if (!islands.all.get(i).asleep && link.force() > link.breakForce) links.remove(link);
            }
        }
        refresh();
    }

    private void land(LinkIsland island) {
        if (island.asleep) return;
        island.nodes.loadVelocities(balls, 0);
        island.energy.settle(links, !island.held, merging);
        store(island.nodes);
    }

    /** An impact acts on a ball's velocity of that moment, and not on that of its path. */
    private void allowFor(ImpactRecord impact, int who, double impulse) {
        LinkIsland island = islands.of(who);
        if (impact.lasting || who < 0 || island == null || island.asleep || island.held) return;
        int slot = balls.slotOf(who);
        if (balls.fixed.get(slot) != 0) return;
        double force = balls.linkX.get(slot) * impact.normalX + balls.linkY.get(slot) * impact.normalY;
        island.energy.allowed += force * step.drag.lag(impact.time) * impulse / balls.mass.values[slot];
    }

    private void projectAll() {
        impacts.noteSpeeds();
        double taken = 0;
        for (int i = 0; i < islands.all.size(); i++) {
            LinkIsland island = islands.all.get(i);
            if (island.asleep || !island.isRigid()) continue;
            taken += island.nodes.kineticEnergy(0, 0);
            island.projectAfterFlight(links);
            taken -= island.nodes.kineticEnergy(0, 0);
            store(island.nodes);
        }
        if (step.collisionMode() != CollisionMode.MERGE) impacts.restoreSpeeds(taken);
    }

    private void projectAgain(LinkIsland island) {
        if (island.asleep) return;
        island.nodes.loadVelocities(balls, 0);
        island.project();
        store(island.nodes);
    }

    private void store(Nodes nodes) {
        for (int node = 1; node < nodes.count; node++) {
            int at = Nodes.FIELDS * node;
            Body body = nodes.bodies[node];
            if (body == null) {
                balls.vx.values[nodes.slots[node]] = nodes.velocity[at];
                balls.vy.values[nodes.slots[node]] = nodes.velocity[at + 1];
            } else if (body.isFree()) {
                if (body.inverseMassX > 0) body.vx = nodes.velocity[at];
                if (body.inverseMassY > 0) body.vy = nodes.velocity[at + 1];
                if (body.inverseInertia > 0) body.spin = nodes.velocity[at + 2];
            }
        }
    }

    /** A short step that stops some motion shows a huge force, which will not last. So it counts by its share. */
    private void measureForces(LinkIsland island) {
        if (island.asleep) return;
        double perTime = 1 / step.thresholds.usualDt;
        double kept = (step.thresholds.usualDt - step.thresholds.dt) * perTime;
        island.ballSprings.measureForces(kept, perTime);
        for (int i = 0; i < island.joints.size(); i++) {
            Joint joint = island.joints.get(i);
            joint.link.setForce(
                    kept * joint.link.forceX() + joint.givenX * perTime,
                    kept * joint.link.forceY() + joint.givenY * perTime);
        }
        sumForces(island);
    }

    private void sumForces(LinkIsland island) {
        island.ballSprings.sumForces();
        for (int i = 0; i < island.joints.size(); i++) {
            Joint joint = island.joints.get(i);
            addForce(island.nodes.slots[joint.a / Nodes.FIELDS], -joint.link.forceX(), -joint.link.forceY());
            addForce(island.nodes.slots[joint.b / Nodes.FIELDS], joint.link.forceX(), joint.link.forceY());
        }
    }

    private void addForce(int slot, double x, double y) {
        if (slot == Balls.ABSENT) return;
        balls.linkX.set(slot, balls.linkX.get(slot) + x);
        balls.linkY.set(slot, balls.linkY.get(slot) + y);
    }
}
