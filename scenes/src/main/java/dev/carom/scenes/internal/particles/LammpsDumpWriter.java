package dev.carom.scenes.internal.particles;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Side;
import dev.carom.World;
import dev.carom.scenes.internal.text.ExactDecimal;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a LAMMPS text dump, flat at z = 0. Its ids are ours plus one, since LAMMPS counts from 1. */
final class LammpsDumpWriter extends FrameWriter {
    LammpsDumpWriter(OutputStream stream) {
        super(stream);
    }

    @Override
    public void write(World world) throws IOException {
        Columns balls = world.columns();
        List<OutputColumn> columns = new ArrayList<>(List.of(
                new OutputColumn("id", 'I', slot -> Long.toString(balls.id(slot) + 1L)),
                OutputColumn.constant("type", 'I', "1"),
                OutputColumn.real("x", balls::x),
                OutputColumn.real("y", balls::y),
                OutputColumn.constant("z", 'R', "0.0"),
                OutputColumn.real("vx", balls::vx),
                OutputColumn.real("vy", balls::vy),
                OutputColumn.constant("vz", 'R', "0.0"),
                OutputColumn.real("radius", balls::radius),
                OutputColumn.real("mass", balls::mass),
                OutputColumn.real("angle", balls::angle),
                OutputColumn.real("omegaz", balls::spin)));
        columns.addAll(OutputColumn.extrasAsWords(balls));
        out.write("ITEM: TIMESTEP\n" + world.steps() + "\nITEM: NUMBER OF ATOMS\n" + world.count()
                + "\nITEM: BOX BOUNDS "
                + world.bounds().map(LammpsDumpWriter::box).orElseGet(() -> shrinkWrapped(balls))
                + "-0.5 0.5\nITEM: ATOMS "
                + columns.stream().map(OutputColumn::name).collect(Collectors.joining(" ")) + "\n");
        writeRows(world, columns);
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

    private static String span(Columns balls, IntToDoubleFunction centre) {
        return span(
                IntStream.range(0, balls.count())
                        .mapToDouble(slot -> centre.applyAsDouble(slot) - balls.radius(slot))
                        .min()
                        .orElse(0),
                IntStream.range(0, balls.count())
                        .mapToDouble(slot -> centre.applyAsDouble(slot) + balls.radius(slot))
                        .max()
                        .orElse(1));
    }

    private static String span(double low, double high) {
        return ExactDecimal.of(low) + " " + ExactDecimal.of(high) + "\n";
    }
}
