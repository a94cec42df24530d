package dev.carom.scenes;

import static dev.carom.scenes.internal.io.CsvLog.number;

import dev.carom.Impacts;
import dev.carom.Shape;
import dev.carom.Side;
import dev.carom.World;
import dev.carom.scenes.internal.io.CsvLog;
import dev.carom.scenes.internal.text.Quotes;
import dev.carom.scenes.internal.text.TextEscapes;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A log of a world's impacts, a row each in time order, written as they happen: {@code time,a,b,x,y,impulse}.
 *
 * <p>{@code a} is the id of a ball. {@code b} is that of the other ball; or {@code left}, {@code right}, {@code bottom}
 * or {@code top}; or a shape's name, or {@code shape 3} for one with that id and no name. A name that could be taken
 * for any of those, or for a formula, gets an apostrophe in front. Every {@link IOException} names the file.
 */
public final class CollisionCsv implements Closeable, Flushable {
    private static final Pattern MISLEADING =
            Pattern.compile("left|right|bottom|top|shape \\d+|[\\d.]+([eE][-+]?\\d+)?\\s*");

    private final World world;
    private final CsvLog rows;
    private long lastStep;
    private double lastTime;

    private CollisionCsv(World world, Path file) throws IOException {
        this.world = world;
        rows = new CsvLog(file, List.of("time", "a", "b", "x", "y", "impulse"));
        lastStep = world.steps();
        world.recordImpacts(true);
    }

    /** Starts a file, in place of any that is there, and has the world {@linkplain World#recordImpacts record}. */
    public static CollisionCsv create(World world, Path file) throws IOException {
        return new CollisionCsv(world, file);
    }

    /**
     * Call this after each step. It adds that step's impacts, unless it has done so already.
     *
     * @throws IllegalStateException if a step has gone by without this call, since its impacts are gone
     */
    public void sample() throws IOException {
        if (world.steps() == lastStep) return;
        if (world.steps() > lastStep + 1) {
            throw new IllegalStateException("the impacts of step " + (lastStep + 1) + " are missing from the log, since"
                    + " the world is at step " + world.steps() + "; call sample() after every step");
        }
        if (world.time() < lastTime) lastTime = 0;
        lastStep = world.steps();
        Impacts impacts = world.impacts();
        for (int i = 0; i < impacts.count(); i++) {
            // Rounding can put an impact at the very end of one step after one at the start of the next.
            lastTime = Math.min(world.time(), Math.max(lastTime, impacts.time(i)));
            rows.add(List.of(
                    number(lastTime),
                    Integer.toString(impacts.ball(i)),
                    other(impacts, i),
                    number(impacts.x(i)),
                    number(impacts.y(i)),
                    number(impacts.impulse(i))));
        }
    }

    private static String other(Impacts impacts, int index) {
        Side side = impacts.side(index);
        if (side != null) return side.name().toLowerCase(Locale.ROOT);
        Shape shape = impacts.shape(index);
        if (shape == null) return Integer.toString(impacts.otherBall(index));
        return shape.name()
                .map(Quotes::printable)
                .map(name -> MISLEADING.matcher(name).matches() ? "'" + name : TextEscapes.forCsv(name))
                .orElseGet(() -> "shape " + shape.id());
    }

    /** Hands the rows so far to the system. That also happens every thousand rows or so, and on closing. */
    @Override
    public void flush() throws IOException {
        rows.flush();
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }
}
