package dev.carom.scenes.internal.particles;

import static dev.carom.scenes.internal.particles.Written.decimal;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.World;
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
        List<Written> further = new ArrayList<>();
        further.add(Written.real("angle", balls::angle));
        further.add(Written.real("spin", balls::spin));
        further.addAll(Written.extrasAsWords(balls));

        out.write(world.count() + "\n" + world.bounds().map(XyzWriter::cell).orElse("") + "Properties=" + PROPERTIES);
        for (Written column : further) out.write(":" + column.name() + ":" + column.type() + ":1");
        out.write(" Time=" + decimal(world.time()) + " step=" + world.steps() + " "
                + world.bounds().map(XyzWriter::edges).orElse("pbc=\"F F F\"") + "\n");

        Written zero = Written.constant("z", 'R', "0.0");
        List<Written> columns = new ArrayList<>(List.of(
                Written.constant("species", 'S', "X"),
                Written.real("x", balls::x),
                Written.real("y", balls::y),
                zero,
                Written.whole("id", balls::id),
                Written.real("radius", balls::radius),
                Written.real("mass", balls::mass),
                Written.real("vx", balls::vx),
                Written.real("vy", balls::vy),
                zero,
                Written.real("px", slot -> balls.mass(slot) * balls.vx(slot)),
                Written.real("py", slot -> balls.mass(slot) * balls.vy(slot)),
                zero));
        columns.addAll(further);
        writeRows(world, columns);
    }

    /** The far corner is stated too, since the origin plus the width may round to another number. */
    private static String cell(Bounds box) {
        return "Lattice=\"" + decimal(box.width()) + " 0 0 0 " + decimal(box.height()) + " 0 0 0 1\" Origin=\""
                + decimal(box.minX()) + " " + decimal(box.minY()) + " 0\" corner=\"" + decimal(box.maxX()) + " "
                + decimal(box.maxY()) + "\" ";
    }

    private static String edges(Bounds box) {
        String words = Arrays.stream(Side.values())
                .map(side -> Edges.word(box.edge(side)))
                .collect(Collectors.joining(" "));
        return "pbc=\"" + periodic(box, Side.LEFT) + " " + periodic(box, Side.BOTTOM) + " F\" edges=\"" + words + "\"";
    }

    private static String periodic(Bounds box, Side side) {
        return box.edge(side) == Edge.PERIODIC ? "T" : "F";
    }
}
