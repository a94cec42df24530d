package dev.carom;

import dev.carom.internal.attraction.ForceLaw;
import dev.carom.internal.space.Space;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.NumberText;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Newton's law between balls: each pulls on every other with G·m₁·m₂/r², whatever their layers. Fixed balls pull and
 * stay; shapes take no part. Immutable: each call returns a new one.
 *
 * <pre>{@code
 * World world = World.builder().attraction(Attraction.of(100).minDistance(1)).build();
 * }</pre>
 *
 * <p>Each method throws {@link IllegalArgumentException} for a number that is not finite or is out of range.
 */
public final class Attraction {
    private static final double DEFAULT_TOLERANCE = 0.003;
    private static final double LOOSEST_TOLERANCE = 0.1;

    /** How the pulls are summed. */
    public enum Method {
        /** Directly up to 1,000 balls, and by a tree for more. */
        AUTO(1000),
        /** Every pair: exact to rounding, at a cost that grows with the square of the count. */
        DIRECT(Integer.MAX_VALUE),
        /** Distant groups as wholes, to a {@linkplain Attraction#tolerance() tolerance}, at a cost of N log N. */
        TREE(0);

        private final int mostDirect;

        Method(int mostDirect) {
            this.mostDirect = mostDirect;
        }
    }

    final ForceLaw law;

    Attraction(ForceLaw law) {
        this.law = law;
    }

    /** With this constant of gravitation, which must be above 0, and no softening. */
    public static Attraction of(double g) {
        return new Attraction(new ForceLaw(Checks.positive("G", g), 0, 0, Method.AUTO.mostDirect, DEFAULT_TOLERANCE));
    }

    /** The constant of gravitation. */
    public double g() {
        return law.g();
    }

    /** Smooths close passes: the potential is that at a distance of √(r² + length²). */
    public Attraction softening(double length) {
        return with(length("softening", length), minDistance(), method(), tolerance());
    }

    /** The softening length; 0 unless told. */
    public double softening() {
        return law.softening();
    }

    /** Below this distance the force stops growing. Two balls at the very same point do not pull on each other. */
    public Attraction minDistance(double distance) {
        return with(softening(), length("min distance", distance), method(), tolerance());
    }

    /** The distance below which the force stops growing; 0 unless told. */
    public double minDistance() {
        return law.minDistance();
    }

    /** Chooses how the pulls are summed. */
    public Attraction method(Method method) {
        return with(softening(), minDistance(), Objects.requireNonNull(method, "method"), tolerance());
    }

    /** How the pulls are summed; {@link Method#AUTO} unless told. */
    public Method method() {
        if (law.maxDirect() == Method.AUTO.mostDirect) return Method.AUTO;
        return law.maxDirect() == Method.TREE.mostDirect ? Method.TREE : Method.DIRECT;
    }

    /** Sets the {@link #tolerance()}, above 0 and up to 0.1. */
    public Attraction tolerance(double error) {
        if (Checks.positive("tolerance", error) > LOOSEST_TOLERANCE) {
            throw new IllegalArgumentException("tolerance must be at most 0.1, but is " + NumberText.exact(error));
        }
        return with(softening(), minDistance(), method(), error);
    }

    /** About the RMS relative error of a tree's forces in a disc of bodies; 0.003 unless told. It is not a bound. */
    public double tolerance() {
        return law.tolerance();
    }

    ForceLaw lawIn(Space space) {
        if (!space.isPeriodic()) return law;
        throw new IllegalArgumentException("attraction cannot work with periodic edges, since every one of the endless "
                + "copies of a ball would pull too; use walls, or open or removing edges");
    }

    private static double length(String name, double value) {
        return Checks.notNegative(name, value) == 0 ? 0 : Checks.positive(name, value);
    }

    private Attraction with(double softening, double minDistance, Method method, double tolerance) {
        return new Attraction(new ForceLaw(g(), softening, minDistance, method.mostDirect, tolerance));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Attraction that && law.equals(that.law);
    }

    @Override
    public int hashCode() {
        return law.hashCode();
    }

    @Override
    public String toString() {
        return "attraction with G = " + NumberText.exact(g());
    }
}
