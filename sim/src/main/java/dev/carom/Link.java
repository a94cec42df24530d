package dev.carom;

import dev.carom.internal.links.LinkState;
import dev.carom.internal.links.Links;
import dev.carom.internal.space.Axis;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.world.WorldState;
import java.util.Locale;
import java.util.Optional;

/**
 * A handle on a rod, a rope, a spring or a pivot. It goes when it breaks, is removed, or loses an end. Its numbers can
 * then still be read as they last were, but to ask for its place or to change it throws {@link IllegalStateException}.
 */
public final class Link {
    /** What it holds. */
    public enum Kind {
        /** A distance. */
        ROD,
        /** A greatest distance. It does not bounce when it goes taut. */
        ROPE,
        /** Nothing: it pulls or pushes in proportion to its stretch. */
        SPRING,
        /** A point of a free shape, about which that turns. */
        PIVOT
    }

    final WorldState owner;
    final LinkState state;
    private final Links links;

    private Link(WorldState owner, LinkState state) {
        this.owner = owner;
        this.state = state;
        links = owner.engine.links.links;
    }

    static Link of(WorldState owner, LinkState state) {
        if (state.handle == null) state.handle = new Link(owner, state);
        return state.handle;
    }

    /** Starts to describe a rod. */
    public static LinkSpec rod(Anchor first, Anchor second) {
        return new LinkSpec(Kind.ROD, first, second, link -> {});
    }

    /** Starts to describe a rope. */
    public static LinkSpec rope(Anchor first, Anchor second) {
        return new LinkSpec(Kind.ROPE, first, second, link -> {});
    }

    /** Starts to describe a spring, by its force for each unit of stretch. */
    public static LinkSpec spring(Anchor first, Anchor second, double stiffness) {
        Checks.positive("stiffness", stiffness);
        return new LinkSpec(Kind.SPRING, first, second, link -> link.stiffness = stiffness);
    }

    /** Starts to describe a pivot, which pins a free shape at a point in the world. */
    public static LinkSpec pivot(Shape shape, double x, double y) {
        return new LinkSpec(Kind.PIVOT, new Vec2(x, y), shape.at(x, y), link -> {});
    }

    static void checkLength(WorldState state, double length) {
        if (length < Checks.SMALLEST)
            throw new IllegalArgumentException(
                    "the link's ends are at one point, so its length would be 0; move them apart, or give it a length");
        checkLength(state.engine.space.x, length);
        checkLength(state.engine.space.y, length);
    }

    private static void checkLength(Axis axis, double length) {
        if (!axis.isPeriodic() || 2 * length < axis.period()) return;
        throw new IllegalArgumentException("a link must be shorter than half of the period "
                + NumberText.exact(axis.period()) + ", but is " + NumberText.exact(length) + " long");
    }

    /** Ids count from 0 in order of creation, apart from those of balls and shapes. */
    public int id() {
        return state.id;
    }

    /** False once it has gone. */
    public boolean isAlive() {
        return links.isAlive(state);
    }

    /** If it was given one. */
    public Optional<String> name() {
        return Optional.ofNullable(state.name);
    }

    /** What it holds. */
    public Kind kind() {
        return state.kind;
    }

    /** Of a rod, a rope, or a spring at rest; 0 for a pivot. */
    public double length() {
        return state.length;
    }

    /** Of a spring; 0 for the others. */
    public double stiffness() {
        return state.stiffness;
    }

    /** See {@link LinkSpec#damping}. */
    public double damping() {
        return state.damping;
    }

    /** The size of its force, as a mean over the last step. */
    public double force() {
        return state.force();
    }

    /** How far a pivot's shape has turned against what it is pinned to since it was made, counterclockwise. */
    public double angle() {
        return state.angle();
    }

    /** See {@link LinkSpec#motor}. */
    public double motorSpin() {
        return state.motorSpin;
    }

    /** The most that its motor gives; 0 if it has none. */
    public double motorTorque() {
        return state.motorTorque;
    }

    /** Where its first end is now. */
    public double x1() {
        return alive().first.worldX(owner.engine.balls);
    }

    /** Where its first end is now. */
    public double y1() {
        return alive().first.worldY(owner.engine.balls);
    }

    /** Where its second end is now: across a periodic edge, the image that is nearest to the first. */
    public double x2() {
        return x1() + links.apartX(state);
    }

    /** See {@link #x2}. */
    public double y2() {
        return y1() + links.apartY(state);
    }

    /**
     * See {@link LinkSpec#length}. A rod or a rope pulls its ends there within a few steps, and gives them no speed.
     */
    public void setLength(double length) {
        LinkSpec.require(kind(), kind() != Kind.PIVOT, "length");
        checkLength(owner, Checks.positive("length", length));
        tuned(length).length = length;
    }

    /** Of a spring. */
    public void setStiffness(double stiffness) {
        LinkSpec.require(kind(), kind() == Kind.SPRING, "stiffness");
        tuned(length()).stiffness = Checks.positive("stiffness", stiffness);
    }

    /** See {@link LinkSpec#damping}. */
    public void setDamping(double damping) {
        LinkSpec.require(kind(), kind() == Kind.SPRING, "damping");
        tuned(length()).damping = Checks.notNegative("damping", damping);
    }

    /** See {@link LinkSpec#breakForce}. */
    public void setBreakForce(double force) {
        changed().breakForce = Checks.positive("break force", force);
    }

    /** See {@link LinkSpec#motor}. */
    public void setMotor(double spin, double torque) {
        LinkSpec.require(kind(), kind() == Kind.PIVOT, "motor");
        Checks.notNegative("torque", torque);
        if (Checks.finite("spin", spin) == state.motorSpin && torque == state.motorTorque) return;
        changed().motorSpin = spin;
        state.motorTorque = torque;
    }

    LinkState alive() {
        if (!isAlive()) throw new IllegalStateException(this + " has gone");
        return state;
    }

    /** Links break unannounced, so a change to one that has gone is no error, and has no effect. */
    private LinkState changed() {
        owner.guard.check();
        if (isAlive()) links.change(state);
        return state;
    }

    private LinkState tuned(double length) {
        owner.guard.check();
        if (isAlive()) links.tune(state, length);
        return state;
    }

    @Override
    public String toString() {
        return kind().name().toLowerCase(Locale.ROOT) + " " + (state.name != null ? '"' + state.name + '"' : id());
    }
}
