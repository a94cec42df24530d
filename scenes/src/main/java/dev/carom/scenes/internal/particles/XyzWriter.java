package dev.carom.scenes.internal.particles;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.World;
import dev.carom.scenes.internal.text.ExactDecimal;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Writes extended XYZ, flat at z = 0. OVITO takes the velocities from {@code velo}, and ASE from {@code momenta}. */
final class XyzWriter extends FrameWriter {
    private static final String PROPERTIES = "species:S:1:pos:R:3:id:I:1:radius:R:1:masses:R:1:velo:R:3:momenta:R:3";

    XyzWriter(OutputStream stream) {
        super(stream);
    }

    @Override
    public void write(World world) throws IOException {
        Columns balls = world.columns();
        List<OutputColumn> further = new ArrayList<>();
        further.add(OutputColumn.real("angle", balls::angle));
        further.add(OutputColumn.real("spin", balls::spin));
        further.addAll(OutputColumn.extrasAsWords(balls));

        out.write(world.count() + "\n" + world.bounds().map(XyzWriter::cell).orElse("") + "Properties=" + PROPERTIES);
        for (OutputColumn column : further) out.write(":" + column.name() + ":" + column.type() + ":1");
        out.write(" Time=" + ExactDecimal.of(world.time()) + " step=" + world.steps() + " "
                + world.bounds().map(XyzWriter::edges).orElse("pbc=\"F F F\"") + "\n");

        OutputColumn zero = OutputColumn.constant("z", 'R', "0.0");
        List<OutputColumn> columns = new ArrayList<>(List.of(
                OutputColumn.constant("species", 'S', "X"),
                OutputColumn.real("x", balls::x),
                OutputColumn.real("y", balls::y),
                zero,
                OutputColumn.whole("id", balls::id),
                OutputColumn.real("radius", balls::radius),
                OutputColumn.real("mass", balls::mass),
                OutputColumn.real("vx", balls::vx),
                OutputColumn.real("vy", balls::vy),
                zero,
                OutputColumn.real("px", slot -> balls.mass(slot) * balls.vx(slot)),
                OutputColumn.real("py", slot -> balls.mass(slot) * balls.vy(slot)),
                zero));
        columns.addAll(further);
        writeRows(world, columns);
    }

    /** The far corner is stated too, since the origin plus the width may round to another number. */
    private static String cell(Bounds box) {
        return "Lattice=\"" + ExactDecimal.of(box.width()) + " 0 0 0 " + ExactDecimal.of(box.height())
                + " 0 0 0 1\" Origin=\""
                + ExactDecimal.of(box.minX()) + " " + ExactDecimal.of(box.minY()) + " 0\" corner=\""
                + ExactDecimal.of(box.maxX()) + " "
                + ExactDecimal.of(box.maxY()) + "\" ";
    }

    private static String edges(Bounds box) {
        String words = Arrays.stream(Side.values())
                .map(side -> EdgeNames.word(box.edge(side)))
                .collect(Collectors.joining(" "));
        return "pbc=\"" + periodic(box, Side.LEFT) + " " + periodic(box, Side.BOTTOM) + " F\" edges=\"" + words + "\"";
    }

    private static String periodic(Bounds box, Side side) {
        return box.edge(side) == Edge.PERIODIC ? "T" : "F";
    }
}
