package dev.carom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.internal.util.VectorSupport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** In a JVM of its own, since the tests' JVM uses vectors from the start. */
class VectorWarmUpTest {
    private static World gas() {
        return Worlds.gas(World.builder().threads(2), 3000, 0.3, Edge.WALL);
    }

    public static void main(String[] arguments) throws InterruptedException {
        World world = gas();
        Worlds.run(world, 10, Worlds.DT);
        System.out.println(VectorSupport.isDue(20_000_000, 1_000_000) || !VectorSupport.isDue(20_000_000, 10_000_000));
        VectorSupport.expect(1e5);
        System.out.println(VectorSupport.paysForAttraction(100_000) || !VectorSupport.paysForAttraction(10_000_000));
        VectorSupport.expect(1e8);
        System.out.println(VectorSupport.isWarm() || VectorSupport.isDue(100_000_000, 6_250_000));
        // A dense gas, with most of its run to come and with little.
        System.out.println(!VectorSupport.isDue(20_000_000, 10_000_000) || VectorSupport.isDue(90_000_000, 45_000_000));
        VectorSupport.expect(1e9);
        Worlds.run(world, 10, Worlds.DT);
        while (!VectorSupport.isWarm()) Thread.sleep(10);
        Worlds.run(world, 10, Worlds.DT);
        System.out.println(world.hash());
    }

    @Test
    void runStartsOnThePlainKernelsAndChangesOverWithTheSameBits() throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "-cp",
                        System.getProperty("java.class.path"),
                        VectorWarmUpTest.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        if (!child.waitFor(2, TimeUnit.MINUTES)) child.destroyForcibly();
        World world = gas();
        Worlds.run(world, 30, Worlds.DT);
        assertEquals(
                List.of("false", "false", "false", "false", world.hash()),
                new String(child.getInputStream().readAllBytes(), UTF_8).lines().toList());
    }
}
