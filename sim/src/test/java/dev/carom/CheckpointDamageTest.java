package dev.carom;

import static dev.carom.Checkpoints.read;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import com.sun.management.ThreadMXBean;
import dev.carom.internal.Internals;
import dev.carom.internal.archive.ArchiveReader;
import dev.carom.internal.archive.ArchiveWriter;
import dev.carom.internal.archive.ColumnValues;
import dev.carom.internal.archive.Table;
import dev.carom.internal.util.FieldVisitor.NumberType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class CheckpointDamageTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int HEADER = 24;
    private static final int[] COUNTS = {-1, 0, 1, 2, 1000, 50_000_000, Integer.MAX_VALUE, Integer.MIN_VALUE};
    private static final double[] NUMBERS = {Double.NaN, Double.POSITIVE_INFINITY, -1, 0, 1e300, Double.MIN_VALUE};
    private static final byte[] SOUND = sound();

    private static byte[] sound() {
        World world = Checkpoints.busy(6);
        Worlds.run(world, 30, Worlds.DT);
        world.onStep((running, dt) -> {});
        world.schedule(9, running -> {});
        return Checkpoints.bytes(Checkpoint.of(world).withNote("a", "b"));
    }

    private static World open(byte[] bytes) {
        return read(bytes).withoutCode().newWorld(builder -> builder.threads(1));
    }

    private static void assertRefused(String cause, byte[] bytes) {
        String message =
                assertThrows(CheckpointException.class, () -> open(bytes)).getMessage();
        assertTrue(message.contains(cause), message);
    }

    private static ByteBuffer view(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Makes both checksums right again. */
    private static byte[] sealed(byte[] bytes) {
        view(bytes).putInt(HEADER - 4, checksum(bytes, 0, HEADER - 4));
        view(bytes).putInt(bytes.length - 4, checksum(bytes, HEADER, bytes.length - 4));
        return bytes;
    }

    private static int checksum(byte[] bytes, int from, int to) {
        CRC32 crc = new CRC32();
        crc.update(bytes, from, to - from);
        return (int) crc.getValue();
    }

    private static byte[] rewritten(Consumer<Map<String, Table>> change) throws IOException {
        Map<String, Table> tables = ArchiveReader.read(new ByteArrayInputStream(SOUND));
        change.accept(tables);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ArchiveWriter.write(tables.values(), out);
        return out.toByteArray();
    }

    private static byte[] withColumns(String table, Consumer<Map<String, ColumnValues>> change) throws IOException {
        return rewritten(tables ->
                change.accept(Objects.requireNonNull(tables.get(table)).columns()));
    }

    @Test
    void cutShortAnywhereItIsRefusedAsThat() {
        for (int length = 0; length < SOUND.length; length += length < 100 ? 1 : 23) {
            assertRefused("cut short", Arrays.copyOf(SOUND, length));
        }
        assertRefused("cut short", Arrays.copyOf(SOUND, SOUND.length - 1));
        assertRefused("goes on after its end", Arrays.copyOf(SOUND, SOUND.length + 1));
    }

    @Test
    void withAnyByteFlippedItIsRefusedAsDamaged() {
        Random random = new Random(1);
        for (int at = 0; at < SOUND.length; at += at < 200 || at > SOUND.length - 20 ? 1 : 5) {
            byte[] bytes = SOUND.clone();
            bytes[at] ^= (byte) (1 << random.nextInt(8));
            assertTrue(Internals.resemblesCheckpoint(bytes), "byte " + at);
            assertRefused("is damaged", bytes);
        }
    }

    @Test
    void textIsNotTakenForACheckpoint() {
        for (String text : new String[] {"", "x", "#CAROM\r\nx,y\r\n1,2\r\n3,4\r\n5,6\r\n", "title: CAROM"}) {
            assertFalse(Internals.resemblesCheckpoint(text.getBytes(StandardCharsets.UTF_8)), text);
        }
        assertRefused("not a checkpoint", "title: a scene".getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void newerFormatIsRefusedAsThat() {
        byte[] bytes = SOUND.clone();
        view(bytes).putInt(8, 2);
        assertRefused("format 2, from a newer version", sealed(bytes));
    }

    @Test
    void whatANewerVersionAddedIsNotSkippedInSilence() throws IOException {
        ColumnValues one = ColumnValues.doubles(row -> 1);
        assertRefused(
                "holds world.wind, which must come from a newer", withColumns("world", it -> it.put("wind", one)));
        assertRefused("holds hooks.order", withColumns("hooks", it -> it.put("order", one)));
        Table springs = new Table("springs", 1, Map.of("length", one));
        assertRefused("holds springs.length", rewritten(tables -> tables.put("springs", springs)));
        ColumnValues stick = new ColumnValues.Texts(row -> "stick");
        assertRefused("collision_mode = stick", withColumns("world", it -> it.put("collision_mode", stick)));
    }

    @Test
    void missingColumnIsItsDefaultUnlessEveryBallNeedsIt() throws IOException {
        assertEquals(
                1,
                open(withColumns("balls", it -> it.remove("restitution")))
                        .ball(0)
                        .restitution());
        assertRefused("balls.mass is missing", withColumns("balls", it -> it.remove("mass")));
    }

    @Test
    void hugeCountWithALengthToMatchAllocatesNothingMuch() {
        byte[] bytes = SOUND.clone();
        // The first section is "balls", and its number of rows follows its name.
        view(bytes).putLong(12, 60_000_000).putInt(HEADER + 4 + 4 + 5, 14_000_000);
        long before = THREADS.getCurrentThreadAllocatedBytes();
        assertRefused("cut short", sealed(bytes));
        assertTrue(THREADS.getCurrentThreadAllocatedBytes() - before < 5_000_000);
        view(bytes).putLong(12, Long.MAX_VALUE);
        assertRefused("too large", sealed(bytes));
    }

    @Test
    void corruptedBehindRightChecksumsItGivesASoundWorldOrAClearRefusal() {
        int worlds = 0;
        int trials = 800;
        for (int seed = 0; seed < trials; seed++) {
            byte[] bytes = sealed(corrupted(new Random(seed)));
            long before = THREADS.getCurrentThreadAllocatedBytes();
            try (World world = open(bytes)) {
                assertEquals(world.hash(), Checkpoints.resumed(world).hash(), "seed " + seed);
                for (int id : world.ids())
                    assertTrue(world.ball(id).mass() > 0
                            && Double.isFinite(world.ball(id).x()));
                assertTrue(THREADS.getCurrentThreadAllocatedBytes() - before < 20_000_000, "seed " + seed);
                assertStepsSoundly(world, "seed " + seed);
                worlds++;
            } catch (CheckpointException refusal) {
                String message = String.valueOf(refusal.getMessage());
                assertTrue(message.matches("this [^\\n]{20,400}"), "seed " + seed + ": " + message);
                assertTrue(THREADS.getCurrentThreadAllocatedBytes() - before < 20_000_000, "seed " + seed);
            }
        }
        assertTrue(worlds > trials / 20 && worlds < trials * 19 / 20, worlds + " opened");
    }

    /** A step may be refused, in a line that says why. */
    private static void assertStepsSoundly(World world, String fault) {
        try {
            Worlds.run(world, 3, Worlds.DT);
        } catch (StepException refusal) {
            assertEquals(1, String.valueOf(refusal.getMessage()).lines().count(), fault);
        } catch (RuntimeException crash) {
            fail(fault, crash);
        }
        for (int id : world.ids()) {
            Ball ball = world.ball(id);
            assertTrue(Double.isFinite(ball.x() + ball.y() + ball.vx() + ball.vy() + ball.spin()), fault);
        }
    }

    private static byte[] corrupted(Random random) {
        byte[] bytes = SOUND.clone();
        int at = random.nextInt(bytes.length - 40);
        switch (random.nextInt(5)) {
            case 0 -> bytes[at] = (byte) random.nextInt();
            case 1 -> view(bytes).putInt(at, COUNTS[random.nextInt(COUNTS.length)]);
            case 2 -> view(bytes).putDouble(at, NUMBERS[random.nextInt(NUMBERS.length)]);
            case 3 -> System.arraycopy(SOUND, random.nextInt(bytes.length - 40), bytes, at, 1 + random.nextInt(40));
            default -> System.arraycopy(SOUND, at + 1 + random.nextInt(16), bytes, at, bytes.length - at - 20);
        }
        return bytes;
    }

    /** Random bytes seldom make a whole value wrong and leave the rest, so each is tried in turn. */
    @Test
    void anyValueMadeExtremeGivesAWorldOrAClearRefusal() throws IOException {
        Map<String, Table> tables = ArchiveReader.read(new ByteArrayInputStream(SOUND));
        int refused = 0;
        for (Table table : tables.values()) {
            for (String column : table.columns().keySet()) {
                for (int choice = 0; choice < COUNTS.length; choice++) {
                    int extreme = choice;
                    byte[] bytes = withColumns(
                            table.name(),
                            it -> it.put(column, spoiled(Objects.requireNonNull(it.get(column)), extreme)));
                    try (World world = open(bytes)) {
                        assertFalse(
                                Double.isNaN(world.time()
                                        + Internals.engine(world).flight.virial.value()
                                        + world.momentum().x()),
                                column);
                        assertStepsSoundly(world, table.name() + "." + column + ", choice " + choice);
                    } catch (CheckpointException refusal) {
                        refused++;
                    }
                }
            }
        }
        assertTrue(refused > 300, refused + " were refused");
    }

    /** With the first row changed. */
    private static ColumnValues spoiled(ColumnValues values, int choice) {
        if (values instanceof ColumnValues.Numbers old) {
            long bits = old.type() == NumberType.DOUBLE
                    ? Double.doubleToRawLongBits(NUMBERS[choice % NUMBERS.length])
                    : COUNTS[choice];
            return new ColumnValues.Numbers(
                    old.type(), row -> row == 0 ? bits : old.bits().applyAsLong(row));
        }
        String[] texts = {null, "", " ", "polygon", "segment", "periodic", "y", "unheard of"};
        return new ColumnValues.Texts(row ->
                row == 0 ? texts[choice] : ((ColumnValues.Texts) values).at().apply(row));
    }
}
