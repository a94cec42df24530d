package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Fill;
import dev.carom.Side;
import dev.carom.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest extends WithParticleFiles {
    private static final List<String> NAMES = List.of(
            "=1+1", "-", "'quoted", " padded ", "a,b;\"c\"", "two\nlines", "#1", "100%20", "Zoë\u00A0猫", "x", "cr\rlf");

    /** Debian's python3-ase is for this interpreter. */
    private static final Path PYTHON = Path.of("/usr/bin/python3");

    private static final int NO_ASE = 3;

    /** Prints, for each file and frame, the cell and then the last ball. ASE takes a dump to be in metal units. */
    private static final String ASE_READS = """
            import sys
            try:
                import ase.io
                from ase.calculators.lammps import convert
            except ImportError:
                sys.exit(3)
            metal = convert(1, 'velocity', 'metal', 'ASE')
            for name, form, unit in (sys.argv[1], 'extxyz', 1), (sys.argv[2], 'lammps-dump-text', metal):
                for atoms in ase.io.read(name, ':', format=form):
                    print(len(atoms), *atoms.cell.lengths()[:2], *map(int, atoms.pbc[:2]),
                          *atoms.positions[-1][:2], *atoms.get_velocities()[-1][:2] / unit)
            """;

    /** The box's width is not its far side less its near one, to the bit. */
    private World varied() {
        Bounds box = Bounds.of(-0.1, 0.3, 30.7, 20.1, Edge.PERIODIC)
                .with(Side.BOTTOM, Edge.WALL)
                .with(Side.TOP, Edge.OPEN);
        World world = World.builder().bounds(box).gravity(0, -10).build();
        world.add(Ball.at(3, 3)
                .fixed(true)
                .color(0)
                .layer(-2)
                .sprite(file("my cat.png", "").toString()));
        world.add(Ball.at(9, 9).force(0, 1e-7).mass(2e23).color(0xABCDEF).rollingResistance(0.1));
        world.fill(Fill.of(60)
                .radius(0.3, 0.6)
                .density(1)
                .temperature(1)
                .friction(0, 1)
                .restitution(0, 1));
        for (int i = 0; i < NAMES.size(); i++) world.ball(i + 5).setName(NAMES.get(i));
        world.remove(world.ball(3));
        for (int step = 0; step < 100; step++) world.step(1.0 / 60);
        return world;
    }

    @ParameterizedTest
    @ValueSource(strings = {".csv", ".xyz", ".dump"})
    void whatIsWrittenReadsBackBitForBitInAnyLocale(String extension) throws IOException {
        Path file = folder.resolve("state" + extension);
        Locale usual = Locale.getDefault();
        try (World world = varied()) {
            ParticleFile.write(world, file);
            String plain = Files.readString(file);
            Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
            ParticleFile.write(world, file);
            assertEquals(plain, Files.readString(file));
            try (World read = Scene.load(file.toString()).newWorld()) {
                assertEquals(everything(world), everything(read));
                assertEquals(
                        extension.equals(".csv") ? null : world.bounds().orElseThrow(),
                        read.bounds().orElse(null));
            }
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".csv", ".xyz", ".dump"})
    void anEmptyOpenPlaneReadsBack(String extension) throws IOException {
        Path file = folder.resolve("state" + extension);
        try (World world = World.builder().build()) {
            ParticleFile.write(world, file);
        }
        try (World read = Scene.load(file.toString()).newWorld()) {
            assertEquals(0, read.count());
            assertTrue(read.bounds().isEmpty());
        }
    }

    /** Three frames, and what was in each. */
    private List<List<List<Object>>> record(Path file) throws IOException {
        List<List<List<Object>>> frames = new ArrayList<>();
        try (World world = varied();
                Trajectory trajectory = Trajectory.create(file)) {
            for (int frame = 0; frame < 3; frame++) {
                world.step(0.01);
                world.remove(world.ball(30 + frame));
                trajectory.write(world);
                frames.add(everything(world));
                assertEquals(
                        world.count(),
                        ParticleFile.read(file, ParticleFile.LAST_FRAME).count());
            }
        }
        return frames;
    }

    @ParameterizedTest
    @ValueSource(strings = {".csv", ".xyz", ".dump"})
    void everyFrameOfATrajectoryReadsBack(String extension) throws IOException {
        Path file = folder.resolve("run" + extension);
        List<List<List<Object>>> frames = record(file);
        for (int frame = 0; frame < frames.size(); frame++) {
            try (World read = World.builder().build()) {
                ParticleFile.read(file, frame).addTo(read);
                assertEquals(frames.get(frame), everything(read));
            }
        }
    }

    @Test
    void aseReadsOurXyzAndOurDumps() throws IOException, InterruptedException {
        boolean required = System.getenv("CI") != null;
        assumeTrue(required || Files.isExecutable(PYTHON), "skipped: there is no " + PYTHON);
        List<Path> files = List.of(folder.resolve("run.xyz"), folder.resolve("run.dump"));
        for (Path file : files) record(file);
        Process python = new ProcessBuilder(
                        PYTHON.toString(),
                        "-W",
                        "ignore",
                        "-c",
                        ASE_READS,
                        files.get(0).toString(),
                        files.get(1).toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(python.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assumeTrue(required || python.waitFor() != NO_ASE, "skipped: ASE is not installed (Debian's python3-ase)");
        assertEquals(0, python.waitFor(), "ASE failed, or is not installed: " + output);
        List<String> lines = output.lines().toList();
        assertEquals(6, lines.size(), output);
        for (int line = 0; line < lines.size(); line++) {
            try (World world = World.builder().build()) {
                int[] ids = ParticleFile.read(files.get(0), line % 3).addTo(world);
                Ball last = world.ball(ids[ids.length - 1]);
                double[] expected = {ids.length, 30.8, 19.8, 1, 0, last.x(), last.y(), last.vx(), last.vy()};
                double[] found = Arrays.stream(lines.get(line).split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                assertArrayEquals(expected, found, 1e-11, lines.get(line));
            }
        }
    }
}
