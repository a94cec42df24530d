package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A few balls that pull on each other. */
class OrbitTest {
    private static final BallSpec PLANET =
            Ball.at(0, 0).radius(5).density(1).friction(0.5).restitution(0.5);
    private static final BallSpec MOON =
            Ball.at(0, 10).radius(0.2).density(1).friction(0.5).restitution(0.2);

    private final World world = World.builder()
            .threads(1)
            .attraction(Attraction.of(100).minDistance(1))
            .build();

    private static double distance(Ball a, Ball b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }

    private void run(double time, double dt) {
        for (long step = Math.round(time / dt); step > 0; step--) world.step(dt);
    }

    @ParameterizedTest
    @CsvSource({"28, 2.228912, 9.932731", "32, 3.839178, 18.641582"})
    void aMoonKeepsKeplersPeriodAndEllipse(double speed, double period, double otherEnd) {
        Ball planet = world.add(PLANET);
        Ball moon = world.add(MOON.velocity(speed, 0));
        double dt = 1.0 / 2000;
        double extreme = 10;
        double before;
        do {
            before = moon.x() - planet.x();
            world.step(dt);
            if (Math.abs(distance(planet, moon) - 10) > Math.abs(extreme - 10)) extreme = distance(planet, moon);
        } while (!(before < 0 && moon.x() >= planet.x()));
        double after = moon.x() - planet.x();
        assertEquals(period, world.time() - dt * after / (after - before), 1e-4 * period);
        assertEquals(otherEnd, extreme, 1e-4 * otherEnd);
    }

    @Test
    void energyDoesNotDriftInAThousandOrbits() {
        world.add(PLANET);
        world.add(MOON.velocity(32, 0));
        double energy = world.energy();
        double angularMomentum = world.angularMomentum();
        run(1000 * 3.839178, 0.01);
        assertEquals(0, worstEnergyErrorOfAnOrbit(energy), 1e-10);
        assertEquals(1, world.angularMomentum() / angularMomentum, 1e-9);
    }

    private double worstEnergyErrorOfAnOrbit(double energy) {
        double worst = 0;
        for (int step = 0; step < 390; step++) {
            world.step(0.01);
            worst = Math.max(worst, Math.abs(world.energy() / energy - 1));
        }
        return worst;
    }

    @ParameterizedTest
    @CsvSource({"60, false", "60, true", "240, false", "2000, false"})
    void aSlowMoonFallsLandsAndRollsOn(int stepsPerUnit, boolean fixed) {
        Ball planet = world.add(PLANET.fixed(fixed));
        Ball moon = world.add(MOON.velocity(20, 0));
        double momentum = world.momentum().x();
        run(5, 1.0 / stepsPerUnit);
        for (int step = 0; step < 15 * stepsPerUnit; step++) {
            world.step(1.0 / stepsPerUnit);
            assertEquals(5.2, distance(planet, moon), 0.005 * 5.2);
        }
        double speed = Math.hypot(moon.vx() - planet.vx(), moon.vy() - planet.vy());
        assertTrue(speed > 15, "speed " + speed);
        assertEquals(speed, -(moon.spin() * 0.2 + planet.spin() * 5), 0.02 * speed);
        if (!fixed) assertEquals(momentum, world.momentum().x(), 1e-9);
    }

    @Test
    void theFigureEightCloses() {
        world.setAttraction(Attraction.of(1));
        world.setCollisionMode(CollisionMode.NONE);
        Ball first = world.add(Ball.at(0.97000436, -0.24308753).velocity(0.466203685, 0.43236573));
        Ball second = world.add(Ball.at(-0.97000436, 0.24308753).velocity(0.466203685, 0.43236573));
        Ball third = world.add(Ball.at(0, 0).velocity(-0.93240737, -0.86473146));
        run(6.3259, 1e-4);
        world.step(0.00001398);
        assertEquals(0, Math.hypot(first.x() - 0.97000436, first.y() + 0.24308753), 1e-5);
        assertEquals(0, Math.hypot(second.x() + 0.97000436, second.y() - 0.24308753), 1e-5);
        assertEquals(0, Math.hypot(third.x(), third.y()), 1e-5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 0.9})
    void twoInelasticBallsFallTogetherAndRest(double restitution) {
        BallSpec ball = Ball.at(0, 0).radius(2).density(1).restitution(restitution);
        Ball left = world.add(ball.at(-5, 1));
        Ball right = world.add(ball.at(5, -2));
        run(20, 1.0 / 60);
        assertEquals(4, distance(left, right), 0.005 * 4);
        assertEquals(0, Math.hypot(left.vx(), left.vy()), 1e-3);
        assertEquals(-0.5, world.centerOfMass().y(), 1e-3);
    }

    @Test
    void aClumpOrbitsAsOneBallWould() {
        world.add(Ball.at(0, 0).mass(100).fixed(true));
        BallSpec half = Ball.at(0, 0).mass(1).restitution(0).friction(0.5).velocity(Math.sqrt(200), 0);
        Ball inner = world.add(half.at(-0.5, 50));
        Ball outer = world.add(half.at(0.5, 50));
        run(200, 1.0 / 60);
        assertEquals(1, distance(inner, outer), 0.005);
        assertEquals(
                50, Math.hypot(world.centerOfMass().x(), world.centerOfMass().y()), 0.1);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 2, 0.25", "1.5, 0, 2, 0.128", "0, 4, 2, 0.0625", "3, 4, 2, 0.032", "0, 1, 2, 0.25"})
    void softeningAndTheLeastDistanceShapeTheForceAndItsPotential(double soft, double least, double at, double pull) {
        world.setAttraction(Attraction.of(1).softening(soft).minDistance(least));
        world.add(Ball.at(0, 0));
        Ball other = world.add(Ball.at(at, 0));
        assertEquals(pull, world.columns().attractionX(world.columns().slotOf(0)), 1e-15);
        double potential = world.potentialEnergy();
        other.setPosition(at + 1e-7, 0);
        assertEquals(pull, (world.potentialEnergy() - potential) / 1e-7, 1e-6);
    }

    @Test
    void aChangeOfMassOrCompanyCountsAtOnce() {
        world.setAttraction(Attraction.of(1));
        world.add(Ball.at(0, 0));
        Ball other = world.add(Ball.at(2, 0));
        assertEquals(-0.5, world.potentialEnergy());
        Snapshot before = world.snapshot();
        other.setMass(3);
        assertEquals(-1.5, world.potentialEnergy());
        world.remove(other);
        assertEquals(0, world.potentialEnergy(), 0);
        world.setAttraction(null);
        world.restore(before);
        assertEquals(-0.5, world.potentialEnergy());
    }

    @Test
    void periodicEdgesRefuseAttraction() {
        World.Builder builder = World.builder().bounds(Bounds.of(0, 0, 9, 9, Edge.PERIODIC));
        try (World periodic = builder.build()) {
            assertThrows(IllegalArgumentException.class, () -> periodic.setAttraction(Attraction.of(1)));
        }
        String message = assertThrows(IllegalArgumentException.class, builder.attraction(Attraction.of(1))::build)
                .getMessage();
        assertTrue(message.contains("periodic") && message.contains("copies"), message);
    }

    @Test
    void aRingIsSetInCircularOrbits() {
        world.add(PLANET.fixed(true));
        world.fill(Fill.of(50)
                .radius(0.01)
                .mass(1e-12)
                .region(Region.ring(0, 0, 8, 20))
                .orbit(Fill.Orbit.CLOCKWISE));
        for (int id = 1; id <= 50; id++) {
            Ball ball = world.ball(id);
            double distance = Math.hypot(ball.x(), ball.y());
            double rate = Math.sqrt(100 * 25 * Math.PI / Math.pow(distance, 3));
            assertEquals(rate * ball.y(), ball.vx(), 1e-9);
            assertEquals(-rate * ball.x(), ball.vy(), 1e-9);
        }
    }
}
