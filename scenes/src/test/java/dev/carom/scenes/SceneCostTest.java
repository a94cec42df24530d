package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.carom.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How costs grow with size. They are counted in allocated bytes, which a busy machine does not change. */
class SceneCostTest extends WithSceneFiles {
    private static long allocatedBytes() {
        return ((ThreadMXBean) ManagementFactory.getThreadMXBean()).getCurrentThreadAllocatedBytes();
    }

    @Test
    void savingAllocatesFarLessThanACopyOfTheBalls() throws IOException {
        long small = bytesToSave(1000);
        long large = bytesToSave(100_000);
        // A copy takes 52 bytes a ball.
        assertTrue(large - small < 5 * 100_000, small + " and " + large);
    }

    private long bytesToSave(int balls) throws IOException {
        Scene scene = Scene.load("gas").withBalls(balls);
        try (World world = scene.newWorld(builder -> builder.threads(1))) {
            world.step(scene.dt());
            long before = allocatedBytes();
            CheckpointFile.write(world, scene, folder.resolve("run.carom"));
            return allocatedBytes() - before;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            balls    | at: [?, 0]                  | set: {n?.spin: 1}
            balls    | at: [?, 0]                  | remove: n?
            shapes   | segment: [[?, 0], [?, 1]]   | set: {n?.friction: 1}
            shapes   | segment: [[?, 0], [?, 1]]   | remove: n?
            emitters | at: [?, 0], rate: 1         | set: {n?.rate: 2}
            emitters | at: [?, 0], rate: 1         | remove: n?
            """)
    void tenTimesTheNamedEventsCostTenTimesAsMuch(String list, String item, String event) {
        bytesToRead(30, list, item, event);
        double ratio = (double) bytesToRead(3000, list, item, event) / bytesToRead(300, list, item, event);
        assertTrue(ratio < 11, "ratio " + ratio);
    }

    /** Reading a scene runs all its events once. */
    private long bytesToRead(int count, String list, String item, String event) {
        StringBuilder items = new StringBuilder(list + ":\n");
        StringBuilder events = new StringBuilder("events:\n");
        for (int i = 0; i < count; i++) {
            String number = Integer.toString(10_000 + i);
            items.append(("  - {name: n?, " + item + "}\n").replace("?", number));
            events.append(("  - {time: ?, " + event + "}\n").replace("?", number));
        }
        Scene scene = scene(items.toString() + events);
        long before = allocatedBytes();
        scene.newWorld(builder -> builder.threads(1)).close();
        return allocatedBytes() - before;
    }
}
