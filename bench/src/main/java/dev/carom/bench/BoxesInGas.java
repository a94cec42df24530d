package dev.carom.bench;

import dev.carom.Fill;
import dev.carom.Shape;
import dev.carom.ShapeSpec;
import dev.carom.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The first steps of {@code gas} with 200 free or spinning boxes in it, or 900 fixed ones of which one is turned each
 * time. Later, free boxes would have cooled it, and spinning ones heated it.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters.
public class BoxesInGas extends RewoundBenchmark {
    private static final int STEPS = 600;

    /** Fewer balls get fewer boxes. */
    private static final int USUAL_BALLS = 2000;

    @Param("2000")
    public int balls;

    @Param({"none", "free", "spinning", "fixed"})
    public String boxes;

    /** In diameters of a ball. */
    @Param({"0.5", "1"})
    public double side;

    @Setup
    public void setUp() {
        double width = Math.sqrt(balls * Math.PI / 4 / 0.3);
        world = World.builder().walls(0, 0, width, width).build();
        dt = 1.0 / 60;
        int count = boxes.equals("none")
                ? 0
                : (boxes.equals("fixed") ? 900 : 200) * Math.min(balls, USUAL_BALLS) / USUAL_BALLS;
        int columns = (int) Math.ceil(Math.sqrt(count));
        for (int i = 0; i < count; i++) {
            double x = (i % columns + 0.5) * width / columns;
            ShapeSpec box = Shape.box(x, (Math.floorDiv(i, columns) + 0.5) * width / columns, side, side);
            world.add(
                    switch (boxes) {
                        case "free" -> box.mass(2);
                        case "spinning" -> box.spin(i % 2 * 2 - 1);
                        case "fixed" -> box;
                        default ->
                            throw new IllegalArgumentException(
                                    "boxes must be none, free, spinning or fixed, but is " + boxes);
                    });
        }
        world.fill(Fill.of(balls).temperature(9));
        markStart();
    }

    @Benchmark
    @OperationsPerInvocation(STEPS)
    public void steps(Work work) {
        for (int step = 0; step < STEPS; step++) {
            if (boxes.equals("fixed"))
                world.shapes().get(world.shapes().size() * 31 / 60).setAngle(0.01 * step);
            work.ballSteps += advance(1);
        }
    }
}
