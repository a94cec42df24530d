package dev.carom;

import static dev.carom.Worlds.DT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** While all balls have one radius or mass, the flight does not read that column. An odd ball far away ends that. */
class EqualBallsTest {
    private static final int BALLS = 3000;
    private static final int ODD = BALLS;

    static Stream<Named<Consumer<World>>> edits() {
        return Stream.of(
                Named.of("one mass", world -> middle(world).setMass(7)),
                Named.of("one radius", world -> middle(world).setRadius(0.3)),
                Named.of("growth", world -> middle(world).setGrowth(0.5)),
                Named.of("masses in bulk", EqualBallsTest::tripleHalfTheMasses),
                Named.of("a new ball", world -> {
                    Ball old = middle(world);
                    BallSpec spec = Ball.at(old.x(), old.y()).velocity(3, 0).mass(9);
                    world.remove(old);
                    world.add(spec);
                }),
                Named.of("a restored mass", world -> {
                    middle(world).setMass(7);
                    Snapshot unequal = world.snapshot();
                    middle(world).setMass(1);
                    world.step(DT);
                    world.restore(unequal);
                }));
    }

    @ParameterizedTest
    @MethodSource("edits")
    void anEditIsSeenInTheNextStep(Consumer<World> edit) {
        List<Double> withOddBall = velocities(0.2, 5, edit);
        assertEquals(withOddBall, velocities(0.5, 1, edit));
        assertNotEquals(withOddBall, velocities(0.5, 1, world -> {}));
    }

    private static Ball middle(World world) {
        return world.ball(BALLS / 2);
    }

    private static void tripleHalfTheMasses(World world) {
        double[] values = new double[world.count()];
        int[] ids = new int[world.count()];
        world.columns().read(BallColumn.MASS, values);
        world.columns().readIds(ids);
        for (int i = 0; i < values.length; i++) values[i] *= ids[i] < BALLS / 2 ? 3 : 1;
        world.columns().write(BallColumn.MASS, values);
    }

    private static List<Double> velocities(double oddRadius, double oddMass, Consumer<World> edit) {
        double side = Worlds.sideFor(BALLS, 0.4);
        try (World world = World.builder().threads(2).build()) {
            world.fill(Fill.of(BALLS).radius(0.5).mass(1).temperature(9).region(Region.box(0, 0, side, side)));
            world.add(Ball.at(-40, -40).radius(oddRadius).mass(oddMass));
            Worlds.run(world, 3, DT);
            edit.accept(world);
            Worlds.run(world, 40, DT);
            assertEquals(0, world.ball(ODD).vx());
            return Arrays.stream(world.ids())
                    .mapToObj(id -> world.ball(id).vx())
                    .toList();
        }
    }
}
