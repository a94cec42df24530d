package dev.carom;

import static dev.carom.Outlines.refused;
import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.assertClose;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.measure.Averages;
import dev.carom.measure.Forces;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkTest {
    private static final Vec2 ORIGIN = new Vec2(0, 0);

    private final World open = World.builder().threads(1).build();
    private final World falling = World.builder().threads(1).gravity(0, -10).build();

    static World.Builder room() {
        return World.builder().threads(1).walls(-30, 0, 30, 60).gravity(0, -10);
    }

    /** The mean time between so many upward crossings of zero. */
    private static double period(World world, DoubleSupplier value, int periods) {
        List<Double> crossings = new ArrayList<>();
        while (crossings.size() <= periods && world.steps() < 1_000_000) {
            double before = value.getAsDouble();
            world.step(DT);
            double after = value.getAsDouble();
            if (before < 0 && after >= 0) crossings.add(world.time() - DT * after / (after - before));
        }
        return (crossings.get(periods) - crossings.get(0)) / periods;
    }

    private static double most(World world, int steps, DoubleSupplier value) {
        double most = Double.NEGATIVE_INFINITY;
        for (int step = 0; step < steps; step++) {
            world.step(DT);
            most = Math.max(most, value.getAsDouble());
        }
        return most;
    }

    private static double stretch(World world) {
        return world.links().stream()
                .mapToDouble(link ->
                        Math.abs(Math.hypot(link.x2() - link.x1(), link.y2() - link.y1()) / link.length() - 1))
                .max()
                .orElseThrow();
    }

    @Test
    void pendulumKeepsItsPeriodAndItsHeight() {
        Ball bob = falling.add(Ball.at(2, 0));
        falling.add(Link.rod(bob, ORIGIN));
        assertClose(3.316670, period(falling, bob::x, 100), 1e-4);
        assertEquals(0, most(falling, 200, bob::y), 0.001);
    }

    @Test
    void doublePendulumKeepsItsEnergy() {
        Ball upper = falling.add(Ball.at(2, 0).radius(0.1));
        Ball lower = falling.add(Ball.at(2, 2).radius(0.1));
        falling.add(Link.rod(ORIGIN, upper));
        falling.add(Link.rod(upper, lower));
        assertEquals(0, most(falling, 6000, () -> Math.abs(falling.energy() - 20)), 0.008 * 80);
    }

    @ParameterizedTest
    @ValueSource(doubles = {30, 1e7})
    void springKeepsItsPeriodAndItsEnergy(double stiffness) {
        Ball light = open.add(Ball.at(0, 0));
        Ball heavy = open.add(Ball.at(4, 0).mass(3));
        open.add(Link.spring(light, heavy, stiffness).length(3));
        assertEquals(stiffness / 2, open.energy());
        if (stiffness == 30) assertClose(0.993459, period(open, () -> heavy.x() - light.x() - 3, 1000), 1e-3);
        assertEquals(0, most(open, 600, () -> Math.abs(open.energy() / (stiffness / 2) - 1)), 0.01);
        assertEquals(3, open.centerOfMass().x(), 1e-6);
    }

    @Test
    void dampedSpringDiesAwayAsItShould() {
        Ball ball = open.add(Ball.at(4, 0));
        open.add(Link.spring(ORIGIN, ball, 100).length(3).damping(0.5));
        run(open, 600, DT);
        assertClose(50 * Math.exp(-5), open.energy(), 0.05);
    }

    @Test
    void cradlePassesItsSwingToTheEndBall() {
        List<Ball> balls = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            balls.add(falling.add(i == 0 ? Ball.at(-3, -4) : Ball.at(i, -5)));
            falling.add(Link.rod(new Vec2(i, 0), balls.get(i)));
        }
        assertTrue(most(
                        falling,
                        1370,
                        () -> Math.abs(balls.get(2).x() - 2)
                                + Math.abs(balls.get(1).x() - 1))
                < 0.02 * 3);
        assertEquals(-4, most(falling, 140, balls.get(0)::y), 0.02);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.5", "1, 1.5", "0.5, 0.5"})
    void lightChainHoldsAHeavyLoad(double spacing, double angle) {
        Anchor last = ORIGIN;
        for (int i = 1; i <= 101; i++) {
            Vec2 at = Vec2.polar(i * spacing, angle - Math.PI / 2);
            Ball ball = falling.add(
                    Ball.at(at.x(), at.y()).radius(spacing < 1 ? 0.3 : 0.5).mass(i <= 100 ? 1 : 1000));
            falling.add(Link.rod(last, ball));
            last = ball;
        }
        double energy = falling.energy();
        assertEquals(0, most(falling, 600, () -> stretch(falling)), 1e-4);
        assertEquals(energy, falling.energy(), 1e-3 * 1e6 * spacing);
    }

    @Test
    void ballOnASlackRopeFallsFreelyUntilItIsTaut() {
        Ball ball = falling.add(Ball.at(1, 0).velocity(1, 0));
        falling.add(Link.rope(ORIGIN, ball).length(5));
        run(falling, 54, DT);
        assertEquals(1.9, ball.x(), 1e-12);
        assertEquals(-4.05, ball.y(), 1e-12);
        assertEquals(5, most(falling, 600, () -> Math.hypot(ball.x(), ball.y())), 1e-3);
        double energy = falling.energy();
        run(falling, 600, DT);
        assertClose(energy, falling.energy(), 1e-4);
    }

    private Shape plank(double angle) {
        return falling.add(
                Shape.segment(0, 0, 3 * Math.sin(angle), -3 * Math.cos(angle)).mass(2));
    }

    @Test
    void plankOnAPivotSwingsWithItsPeriod() {
        Shape plank = plank(0.02);
        falling.add(Link.pivot(plank, 0, 0));
        assertClose(2.809926, period(falling, plank::x, 10), 1e-3);
    }

    @Test
    void pivotKeepsToItsLimits() {
        Shape plank = plank(0);
        Link pivot = falling.add(Link.pivot(plank, 0, 0).limits(-0.2, 0.5));
        plank.applyImpulse(50, 0);
        assertEquals(0.5, most(falling, 30, pivot::angle), 1e-3);
        assertEquals(0.2, most(falling, 100, () -> -pivot.angle()), 1e-3);
    }

    /** Level, the plank's weight has a torque of 30. */
    @ParameterizedTest
    @ValueSource(doubles = {32, 15})
    void motorKeepsItsSpeedUntilTheLoadPassesItsTorque(double torque) {
        Shape plank = plank(0);
        Link pivot = falling.add(Link.pivot(plank, 0, 0).motor(0.1, torque));
        run(falling, 10, DT);
        assertEquals(0, most(falling, torque > 30 ? 1900 : 280, () -> Math.abs(plank.spin() - 0.1)), 1e-4);
        if (torque < 30) assertEquals(Math.PI / 6, most(falling, 600, pivot::angle), 0.06);
    }

    @ParameterizedTest
    @CsvSource({"0.95, rod", "1.05, rod", "0.95, rope", "1.05, rope", "0.95, pivot", "1.05, pivot"})
    void linkBreaksOnlyUnderMoreThanItsForce(double share, String kind) {
        Ball weight = falling.add(Ball.at(5, -2).mass(2));
        LinkSpec spec = kind.equals("pivot")
                ? Link.pivot(plank(0), 0, 0)
                : kind.equals("rod") ? Link.rod(new Vec2(5, 0), weight) : Link.rope(new Vec2(5, 0), weight);
        Link link = falling.add(spec.breakForce(share * 20));
        run(falling, 120, DT);
        assertEquals(share > 1, link.isAlive());
        assertEquals(20, link.force(), 1e-3);
        assertEquals(share > 1, falling.links().contains(link));
    }

    @Test
    void freeDumbbellKeepsBothMomenta() {
        open.add(Link.rod(
                open.add(Ball.at(0, 0).velocity(1, -6)),
                open.add(Ball.at(3, 0).mass(2).velocity(1, 4))));
        Shape box = open.add(Shape.box(0, 20, 2, 1).mass(1).spin(3));
        open.add(Link.pivot(open.add(Shape.box(2, 20, 2, 1).mass(2)), 1, 20).to(box));
        open.add(Link.spring(box.at(-1, 20), open.add(Ball.at(-6, 20).layer(1)), 5));
        double angular = open.angularMomentum();
        run(open, 3600, DT);
        assertEquals(3, open.momentum().x(), 1e-9);
        assertEquals(2, open.momentum().y(), 1e-9);
        assertEquals(angular, open.angularMomentum(), 1e-8);
    }

    static World bridge(World.Builder builder) {
        World world = builder.build();
        Anchor last = new Vec2(-10, 20);
        for (int i = -9; i < 10; i++) {
            Ball ball = world.add(Ball.at(i, 20).restitution(0.1).friction(0.5));
            world.add(Link.rod(last, ball));
            last = ball;
        }
        world.add(Link.rod(last, new Vec2(10, 20)).length(2));
        world.add(Shape.box(-4, 23, 3, 1).mass(10));
        world.fill(
                Fill.of(12).radius(0.8).mass(5).restitution(0.1).friction(0.5).region(Region.box(-5, 25, 5, 35)));
        return world;
    }

    @Test
    void bridgeBearsWhatFallsOnIt() {
        World world = bridge(room());
        double energy = world.energy();
        assertEquals(0, most(world, 1200, () -> Math.max(0, world.energy() - energy)), 1e-3 * energy);
        assertTrue(stretch(world) < 1e-3);
        assertTrue(world.ballsInBox(-30, 0, 30, 10).size() < 4);
    }

    @Test
    void chainThatIsStrungStraightHardlySags() {
        Anchor last = ORIGIN;
        for (int i = 1; i < 20; i++) {
            Ball ball = falling.add(Ball.at(i, 0));
            falling.add(Link.rod(last, ball));
            last = ball;
        }
        falling.add(Link.rod(last, new Vec2(20, 0)));
        assertEquals(0, most(falling, 300, () -> Math.abs(falling.ball(9).y())), 0.1);
    }

    static World jelly(World.Builder builder) {
        World world = builder.build();
        List<Ball> balls = new ArrayList<>();
        for (int i = 0; i < 64; i++) {
            int row = i / 8;
            balls.add(world.add(Ball.at(i % 8 + 0.5 * (row % 2), 2 + 0.866 * row)
                    .radius(0.4)
                    .restitution(0)));
        }
        assertEquals(
                161,
                world.linkWithin(balls, 1.2, (a, b) -> Link.spring(a, b, 1000).damping(20))
                        .size());
        return world;
    }

    @Test
    void jellySleepsAsOneWithItsWeightOnTheFloorAndWakesAsOne() {
        World world = jelly(room());
        run(world, 600, DT);
        assertEquals(0, world.momentum().x(), 1e-9);
        run(world, 2400, DT);
        assertEquals(64, world.asleep());
        Forces forces = new Forces(world);
        run(world, 10, DT);
        assertClose(640, forces.forceOn(Side.BOTTOM).value(), 0.01);
        world.remove(world.ball(3));
        world.step(DT);
        assertEquals(0, world.asleep());
        assertEquals(157, world.links().size());
    }

    @Test
    void dumbbellThatOnlySpinsHasNoPressure() {
        World world = World.builder().walls(-5, -5, 5, 5).build();
        world.add(Link.rod(
                world.add(Ball.at(-1, 0).velocity(0, -1)),
                world.add(Ball.at(1, 0).velocity(0, 1))));
        world.step(DT);
        Averages averages = new Averages(world);
        for (int step = 0; step < 300; step++) {
            world.step(DT);
            averages.sample();
        }
        // Its motion alone would give 0.01.
        assertEquals(0, averages.pressure().value(), 1e-5);
    }

    @Test
    void heavyLoadStandsOnALightFrameOfRods() {
        World world = room().build();
        Ball left = world.add(Ball.at(-2, 0.5).restitution(0));
        Ball right = world.add(Ball.at(2, 0.5).restitution(0));
        Ball top = world.add(Ball.at(0, 4).mass(100));
        Link tie = world.add(Link.rod(left, right));
        world.add(Link.rod(left, top));
        world.add(Link.rod(right, top));
        run(world, 300, DT);
        assertEquals(4, top.y(), 0.02);
        assertClose(500 * 2 / 3.5, tie.force(), 0.01);
    }

    @Test
    void bitsAreTheSameHoweverItIsRun() {
        for (boolean springs : new boolean[] {false, true}) {
            World resumed = springs ? jelly(room()) : bridge(room());
            World.Builder tiled = room().threads(3).tileSize(8);
            try (World other = springs ? jelly(tiled) : bridge(tiled)) {
                for (int round = 0; round < 40; round++) {
                    for (World each : List.of(resumed, other)) {
                        if (round == 30) each.remove(each.ball(5));
                        if (round == 10) each.links().get(3).setLength(1.5);
                    }
                    resumed = Checkpoints.resumed(resumed);
                    Snapshot before = other.snapshot();
                    other.remove(other.links().get(0));
                    other.step(DT);
                    other.restore(before);
                    run(resumed, 23, DT);
                    run(other, 23, DT);
                    assertEquals(resumed.hash(), other.hash(), "in round " + round);
                }
            }
        }
    }

    @Test
    void linkGoesWithItsBallAndRefusesWhatItCannotBe() {
        Ball ball = open.add(Ball.at(1, 0));
        refused("to itself", () -> open.add(Link.rod(ball, ball)));
        refused("between two points", () -> open.add(Link.rod(ORIGIN, new Vec2(1, 1))));
        refused("length would be 0", () -> open.add(Link.rope(ball, new Vec2(1, 0))));
        refused("length must be", () -> Link.rod(ball, ORIGIN).length(0));
        refused("a rod has no motor", () -> Link.rod(ball, ORIGIN).motor(1, 1));
        refused("has no mass", () -> open.add(Link.pivot(open.add(Shape.box(9, 9, 1, 1)), 9, 9)));
        refused("another world", () -> falling.add(Link.rod(ball, ORIGIN)));
        Link link = open.add(Link.rod(ball, ORIGIN).name("tether"));
        open.remove(ball);
        assertFalse(link.isAlive());
        assertTrue(open.link("tether").isEmpty());
        assertThrows(IllegalStateException.class, link::x1);
    }

    /** A tilted block of stiff springs that is dropped on the floor. */
    @ParameterizedTest
    @CsvSource({"5, 30000, 0, 0", "9, 30000, 0.01, 1", "9, 200000, 0.3, 0.5", "9, 2000000, 30, 0"})
    void stiffJellyGainsNoEnergyAsItLands(int side, double stiffness, double damping, double restitution) {
        World world = World.builder()
                .threads(1)
                .walls(-20, 0, 50, 200)
                .gravity(0, -10)
                .build();
        List<Ball> balls = new ArrayList<>();
        for (int i = 0; i < side * side; i++) {
            int row = i / side;
            double x = i % side + 0.5 * (row % 2);
            double y = 0.866 * row;
            balls.add(world.add(Ball.at(0.995 * x - 0.1 * y, 2 + 0.995 * y + 0.1 * x)
                    .radius(0.38)
                    .restitution(restitution)
                    .friction(restitution == 1 ? 0 : 0.3)));
        }
        world.linkWithin(balls, 1.2, (a, b) -> Link.spring(a, b, stiffness).damping(damping));
        double start = world.energy();
        double[] least = {start};
        double rise = most(world, 450, () -> {
            least[0] = Math.min(least[0], world.energy());
            return world.energy() - least[0];
        });
        assertEquals(0, rise / start, 0.05);
    }
}
