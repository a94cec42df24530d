package dev.carom;

import dev.carom.internal.engine.Engine;
import dev.carom.internal.measure.ThermalMotion;
import dev.carom.internal.queries.Overlaps;
import dev.carom.internal.world.WorldState;

/** The half of {@link World} that measures it, and changes nothing. */
abstract sealed class Readings permits World {
    final WorldState state;
final Engine engine;

Readings(WorldState state) {
this.state = state;
engine = state.engine;
    }

    /** Impacts of ball on ball so far, once for each pair. */
    public long collisions() {
        return engine.flight.collisions;
    }

    /** Impacts of ball on wall or shape so far. */
    public long wallCollisions() {
        return engine.flight.wallCollisions;
    }

    /** Of the balls and free shapes, turning included. This and the measurements below each take a pass. */
    public double kineticEnergy() {
        return engine.totals.kineticEnergy();
    }

    /** That of gravity and constant forces, zero at the origin, and of attraction, zero for balls far apart. */
    public double potentialEnergy() {
        return engine.totals.potentialEnergy() + state.guard.alone(engine.forces.attraction::potentialEnergy);
    }

    /** Kinetic plus potential energy. */
    public double energy() {
        return kineticEnergy() + potentialEnergy();
    }

    /** Of the balls and free shapes, about the origin, counterclockwise, with their spins. */
    public double angularMomentum() {
        return engine.totals.angularMomentum();
    }

    /** Of the balls that are not fixed and the free shapes; the origin if there are none. */
    public Vec2 centerOfMass() {
        double mass = engine.totals.totalMass();
        return mass == 0
                ? new Vec2(0, 0)
                : new Vec2(engine.totals.massMomentX() / mass, engine.totals.massMomentY() / mass);
    }

    /** Of the balls and free shapes. */
    public Vec2 momentum() {
        return new Vec2(engine.totals.momentumX(), engine.totals.momentumY());
    }

    /** Energy of travel per ball that is not fixed, about their common centre of mass. Boltzmann's constant is 1. */
    public double temperature() {
        return ThermalMotion.of(engine.balls).temperature();
    }

    /** The deepest overlap of a ball with anything, as a fraction of the smaller radius; 0 if none. */
    public double maxOverlap() {
        return overlaps().deepest();
    }

    /** How many balls overlap something now. */
    public int overlappingBalls() {
        return overlaps().balls();
}

private Overlaps overlaps() {
return state.guard.alone(() -> Overlaps.measure(engine.step, engine.pairs));
}
}
