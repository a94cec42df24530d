package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.World;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These expected values are our own output. They hold results still while the code changes. */
class GoldenHashTest {
    @ParameterizedTest
    @CsvSource({
        "pile,      1000, 400, 31eef5a695f2b98a",
        "hopper,        , 420, 7e0ff7c6e63b53a8",
        "drum,          , 200, f5b886d2de3388ba",
        "piston,        , 400, fde6ff1538ee58a0",
        "jamming,       , 200, 4c1cf4953dd0c659",
        "melting,       , 200, 4c3341c2fe8b4939",
        "pendulum,      , 600, 83f9df65d25b6f46",
        "bridge,        , 400, c69e646bfda517b0",
        "jelly,         , 300, c4e23ce2f58965e8",
        "pool,          , 300, 4d660d1d8044a0d5",
        "pinball,       , 1500, 80395f0af78fbea3",
        "galaxies,  1500, 150, 1565b8c9ecfc0e37",
        "accretion, 1000, 300, 33c10c37a3056d6d"
    })
    void builtInSceneKeepsItsHash(String name, Integer balls, int steps, String hash) {
        Scene scene = Scene.load(name);
        assertEquals(hash, hashAfter(steps, balls == null ? scene : scene.withBalls(balls)));
    }

    /** The first hash is the stored state, and holds for ever. The second changes only if the physics does. */
    @ParameterizedTest
    @CsvSource({
        "pile,   ff12dd506e2bf368, 98ee4106304edbd5",
        "hopper, 8a2a6b88197bd547, 8d3a47f71499eb3d",
        "orbit,  ced0361080fa73ae, 2d3d2966a996ed80"
    })
    void releasedCheckpointOpensWholeAndRunsOn(String name, String stored, String later) throws URISyntaxException {
        Path file = Path.of(
                GoldenHashTest.class.getResource("format-1-" + name + ".carom").toURI());
        Scene saved = Scene.load(file.toString());
        assertEquals(stored, hashAfter(0, saved));
        assertEquals(later, hashAfter(120, saved));
    }

    @Test
    void releasedPileStaysAtRest() throws URISyntaxException {
        Scene saved = Scene.load(
                Path.of(GoldenHashTest.class.getResource("format-1-pile.carom").toURI())
                        .toString());
        try (World world = saved.newWorld()) {
            double energy = world.energy();
            for (int step = 0; step < 600; step++) {
                world.step(saved.dt());
                assertEquals(0, world.kineticEnergy(), 1e-4, "at step " + step);
            }
            assertEquals(energy, world.energy(), 1e-5 * energy);
        }
    }

    private static String hashAfter(int steps, Scene scene) {
        try (World world = scene.newWorld()) {
            for (int step = 0; step < steps; step++) world.step(scene.dt());
            return world.hash();
        }
    }
}
