package dev.carom.scenes.internal.particles;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Side;
import dev.carom.World;
import dev.carom.scenes.internal.text.ExactDecimal;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Writes a LAMMPS text dump, flat at z = 0. Its ids are ours plus one, since LAMMPS counts from 1. */
final class LammpsDumpWriter extends FrameWriter {
    private static final String COLUMNS = "x y z vx vy vz radius mass angle omegaz";

    LammpsDumpWriter(Path file, boolean trajectory) {
        super(file, trajectory);
    }

    /** A dump has no room for a key that other programs would pass over, so a space after our columns marks it. */
    static boolean marksTrajectory(String atomsLine) {
        return atomsLine.contains(COLUMNS) && atomsLine.endsWith(" \n");
    }

    @Override
    List<OutputColumn> writeHeader(World world, Writer out) throws IOException {
        Columns balls = world.columns();
        List<OutputColumn> columns = OutputColumn.named(balls, COLUMNS);
        columns.add(0, OutputColumn.string("id", slot -> Long.toString(balls.id(slot) + 1L)));
        columns.add(1, OutputColumn.constant("type", "1"));
        columns.addAll(OutputColumn.optional(balls, /* forTable= */ false, spritePath));
        columns.removeIf(column -> !column.isNeeded());
        out.write("ITEM: TIMESTEP\n" + world.steps() + "\nITEM: NUMBER OF ATOMS\n" + world.count() + "\n");
        out.write(
                "ITEM: BOX BOUNDS " + world.bounds().map(LammpsDumpWriter::box).orElseGet(() -> shrinkWrapped(balls)));
        out.write("-0.5 0.5\nITEM: ATOMS");
        for (OutputColumn column : columns) out.write(" " + column.name());
        out.write(trajectory ? " \n" : "\n");
        return columns;
    }

    private static String box(Bounds box) {
        return letter(box, Side.LEFT) + letter(box, Side.RIGHT) + " " + letter(box, Side.BOTTOM) + letter(box, Side.TOP)
                + " pp\n" + span(box.minX(), box.maxX()) + span(box.minY(), box.maxY());
    }

    /** LAMMPS moves an m side outwards to hold every atom, which is the nearest that it has to an open one. */
    private static String letter(Bounds box, Side side) {
        return switch (box.edge(side)) {
            case PERIODIC -> "p";
            case WALL -> "f";
            case OPEN, REMOVE -> "m";
        };
    }

    private static String shrinkWrapped(Columns balls) {
        return "ss ss pp\n" + span(balls, balls::x) + span(balls, balls::y);
    }

    private static String span(Columns balls, IntToDoubleFunction center) {
        DoubleSummaryStatistics extent = new DoubleSummaryStatistics();
        for (int slot = 0; slot < balls.count(); slot++) {
            extent.accept(center.applyAsDouble(slot) - balls.radius(slot));
            extent.accept(center.applyAsDouble(slot) + balls.radius(slot));
        }
        return balls.count() == 0 ? span(0, 1) : span(extent.getMin(), extent.getMax());
    }

    private static String span(double low, double high) {
        return ExactDecimal.of(low) + " " + ExactDecimal.of(high) + "\n";
    }
}
