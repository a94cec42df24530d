package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.World;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.io.TempDir;

/** What tests need to load scenes from a file named s.yaml, and to look at the result. */
abstract class WithSceneFiles {
    @TempDir
    Path folder;

    Scene scene(String text) {
        return scene(text.getBytes(StandardCharsets.UTF_8));
    }

    Scene scene(byte[] bytes) {
        try {
            return Scene.load(Files.write(folder.resolve("s.yaml"), bytes).toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The message that loading or building fails with, less the folder's name. */
    String refusal(Supplier<Scene> scene) {
        return assertThrows(SceneException.class, () -> scene.get().newWorld().close())
                .getMessage()
                .replace(folder + File.separator, "");
    }

    static void assertStartsWith(String start, String text) {
        assertTrue(text.startsWith(start), text);
    }

    /** Steps the world on until it is that old, to the nearest step of 1/60. */
    static void runTo(World world, double time) {
        while (world.time() < time - 1.0 / 120) world.step(1.0 / 60);
    }

    static String hash(Scene scene) {
        try (World world = scene.newWorld()) {
            return world.hash();
        }
    }

    static Bounds bounds(Scene scene) {
        try (World world = scene.newWorld()) {
            return world.bounds().orElseThrow();
        }
    }

    /** Left, right, bottom, top. */
    static List<Edge> edges(Scene scene) {
        return Arrays.stream(Side.values()).map(bounds(scene)::edge).toList();
    }

    static List<Ball> balls(World world) {
        return Arrays.stream(world.ids()).mapToObj(world::ball).toList();
    }

    static double packing(World world) {
        Bounds bounds = world.bounds().orElseThrow();
        return balls(world).stream().mapToDouble(WithSceneFiles::area).sum() / (bounds.width() * bounds.height());
    }

    static double area(Ball ball) {
        return Math.PI * ball.radius() * ball.radius();
    }

    static double speed(Ball ball) {
        return Math.hypot(ball.vx(), ball.vy());
    }
}
