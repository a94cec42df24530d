package dev.carom;

import static dev.carom.Checkpoints.bytes;
import static dev.carom.Checkpoints.read;
import static dev.carom.Checkpoints.resumed;
import static dev.carom.Worlds.DT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.carom.internal.Internals;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CheckpointTest {
    /** A checkpoint holds more than a hash sums up, and is the same bytes for the same state. */
    private static void assertRunAlike(World unbroken, World resumed, int steps) {
        Worlds.run(unbroken, steps, DT);
        Worlds.run(resumed, steps, DT);
        assertEquals(unbroken.hash(), resumed.hash());
        assertEquals(
                Internals.engine(unbroken).flight.virial.value(),
                Internals.engine(resumed).flight.virial.value());
        assertArrayEquals(bytes(unbroken), bytes(resumed));
    }

    @Test
    void busyWorldResumesToTheSameBitsFromAnyStep() {
        World world = Checkpoints.busy(40);
        for (int saves = 0; saves < 40; saves++) assertRunAlike(world, resumed(world), 1 + saves % 9);
        assertTrue(Internals.engine(world).contacts.cache.virial() > 0
                && world.shape("floor").orElseThrow().entries() > 0);
    }

    @Test
    void editsThatNoStepHasSeenAreSavedToo() {
        List<Consumer<World>> edits = List.of(
                world -> world.ball(0).applyForce(30, 50),
                world -> world.shape("crate").orElseThrow().applyForce(40, 0),
                world -> world.shape("paddle").orElseThrow().setAngle(1),
                world -> world.add(Ball.at(world.ball(5).x() + 0.1, 0.7).restitution(0)),
                world -> world.ball(3).setRadius(0.7),
                world -> world.remove(world.ball(4)),
                world -> world.emitters().get(0).setRate(100),
                world -> world.step(DT / 100),
                world -> world.setAttraction(null),
                world -> world.removeNamed("rain"),
                world -> world.setCollisionMode(CollisionMode.MERGE));
        World world = Checkpoints.busy(30);
        Worlds.run(world, 40, DT);
        for (Consumer<World> edit : edits) {
            edit.accept(world);
            assertRunAlike(world, resumed(world), 8);
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = Edge.class,
            names = {"WALL", "PERIODIC"})
    void gasResumesWithOtherThreadsTilesAndBroadphase(Edge edge) {
        World world = Worlds.gas(World.builder().threads(1), 1500, 0.3, edge);
        Worlds.run(world, 15, DT);
        Checkpoint saved = read(bytes(world));
        try (World resumed = saved.newWorld(
                builder -> builder.threads(3).tileSize(300).broadphase("tree").simd(false))) {
            assertEquals(3, resumed.threads());
            assertRunAlike(world, resumed, 15);
        }
    }

    @ParameterizedTest
    @EnumSource(Attraction.Method.class)
    void mergingCloudResumes(Attraction.Method method) {
        World world = World.builder()
                .threads(1)
                .attraction(Attraction.of(5).method(method).minDistance(0.1).tolerance(0.01))
                .collisions(CollisionMode.MERGE)
                .build();
        world.fill(Fill.of(150).temperature(1).region(Region.disc(0, 0, 20)));
        for (int saves = 0; saves < 5; saves++) assertRunAlike(world, resumed(world), 12);
        assertTrue(world.count() < 140, world.count() + " balls are left");
    }

    @Test
    void idsAndRandomNumbersCarryOn() {
        World world = Checkpoints.busy(10);
        world.fill(Fill.of(3).region(Region.box(0, 22, 10, 30)));
        world.remove(world.add(Ball.at(5, 15)));
        world.remove(world.add(Shape.segment(0, 29, 1, 29)));
        World resumed = resumed(world);
        for (World each : List.of(world, resumed)) {
            each.fill(Fill.of(5).temperature(1).region(Region.box(0, 22, 10, 30)));
            assertEquals(9, each.add(Shape.segment(0, 29, 1, 29)).id());
        }
        assertArrayEquals(world.ids(), resumed.ids());
        assertRunAlike(world, resumed, 1);
    }

    @Test
    void worldThatHasLostAllItsBallsResumes() {
        World world = Checkpoints.busy(10);
        Worlds.run(world, 5, DT);
        for (int id : world.ids()) world.remove(world.ball(id));
        assertRunAlike(world, resumed(world), 30);
        World bare = World.builder().build();
        assertRunAlike(bare, resumed(bare), 1);
    }

    @Test
    void ownColumnsAndAnyTextsComeBack() {
        World world = Worlds.gas(World.builder().threads(1), 1000, 0.1, Edge.WALL);
        Columns balls = world.columns();
        for (int slot = 0; slot < 1000; slot++) {
            balls.column("x").set(slot, slot == 7 ? Double.NaN : -slot);
            balls.setName(slot, "é \"=\n🎱" + slot % 3);
        }
        Worlds.run(world, 2, DT);
        String essay = "long ".repeat(50_000);
        Checkpoint saved = read(bytes(Checkpoint.of(world).withNote("essay", essay)));
        assertEquals(Optional.of(essay), saved.note("essay"));
        assertEquals(Optional.empty(), saved.note("other"));
        Columns back = saved.newWorld(builder -> builder.threads(1)).columns();
        for (int id = 0; id < 1000; id++) {
            assertEquals(id == 7 ? Double.NaN : -id, back.column("x").get(back.slotOf(id)));
            assertEquals("é \"=\n🎱" + id % 3, back.name(back.slotOf(id)));
        }
    }

    @Test
    void columnsLargerThanAnyBufferComeBack() {
        World world = World.builder().threads(1).build();
        Random random = new Random(5);
        for (int i = 0; i < 50_000; i++)
            world.add(Ball.at(i, random.nextDouble()).radius(0.1).color(i));
        World resumed = resumed(world);
        assertEquals(world.hash(), resumed.hash());
        assertEquals(
                0xFF000000 + 49_999, resumed.columns().color(resumed.columns().slotOf(49_999)));
    }

    @Test
    void checkpointDoesNotChangeWithItsWorldNorWithThoseMadeFromIt() {
        World world = Checkpoints.busy(20);
        Worlds.run(world, 20, DT);
        Checkpoint checkpoint = Checkpoint.of(world);
        byte[] before = bytes(checkpoint);
        assertRunAlike(world, checkpoint.newWorld(builder -> builder.threads(1)), 10);
        assertArrayEquals(before, bytes(checkpoint));
    }

    @Test
    void resumedWorldWaitsForItsHooksAndActions() {
        World.Hook wind = (world, dt) -> world.ball(0).applyForce(1, 0);
        Consumer<World> flip = world -> world.setGravity(0, 10);
        World world = Checkpoints.busy(5);
        world.onStep(wind);
        world.schedule(0.01, flip);
        world.schedule(0.11, flip);
        world.step(DT);
        Checkpoint saved = read(bytes(world));
        assertEquals(1, saved.hooks());
        assertEquals(List.of(new Checkpoint.Pending(0.11, Optional.empty())), saved.pending());

        World resumed = saved.newWorld(builder -> builder.threads(1));
        assertThrows(IllegalStateException.class, () -> Checkpoint.of(resumed));
        resumed.onStep(wind);
        String refusal = assertThrows(IllegalStateException.class, () -> resumed.step(DT))
                .getMessage();
        assertTrue(refusal.contains("1 of its 1 hooks and 0 of its 1 scheduled actions"), refusal);
        resumed.schedule(0.11, flip);
        assertRunAlike(world, resumed, 20);

        World plain = saved.withoutCode().newWorld(builder -> builder.threads(1));
        plain.step(DT);
        assertEquals(2, plain.steps());
    }

    @Test
    void describedActionsKeepTheirTextsAndTheirOrder() {
        record Say(String text) implements Checkpoint.Action {
            @Override
            public void accept(World world) {}
        }
        World world = World.builder().build();
        for (String text : List.of("c", "d", "e", "f")) world.schedule(2, new Say(text));
        world.schedule(1, new Say("b"));
        assertEquals(
                "bcdef",
                read(bytes(world)).pending().stream()
                        .map(pending -> pending.text().orElseThrow())
                        .collect(Collectors.joining()));
    }

    @Test
    void hookCannotTakeACheckpoint() {
        World world = World.builder().build();
        world.onStep((running, dt) -> Checkpoint.of(running));
        assertThrows(IllegalStateException.class, () -> world.step(DT));
    }

    /** If this fails, a column is new: save it in BallSections, or list it here if a step always works it out anew. */
    @Test
    void everyColumnOfTheEngineIsSavedOrWorkedOutAnew() throws IllegalAccessException {
        Set<String> workedOut = Set.of(
                "epoch",
                "pendingVx",
                "pendingVy",
                "attractionX",
                "attractionY",
                "potential",
                "linkX",
                "linkY",
                "linked");
        Set<String> savedWhileAtRest = Set.of("asleep", "anchorX", "anchorY", "rescaled");
        World world = World.builder().threads(1).build();
        world.add(Ball.at(0, 0));
        List<Field> columns = Arrays.stream(Balls.class.getFields())
                .filter(field -> Column.class.isAssignableFrom(field.getType()) && !workedOut.contains(field.getName()))
                .filter(field -> !savedWhileAtRest.contains(field.getName()))
                .toList();
        for (Field field : columns) ((Column) field.get(world.engine.balls)).allocate();
        Balls resumed = resumed(world).engine.balls;
        for (Field field : columns) assertTrue(((Column) field.get(resumed)).isAllocated(), field.getName());
    }

    @Test
    void writingALiveCheckpointTakesNoMemoryForEachBall() throws IOException {
        World world = World.builder().threads(1).walls(0, 0, 900, 900).build();
        world.fill(Fill.of(100_000).temperature(1).name("gas"));
        for (int id = 0; id < 1000; id += 7) world.remove(world.ball(id));
        Internals.liveCheckpoint(world).write(OutputStream.nullOutputStream());
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        Internals.liveCheckpoint(world).write(OutputStream.nullOutputStream());
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;
        assertTrue(allocated < 2L * world.count(), allocated + " bytes");
        assertArrayEquals(Checkpoints.bytes(world), Checkpoints.bytes(Internals.liveCheckpoint(world)));
    }
}
