package example;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Fill;
import dev.carom.World;
import dev.carom.measure.Averages;
import java.util.Locale;

/** Measures how much harder a gas of discs pushes than an ideal gas. At this packing, theory says 2.063 times. */
public final class Pressure {
    private static final int BALLS = 5000;
    private static final double RADIUS = 0.5;
    private static final double PACKING = 0.3;
    private static final double DT = 1.0 / 60;

    private Pressure() {}

    /** Prints the ratio, and whether vector instructions were used. */
    public static void main(String[] arguments) {
        double side = Math.sqrt(BALLS * Math.PI * RADIUS * RADIUS / PACKING);
        Bounds bounds = Bounds.of(0, 0, side, side, Edge.PERIODIC);
        try (World world = World.builder().bounds(bounds).build()) {
            world.fill(Fill.of(BALLS).radius(RADIUS).temperature(9));
            for (int step = 0; step < 100; step++) world.step(DT);
            Averages averages = new Averages(world);
            for (int step = 0; step < 1000; step++) {
                world.step(DT);
                averages.sample();
            }
            double ratio = averages.compressibility().value();
            System.out.printf(Locale.ROOT, "Z = %.2f, vectors: %b%n", ratio, world.simd());
        }
    }
}
