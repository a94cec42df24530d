package dev.carom.scenes;

import dev.carom.Side;
import dev.carom.Vec2;
import dev.carom.World;
import dev.carom.measure.Averages;
import dev.carom.measure.Displacements;
import dev.carom.measure.Forces;
import dev.carom.scenes.internal.io.CsvLog;
import dev.carom.scenes.internal.text.Quotes;
import dev.carom.scenes.internal.text.TextEscapes;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * A table of a world's measurements, written a row at a time as it runs.
 *
 * <pre>{@code
 * try (StatsCsv stats = StatsCsv.create(world, Path.of("stats.csv"))) {
 *     for (int step = 1; step <= 600; step++) {
 *         world.step(dt);
 *         stats.sample();
 *         if (step % 10 == 0) stats.writeRow();
 *     }
 * }
 * }</pre>
 *
 * <p>Pressures, forces, the collision rate and the mean free path are averages since the row before. Counts of impacts
 * and the mean squared displacement run from the first row. Whatever has a name at the start, or will get one from an
 * emitter, has columns of its own. What is undefined is an empty cell. Every {@link IOException} names the file.
 */
public final class StatsCsv implements Closeable {
    private final World world;
    private final Averages averages;
    private final Forces forces;
    private final Displacements displacements;
    private final NamedColumns named;
    private final long firstCollisions;
    private final long firstWallCollisions;
    private final CsvLog rows;

    private StatsCsv(World world, Path file) throws IOException {
        this.world = world;
        named = new NamedColumns(world);
        averages = new Averages(world);
        forces = new Forces(world, named.shapes());
        displacements = new Displacements(world);
        firstCollisions = world.collisions();
        firstWallCollisions = world.wallCollisions();
        Map<String, Number> first = cells();
        rows = new CsvLog(
                file,
                first.keySet().stream()
                        .map(name -> TextEscapes.forCsv(Quotes.printable(name)))
                        .toList());
        try {
            add(first);
        } catch (IOException e) {
            rows.close();
            throw e;
        }
    }

    /** Starts a file, in place of any that is there, with its header and a row for the world as it is now. */
    public static StatsCsv create(World world, Path file) throws IOException {
        return new StatsCsv(world, file);
    }

    /** How many names have no columns, since only the first thousand do. */
    public int namesLeftOut() {
        return named.leftOut();
    }

    /**
     * Call this after each step.
     *
     * @throws IllegalStateException if steps have gone by without this call, and a figure would be wrong for it
     */
    public void sample() {
        averages.sample();
        displacements.sample();
    }

    /** Adds a row for the world as it is now, and hands it to the system. */
    public void writeRow() throws IOException {
        add(cells());
        averages.restart();
        forces.restart();
    }

    private void add(Map<String, Number> cells) throws IOException {
        rows.add(cells.values());
        rows.flush();
    }

    private Map<String, Number> cells() {
        Map<String, Number> row = new LinkedHashMap<>();
        row.put("step", world.steps());
        row.put("time", world.time());
        row.put("balls", world.count());
        double kinetic = world.kineticEnergy();
        double potential = world.potentialEnergy();
        row.put("kinetic_energy", kinetic);
        row.put("potential_energy", potential);
        row.put("energy", kinetic + potential);
        Vec2 momentum = world.momentum();
        row.put("momentum_x", momentum.x());
        row.put("momentum_y", momentum.y());
        row.put("angular_momentum", world.angularMomentum());
        row.put("temperature", world.temperature());
        row.put("collisions", world.collisions() - firstCollisions);
        row.put("wall_collisions", world.wallCollisions() - firstWallCollisions);
        row.put("collision_rate", averages.collisionRate().value());
        row.put("mean_free_path", averages.meanFreePath().value());
        row.put("msd", displacements.meanSquare().value());
        row.put("pressure", averages.pressure().value());
        row.put("compressibility", averages.compressibility().value());
        for (Side wall : forces.walls()) {
            row.put(
                    "pressure_" + wall.name().toLowerCase(Locale.ROOT),
                    forces.pressureOn(wall).value());
        }
        named.addCells(row, forces);
        row.put("asleep", world.asleep());
        return row;
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }
}
