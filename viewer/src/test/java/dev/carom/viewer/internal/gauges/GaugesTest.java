package dev.carom.viewer.internal.gauges;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.Fill;
import dev.carom.World;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.tools.WorldEditor;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class GaugesTest {
    private static final GaugeSelection ALL = new GaugeSelection(true, true, true, true, 0);

    private final World world = World.builder().walls(0, 0, 200, 200).threads(1).build();
    private final Gauges gauges = new Gauges(world, new WorldEditor(world, ViewSettings.DEFAULT).sliders, () -> 0);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void fallingBallTradesPotentialForKineticEnergy() {
        world.setGravity(0, -10);
        world.add(Ball.at(50, 100).mass(2));
        gauges.read(ALL, true);
        world.step(1);
        gauges.addStepTime(5_000_000_000L);
        gauges.read(ALL, true);
        GaugeReadings readings = gauges.read(ALL, true);
        assertArrayEquals(new double[] {2000, 2000}, readings.energy().column(0), 1e-9);
        assertArrayEquals(new double[] {0, 100}, readings.energy().column(1), 1e-9);
        assertEquals(5000, readings.phases().values().sum(), 1e-6);
        assertEquals("100", readings.ball().rows().get("kinetic energy"));
        assertEquals(List.of(), readings.speeds().bins());
    }

    @Test
    void warmGasMeetsMaxwellsCurveAndOneOfEqualSpeedsDoesNot() {
        world.fill(Fill.of(4000).temperature(9));
        assertTrue(misfit(gauges.read(ALL, true).speeds()) < 12);
        for (int slot = 0; slot < world.count(); slot++) world.columns().setVelocity(slot, slot % 2 * 8 - 4, 0);
        assertTrue(misfit(gauges.read(ALL, true).speeds()) > 150);
    }

    /** In percent of the balls, from 0 to 200. */
    private static double misfit(SpeedDistribution speeds) {
        assertEquals(
                100,
                speeds.bins().stream()
                        .mapToDouble(SpeedDistribution.Bin::maxwell)
                        .sum(),
                1);
        return speeds.bins().stream()
                .mapToDouble(bin -> Math.abs(bin.percent() - bin.maxwell()))
                .sum();
    }
}
