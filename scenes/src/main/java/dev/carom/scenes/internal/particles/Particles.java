package dev.carom.scenes.internal.particles;

import dev.carom.BallSpec;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.World;
import dev.carom.scenes.SceneException;
import dev.carom.scenes.internal.io.FileFailures;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** One frame of a particle file, read and complete. It does not change. */
public final class Particles {
    public static final int LAST_FRAME = -1;

    /** The format is told from this much of a file, and a table's header must be in it. */
    private static final int HEAD_BYTES = 1 << 16;

    private static final int HEAD_LINES = 200;

    /** A ball that is deeper in a wall than this share of its radius does more than rest on it. */
    private static final double IN_A_WALL = 0.02;

    final ParticleRows rows;
    private final String name;
    private final int frameIndex;
    private final ParticleFormat format;
    private final ParticleFrame frame;

    private Particles(String name, int frameIndex, ParticleFormat format, ParticleFrame frame) {
        this.name = name;
        this.frameIndex = frameIndex;
        this.format = format;
        this.frame = frame;
        rows = frame.rows;
    }

    /** Reads a frame, counted from 0, or throws a {@link SceneException}. */
    public static Particles read(Path file, int frame) {
        if (Files.notExists(file)) throw new SceneException(file + ": no such file");
        if (Files.isDirectory(file)) throw new SceneException(file + ": this is a directory; name a file");
        // The stream of a path cannot be buffered if it is a pipe's, since it seeks to say how much is available.
        try (BufferedInputStream in = new BufferedInputStream(
                Files.isRegularFile(file) ? Files.newInputStream(file) : new FileInputStream(file.toFile()))) {
            return read(file.toString(), in, frame)
                    .orElseThrow(() -> new SceneException(file + ": this is no particle file; give a table with the"
                            + " columns x and y, hard discs, an N-body universe, XYZ, or a LAMMPS dump or data file"));
        } catch (IOException e) {
            throw new SceneException(file + ": cannot be read: " + FileFailures.reason(e), e);
        }
    }

    /** Empty if it is no particle file, and then the stream is where it was. */
    public static Optional<Particles> read(String name, BufferedInputStream in, int frame) throws IOException {
        try {
            FileLimits.checkSize(Path.of(name));
            return readBytes(in, name, frame);
        } catch (BadFileException fault) {
            throw new SceneException(fault.in(name), fault);
        } catch (EOFException e) {
            throw new SceneException(name + ": the compressed data ends too soon; it may have been cut short", e);
        }
    }

    private static Optional<Particles> readBytes(BufferedInputStream in, String name, int frame) throws IOException {
        String start = new String(peek(in, 4), StandardCharsets.ISO_8859_1);
        if (start.equals("PK\3\4") || start.equals("\u00D0\u00CF\u0011\u00E0")) {
            throw new BadFileException(
                    BadFileException.WHOLE_FILE, "this is a workbook or an archive; save the table in it as CSV");
        }
        if (!start.startsWith("\u001F\u008B")) return readText(in, name, frame);
        return Optional.of(readText(new BufferedInputStream(new GZIPInputStream(in, HEAD_BYTES)), name, frame)
                .orElseThrow(() -> new BadFileException(
                        BadFileException.WHOLE_FILE,
                        "this is compressed, and holds no particle file; unpack it with gunzip")));
    }

    private static Optional<Particles> readText(BufferedInputStream in, String name, int wanted) throws IOException {
        List<String> head = new ArrayList<>();
        LineReader first = new LineReader(new ByteArrayInputStream(peek(in, HEAD_BYTES)));
        for (String line = first.next(); line != null && head.size() < HEAD_LINES; line = first.next()) head.add(line);
        Optional<ParticleFormat> format = ParticleFormat.of(head, name);
        if (format.isEmpty()) return Optional.empty();
        ParticleFrame frame = format.get().read(new LineReader(in), head, wanted);
        FrameDefaults.fill(frame);
        return Optional.of(new Particles(name, wanted, format.get(), frame));
    }

    private static byte[] peek(BufferedInputStream in, int count) throws IOException {
        in.mark(count);
        byte[] bytes = in.readNBytes(count);
        in.reset();
        return bytes;
    }

    /** The file's path as it was given. */
    public String name() {
        return name;
    }

    /** The frame that was asked for: counted from 0, or {@link #LAST_FRAME}. */
    public int frame() {
        return frameIndex;
    }

    public ParticleFormat format() {
        return format;
    }

    public int count() {
        return rows.count();
    }

    public Optional<Bounds> bounds() {
        return Optional.ofNullable(frame.bounds);
    }

    public boolean hasColors() {
        return rows.has(Quantity.COLOR);
    }

    /** What was assumed or left out. */
    public List<FileNote> notes() {
        List<FileNote> notes = new ArrayList<>();
        notes.add(FileNote.of("read " + FileNote.count(count(), "ball") + " as " + format.description()));
        if (frame.oneOfMany) {
            notes.add(FileNote.assumed(
                    "frame", "took the first of its frames; set fill.0.frame to a number, or to last"));
        }
        notes.addAll(frame.notes);
        return notes;
    }

    /** What the balls cover in all. */
    public double area() {
        return IntStream.range(0, count())
                .mapToDouble(row -> Math.PI * radius(row) * radius(row))
                .sum();
    }

    /** The pictures that the balls name, as they are written. */
    public List<String> sprites() {
        return rows.texts(Quantity.SPRITE);
    }

    double radius(int row) {
        return rows.get(Quantity.RADIUS, row, FrameDefaults.USUAL_RADIUS);
    }

    /** About how many pairs overlap, if the balls are evenly spread. A radius that is not NaN is for all. */
    public double likelyOverlaps(double commonRadius) {
        if (count() == 0) return 0;
        double diameter = 2 * (Double.isNaN(commonRadius) ? medianRadius() : commonRadius);
        double share = diameter * diameter / ((rows.span(Quantity.X) + diameter) * (rows.span(Quantity.Y) + diameter));
        return share * count() * count();
    }

    double medianRadius() {
        return DefaultTiming.median(
                IntStream.range(0, count()).mapToDouble(this::radius).toArray());
    }

    /** Warns of the balls that are not inside the walls. A radius that is not NaN stands for the file's own. */
    public Optional<FileNote> outside(Bounds box, double commonRadius) {
        int[] outside = IntStream.range(0, count())
                .filter(row -> {
                    double reach = (1 - IN_A_WALL) * (Double.isNaN(commonRadius) ? radius(row) : commonRadius);
                    double x = rows.get(Quantity.X, row);
                    double y = rows.get(Quantity.Y, row);
                    return (box.edge(Side.LEFT) == Edge.WALL && x - box.minX() < reach)
                            || (box.edge(Side.RIGHT) == Edge.WALL && box.maxX() - x < reach)
                            || (box.edge(Side.BOTTOM) == Edge.WALL && y - box.minY() < reach)
                            || (box.edge(Side.TOP) == Edge.WALL && box.maxY() - y < reach);
                })
                .toArray();
        if (outside.length == 0) return Optional.empty();
        return Optional.of(
                FileNote.warning(FileNote.count(outside.length, "ball") + (outside.length == 1 ? " starts" : " start")
                        + " partly or wholly outside the walls, the first on line " + rows.line(outside[0])));
    }

    /**
     * Adds the balls, in order, and returns their ids. If one is refused, none is added.
     *
     * @param usual has what a row does not state
     * @param kept the keys of a ball, as a scene spells them, in which {@code usual} wins over the rows too
     */
    public int[] addTo(World world, BallSpec usual, Set<String> kept) {
        BallSpecFactory specs = new BallSpecFactory(rows, usual, kept);
        int[] ids = new int[count()];
        for (int row = 0; row < ids.length; row++) {
            try {
                ids[row] = world.add(specs.of(row)).id();
            } catch (IllegalArgumentException refusal) {
                for (int added = row - 1; added >= 0; added--) world.remove(world.ball(ids[added]));
                throw new SceneException(name + ":" + rows.line(row) + ": " + refusal.getMessage(), refusal);
            }
        }
        return ids;
    }
}
