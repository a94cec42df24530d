package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Many balls that pull on each other. */
class BarnesHutTest {
    private static final Attraction NEWTON = Attraction.of(1);

    private static World disc(World.Builder builder, Attraction law, int count, double falloff) {
        World world = builder.attraction(law).collisions(CollisionMode.NONE).build();
        world.fill(Fill.of(count)
                .radius(1e-3)
                .mass(0.5 / count, 1.5 / count)
                .region(Region.disc(3, -2, 8))
                .falloff(falloff)
                .orbit(Fill.Orbit.COUNTERCLOCKWISE));
        return world;
    }

    private static double[] pulls(World world, Attraction law) {
        world.setAttraction(law);
        double[] pulls = new double[2 * world.count()];
        for (int slot = 0; slot < world.count(); slot++) {
            pulls[2 * slot] = world.columns().attractionX(slot);
            pulls[2 * slot + 1] = world.columns().attractionY(slot);
        }
        return pulls;
    }

    /** The RMS of each ball's error over its own pull. */
    private static double error(World world, Attraction law) {
        double[] exact = pulls(world, law.method(Attraction.Method.DIRECT));
        double[] rough = pulls(world, law.method(Attraction.Method.TREE));
        double sum = 0;
        for (int at = 0; at < exact.length; at += 2) {
            double miss = Math.hypot(rough[at] - exact[at], rough[at + 1] - exact[at + 1]);
            sum += Math.pow(miss / Math.hypot(exact[at], exact[at + 1]), 2);
        }
        return Math.sqrt(sum / world.count());
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "1000, 0, 0", "1000, 0.1, 0", "1, 0, 0.2"})
    void theTreeIsWithinHalfAPercentOfTheDirectSum(double falloff, double softening, double least) {
        Attraction law = NEWTON.softening(softening).minDistance(least);
        try (World world = disc(World.builder(), law.method(Attraction.Method.DIRECT), 5000, falloff)) {
            double potential = world.potentialEnergy();
            double error = error(world, law);
            assertTrue(error > 0 && error < 0.005, "error " + error);
            assertEquals(1, world.potentialEnergy() / potential, 3e-4);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.03, 1e-4, 1e-6})
    void theErrorFollowsTheTolerance(double tolerance) {
        try (World world = disc(World.builder(), NEWTON, 4000, 1000)) {
            double error = error(world, NEWTON.tolerance(tolerance));
            assertTrue(error > tolerance / 10 && error < 2 * tolerance, "error " + error);
        }
    }

    @Test
    void theDirectSumIsNewtonsLaw() {
        try (World world = disc(World.builder(), NEWTON, 203, 2)) {
            Columns balls = world.columns();
            double potential = 0;
            for (int a = 0; a < 203; a++) {
                double pull = 0;
                for (int b = 0; b < 203; b++) {
                    if (a == b) continue;
                    double distance = Math.hypot(balls.x(b) - balls.x(a), balls.y(b) - balls.y(a));
                    pull += balls.mass(b) * (balls.y(b) - balls.y(a)) / Math.pow(distance, 3);
                    potential -= 0.5 * balls.mass(a) * balls.mass(b) / distance;
                }
                assertEquals(pull, balls.attractionY(a), 1e-12 * (1 + Math.abs(pull)));
            }
            assertEquals(potential, world.potentialEnergy(), 1e-13);
        }
    }

    @ParameterizedTest
    @CsvSource({"DIRECT, 0, 300", "DIRECT, 0.3, 300", "TREE, 0, 1500", "TREE, 0.3, 1500"})
    void threadsAndVectorsDoNotShowInTheBits(Attraction.Method method, double least, int count) {
        Attraction law = NEWTON.softening(0.05).minDistance(least).method(method);
        String plain = run(law, count, builder -> builder.threads(1).simd(false));
        assertEquals(plain, run(law, count, builder -> builder.threads(2)));
        assertEquals(plain, run(law, count, builder -> builder.threads(7)));
    }

    private static String run(Attraction law, int count, UnaryOperator<World.Builder> tuning) {
        try (World world = disc(tuning.apply(World.builder()), law, count, 2)) {
            for (int step = 0; step < 4; step++) world.step(0.05);
            return world.hash() + world.energy();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DIRECT", "TREE"})
    void bodiesAtOnePointPullAsOneAndNotOnEachOther(Attraction.Method method) {
        int count = method == Attraction.Method.TREE ? 200_000 : 200;
        try (World world = World.builder().collisions(CollisionMode.NONE).build()) {
            for (int i = 0; i < count; i++) world.add(Ball.at(0.1, 0.3));
            world.add(Ball.at(Math.nextUp(0.1), 2.3));
            world.setAttraction(NEWTON.method(method));
            assertEquals(0.25, world.columns().attractionY(17), 1e-15);
            assertEquals(-0.25 * count, world.columns().attractionY(count), 1e-9);
            assertEquals(-0.5 * count, world.potentialEnergy(), 1e-9);
            world.setAttraction(NEWTON.method(method).softening(1.5));
            assertEquals(1, world.potentialEnergy() / -(count / 2.5 + count / 2.0 * (count - 1) / 1.5), 1e-12);
            world.step(0.01);
            assertTrue(Double.isFinite(world.energy()));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e11, 1e59})
    void aBodyFlungFarAwayChangesNothing(double far) {
        try (World world = disc(World.builder(), NEWTON, 3000, 1)) {
            double[] alone = pulls(world, NEWTON);
            world.add(Ball.at(far, -far).mass(1e-3));
            double[] after = pulls(world, NEWTON);
            for (int i = 0; i < alone.length; i++) assertEquals(alone[i], after[i], 1e-15 * (1 + Math.abs(alone[i])));
            assertEquals(-Math.sqrt(0.125), after[alone.length] * far * far, 0.01);
        }
    }

    @Test
    void aDiscThinsOutByItsFalloffAndIsHeldByItsOwnPull() {
        try (World world = disc(World.builder(), NEWTON.softening(0.2), 20_000, 1)) {
            Columns balls = world.columns();
            int within = 0;
            double turning = 0;
            double pulling = 0;
            for (int slot = 0; slot < balls.count(); slot++) {
                double x = balls.x(slot) - 3;
                double y = balls.y(slot) + 2;
                if (Math.hypot(x, y) < 2) within++;
                turning += balls.vx(slot) * balls.vx(slot) + balls.vy(slot) * balls.vy(slot);
                pulling -= x * balls.attractionX(slot) + y * balls.attractionY(slot);
            }
            assertEquals((1 - 3 * Math.exp(-2)) / (1 - 9 * Math.exp(-8)), within / 20_000.0, 0.015);
            assertEquals(1, turning / pulling, 0.03);
            world.setCollisionMode(CollisionMode.BOUNCE);
            assertEquals(0, world.maxOverlap());
        }
    }
}
