package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.carom.Ball;
import dev.carom.World;
import dev.carom.scenes.internal.yaml.Node;
import dev.carom.scenes.internal.yaml.SourceLocation;
import dev.carom.scenes.internal.yaml.YamlParser;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Files that other people made, and answers worked out in high precision. They lie beside the repository. */
class RealFilesTest {
    private static final Path SHARED = Path.of("../../shared");
    private static final Path DATA = SHARED.resolve("data");

    private static final Set<String> WITH_OVERLAPS = Set.of("diffusion3.txt", "data.dimer", "dump500000.txt");

    /** Of the files that do not start with their count. */
    private static final Map<String, Integer> COUNTS =
            Map.of("billiards_init.data", 22, "config_0.lmp", 1290, "data.dimer", 200, "dump500000.txt", 4000);

    @BeforeEach
    void requireTheFiles() {
        assumeTrue(Files.exists(SHARED), "skipped: there is no folder ../shared beside the repository");
    }

    private static List<Path> list(String folder) {
        try (Stream<Path> files = Files.list(DATA.resolve(folder))) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    @TestFactory
    Stream<DynamicTest> everyFileLoadsAndRuns() {
        return Stream.of("algs4", "nbody", "lammps", "extxyz")
                .flatMap(folder -> list(folder).stream())
                .filter(file -> !file.endsWith("antimatter.txt"))
                .map(file -> dynamicTest(file.toString(), () -> loadsAndRuns(file)));
    }

    private static void loadsAndRuns(Path file) throws IOException {
        String name = file.getFileName().toString();
        Scene scene = Scene.load(file.toString());
        int count = COUNTS.containsKey(name)
                ? COUNTS.get(name)
                : Integer.parseInt(Files.readAllLines(file).get(0).strip());
        assertEquals(
                name.equals("billiards-overflow.txt"), scene.notes().toString().contains("outside the walls"));
        try (World world = scene.newWorld()) {
            assertEquals(count, world.count());
            if (WITH_OVERLAPS.contains(name)) assertTrue(world.overlappingBalls() > 0);
            for (int step = 0; step < 5; step++) world.step(scene.dt());
            assertTrue(Double.isFinite(world.energy()));
        }
    }

    @Test
    void aNegativeMassIsRefusedWithItsLine() {
        String file = DATA.resolve("nbody/antimatter.txt").toString();
        String message =
                assertThrows(SceneException.class, () -> Scene.load(file)).getMessage();
        assertTrue(message.startsWith(file + ":5: mass must be above 0") && message.contains("negative"), message);
    }

    @Test
    void oneStateInTwoFormatsIsOneWorld() {
        assertEquals(
                WithSceneFiles.hash(
                        Scene.load(DATA.resolve("lammps/config_0.lmp").toString())),
                WithSceneFiles.hash(
                        Scene.load(DATA.resolve("extxyz/config_0.exyz").toString())));
    }

    @TestFactory
    Stream<DynamicTest> everyAnswerIsMet() {
        return list("answers").stream().map(file -> dynamicTest(file.toString(), () -> meets(file)));
    }

    private static void meets(Path file) throws IOException {
        Node json = YamlParser.parse(Files.readString(file), new SourceLocation(file.toString(), 1, 1));
        Map<String, YamlValue> answer = new YamlValue("an answer", json)
                .entries("{}").stream().collect(Collectors.toMap(YamlValue::name, it -> it));
        Scene scene =
                Scene.load(DATA.resolve(get(answer, "file").text("a path")).toString());
        boolean orbits = answer.containsKey("R");
        double end = get(answer, "T").number();
        double dt = orbits ? scene.dt() / 20 : scene.dt();
        try (World world = scene.newWorld(builder -> builder.threads(1))) {
            while (world.time() < end) world.step(Math.min(dt, end - world.time()));
            double tolerance = orbits ? 1e-4 * get(answer, "R").number() : 1e-7;
            assertAll(get(answer, "x"), world, Ball::x, tolerance);
            assertAll(get(answer, "y"), world, Ball::y, tolerance);
            if (orbits) return;
            assertEquals(get(answer, "ball_ball").count(), world.collisions());
            assertEquals(get(answer, "ball_wall").count(), world.wallCollisions());
        }
    }

    private static YamlValue get(Map<String, YamlValue> answer, String key) {
        return Objects.requireNonNull(answer.get(key), key);
    }

    private static void assertAll(YamlValue expected, World world, ToDoubleFunction<Ball> found, double tolerance) {
        List<YamlValue> values = expected.items("a number");
        assertEquals(values.size(), world.count());
        for (int id = 0; id < values.size(); id++) {
            assertEquals(values.get(id).number(), found.applyAsDouble(world.ball(id)), tolerance, "ball " + id);
        }
    }
}
