package dev.carom;

import dev.carom.internal.archive.ArchiveException;
import dev.carom.internal.archive.ArchiveHeader;
import dev.carom.internal.archive.ArchiveReader;
import dev.carom.internal.archive.ArchiveWriter;
import dev.carom.internal.archive.ColumnValues;
import dev.carom.internal.archive.Table;
import dev.carom.internal.archive.TableRow;
import dev.carom.internal.archive.TableSet;
import dev.carom.internal.archive.TableWriter;
import dev.carom.internal.util.Checks;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world's whole state, in a form that outlasts the program and that later versions read. A world made from it runs on
 * to the same bits as the one that it was taken of. It is immutable, so another thread may write it while the world
 * steps on. For files that are replaced atomically, and for a scene's events and view, use {@code CheckpointFile} and
 * {@code Scene} in {@code dev.carom.scenes}.
 *
 * <pre>{@code
 * Checkpoint.of(world).write(out);
 * World resumed = Checkpoint.read(in).newWorld();
 * resumed.onStep(wind);
 * }</pre>
 *
 * <p>Code cannot be stored. A checkpoint records how many {@linkplain #hooks hooks} and which {@linkplain #pending
 * scheduled actions} the world had, and a new world refuses to step until it has been given as many again. To run on
 * without them, say so with {@link #withoutCode}.
 */
public final class Checkpoint {
    private static final String NOTES = "notes";
    private static final String SPRITE = "sprite";
    private static final List<String> SPRITE_TABLES = List.of("balls", "emitters");

    private final Map<String, Table> tables;
    private final Map<String, String> notes;
    private final CodeSections code;

    /** An action for {@link World#schedule} that can describe itself, so that it can be made again from its text. */
    public interface Action extends Consumer<World> {
        /** Whatever the program that resumes needs in order to make this action. */
        String text();
    }

    /**
     * A scheduled action that had not run yet.
     *
     * @param text empty unless it was an {@link Action}
     */
    public record Pending(double time, Optional<String> text) {}

    private Checkpoint(Map<String, Table> tables, Map<String, String> notes, CodeSections code) {
        this.tables = tables;
        this.notes = notes;
        this.code = code;
    }

    /**
     * A copy of the world as it is now.
     *
     * @throws IllegalStateException if it is in a step, as in a hook
     */
    public static Checkpoint of(World world) {
        world.stepper.checkBetweenSteps("take a checkpoint");
        List<Table> all = new ArrayList<>(WorldSections.of(world));
        all.addAll(ShapeSections.of(world));
        all.addAll(ContactSections.of(world));
        all.add(EmitterSection.of(world));
        Map<String, Table> tables = new LinkedHashMap<>();
        // Even with no rows, these say which columns are in use.
        for (Table table : BallSections.of(world)) tables.put(table.name(), table);
        for (Table table : all) keep(table, tables);
        return new Checkpoint(tables, Map.of(), CodeSections.of(world.stepper));
    }

    /** An empty table is left out, so that an older version opens whatever uses nothing new. */
    private static void keep(Table table, Map<String, Table> tables) {
        if (table.rows() > 0) tables.put(table.name(), table);
    }

    /** Whether a file that starts with these bytes is meant as a checkpoint, sound or not. Give 24, or all it has. */
    public static boolean resembles(byte[] start) {
        return ArchiveHeader.resembles(start);
    }

    /**
     * Reads to the end of the stream, which is best buffered, and leaves it open.
     *
     * @throws CheckpointException if it is cut short, damaged, too large for the memory, or in a newer format
     */
    public static Checkpoint read(InputStream in) throws IOException {
        try {
            Map<String, Table> tables = ArchiveReader.read(in);
            Map<String, Table> apart = new LinkedHashMap<>();
            for (String name : List.of(NOTES, CodeSections.HOOKS, CodeSections.ACTIONS)) {
                if (tables.containsKey(name)) apart.put(name, tables.remove(name));
            }
            TableSet reading = new TableSet(apart);
            Map<String, String> notes = new LinkedHashMap<>();
            for (TableRow note : reading.rows(NOTES)) notes.put(note.text("name"), note.text("text"));
            CodeSections code = CodeSections.read(reading);
            reading.refuseUnread();
            return new Checkpoint(tables, notes, code);
        } catch (ArchiveException refusal) {
            throw new CheckpointException(refusal);
        }
    }

    /** Writes it all, and leaves the stream open. The same state gives the same bytes. */
    public void write(OutputStream out) throws IOException {
        Map<String, Table> all = new LinkedHashMap<>(tables);
        for (Table table : code.tables()) keep(table, all);
        TableWriter<Map.Entry<String, String>> writer = new TableWriter<>(NOTES, List.copyOf(notes.entrySet()));
        keep(
                writer.text("name", Map.Entry::getKey)
                        .text("text", Map.Entry::getValue)
                        .table(),
                all);
        ArchiveWriter.write(all.values(), out);
    }

    /**
     * The same with a text of your own under that name, such as the state of a hook. The name {@code scene} is taken:
     * {@code Scene.load} reads that note.
     */
    public Checkpoint withNote(String name, String text) {
        Map<String, String> more = new LinkedHashMap<>(notes);
        more.put(Checks.label("name", name), Objects.requireNonNull(text, "text"));
        return new Checkpoint(tables, more, code);
    }

    /** The text that was given under that name. */
    public Optional<String> note(String name) {
        return Optional.ofNullable(notes.get(name));
    }

    /** Where the sprites of its balls and emitters were. It holds no pictures. */
    public List<String> sprites() {
        return SPRITE_TABLES.stream()
                .flatMap(name -> Stream.ofNullable(spritesOf(tables.get(name))))
                .flatMap(texts -> texts.distinct().stream())
                .distinct()
                .toList();
    }

    /** The same with each of its {@link #sprites} replaced, as when the pictures have moved. */
    public Checkpoint withSprites(UnaryOperator<String> replacement) {
        Map<String, Table> changed = new LinkedHashMap<>(tables);
        for (String name : SPRITE_TABLES) {
            Table table = tables.get(name);
            ColumnValues.Texts old = spritesOf(table);
            if (table == null || old == null) continue;
            Map<String, ColumnValues> columns = new LinkedHashMap<>(table.columns());
            columns.put(
                    SPRITE,
                    new ColumnValues.Texts(
                            old.distinct().stream().map(replacement).toList(), old.array()));
            changed.put(name, new Table(name, table.rows(), columns));
        }
        return new Checkpoint(changed, notes, code);
    }

    private static ColumnValues.@Nullable Texts spritesOf(@Nullable Table table) {
        return table != null && table.columns().get(SPRITE) instanceof ColumnValues.Texts texts ? texts : null;
    }

    /** How many hooks the world had. */
    public int hooks() {
        return code.hooks();
    }

    /** The actions that were still to run, in the order in which they would have. */
    public List<Pending> pending() {
        return code.pending();
    }

    /** The same with no hooks and no pending actions, so that a new world steps without them. */
    public Checkpoint withoutCode() {
        return new Checkpoint(tables, notes, new CodeSections(0, List.of()));
    }

    /** The usual length of the world's last steps, or 0 if it had taken none with anything in it. */
    public double dt() {
        return checked(() -> WorldSections.dt(new TableSet(tables)));
    }

    /** The same as {@link #newWorld(Consumer)}, on all cores. */
    public World newWorld() {
        return newWorld(builder -> {});
    }

    /**
     * A new world in the saved state, which the caller closes. Balls, shapes and emitters keep the ids and the order
     * that they had. Threads, vectors, the broadphase and whether impacts are recorded are no part of the state.
     *
     * @param tuning has the last word on the builder
     * @throws CheckpointException if it holds what no world can, or what this version does not know
     */
    public World newWorld(Consumer<World.Builder> tuning) {
        TableSet reading = new TableSet(tables);
        World.Builder builder = checked(() -> WorldSections.builder(reading));
        tuning.accept(builder);
        World world = builder.build();
        try {
            return checked(() -> resume(world, reading));
        } catch (RuntimeException | Error failure) {
            world.close();
            throw failure;
        }
    }

    private World resume(World world, TableSet reading) {
        WorldSections.resume(world, reading);
        BallSections.resume(world, reading);
        ShapeSections.resume(world, reading);
        EmitterSection.resume(world, reading);
        // Last, since adding balls and shapes tells the contacts to look afresh.
        ContactSections.resume(world, reading);
        reading.refuseUnread();
        world.stepper.expect(hooks(), pending().size());
        return world;
    }

    /** What the world's own checks refuse was never in a world, so it is damage. */
    private static <T> T checked(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (ArchiveException refusal) {
            throw new CheckpointException(refusal);
        } catch (IllegalArgumentException refusal) {
            throw new CheckpointException(ArchiveException.damaged(String.valueOf(refusal.getMessage())));
        }
    }
}
