package dev.carom.bench.peers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.carom.Bounds;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A gas in LAMMPS, as stiff springs with no damping. It is a program of its own, and its own clock is read. */
record LammpsRunner(Path program, int threads) implements EngineRunner {
    private static final int STIFFNESS = 50_000;

    /** A collision of the gas's balls then lasts some fifteen substeps. */
    private static final int SUBSTEPS = 25;

    private static final Pattern LOOP_TIME = Pattern.compile("Loop time of (\\S+) on (\\d+) procs");
    private static final int DUMP_HEADER_LINES = 9;

    /** On one process, and on one for each core if it can be run so; none if it is not installed. */
    static List<EngineRunner> installed(int cores) {
        List<EngineRunner> found = new ArrayList<>();
        onPath("lmp", "lmp_serial").ifPresent(program -> found.add(new LammpsRunner(program, 1)));
        if (cores > 1 && onPath("mpirun").isPresent()) {
            onPath("lmp", "lmp_mpi").ifPresent(program -> found.add(new LammpsRunner(program, cores)));
        }
        return found;
    }

    private static Optional<Path> onPath(String... names) {
        String[] folders = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1);
        return Stream.of(names)
                .flatMap(name -> Stream.of(folders).map(folder -> Path.of(folder, name)))
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .map(Path::toAbsolutePath)
                .findFirst();
    }

    @Override
    public String name() {
        return "LAMMPS";
    }

    @Override
    public Timing run(Workload workload) throws IOException {
        Path folder = Files.createTempDirectory("carom-lammps");
        try {
            Files.writeString(folder.resolve("start.data"), data(workload));
            Files.writeString(folder.resolve("gas.in"), script(workload));
            double seconds = secondsOfLastRun(launch(folder));
            try (Stream<String> lines = Files.lines(folder.resolve("end.dump"))) {
                return new Timing(
                        1e9 * seconds,
                        lines.skip(DUMP_HEADER_LINES).map(LammpsRunner::disc).toList());
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static String data(Workload workload) {
        List<BallState> discs = BallState.allOf(workload.start().columns());
        Bounds box = workload.bounds();
        StringBuilder atoms = new StringBuilder();
        StringBuilder velocities = new StringBuilder();
        for (int id = 1; id <= discs.size(); id++) {
            BallState disc = discs.get(id - 1);
            // LAMMPS takes each to be a sphere, even in two dimensions.
            double density = disc.mass() / (4 * Math.PI / 3 * Math.pow(disc.radius(), 3));
            atoms.append(id + " 1 " + 2 * disc.radius() + " " + density + " " + disc.x() + " " + disc.y() + " 0\n");
            velocities.append(id + " " + disc.vx() + " " + disc.vy() + " 0 0 0 0\n");
        }
        return """
                gas

                %s atoms
                1 atom types
                %s %s xlo xhi
                %s %s ylo yhi
                -0.5 0.5 zlo zhi

                Atoms # sphere

                %s
                Velocities

                %s""".formatted(discs.size(), box.minX(), box.maxX(), box.minY(), box.maxY(), atoms, velocities);
    }

    private static String script(Workload workload) {
        String spring = STIFFNESS + " 0 0 0 0 0";
        Bounds box = workload.bounds();
        return String.join(
                "\n",
                "dimension 2",
                "atom_style sphere",
                "boundary f f p",
                "newton off",
                "comm_modify vel yes",
                "read_data start.data",
                "neighbor 0.6 bin",
                "neigh_modify delay 0 every 1 check yes",
                "pair_style gran/hooke " + spring,
                "pair_coeff * *",
                "fix move all nve",
                "fix sides all wall/gran hooke " + spring + " xplane " + box.minX() + " " + box.maxX(),
                "fix ends all wall/gran hooke " + spring + " yplane " + box.minY() + " " + box.maxY(),
                "fix flat all enforce2d",
                "thermo_modify lost ignore",
                "timestep " + workload.scene().dt() / SUBSTEPS,
                "run " + (long) workload.steps() * SUBSTEPS,
                "run " + (long) workload.steps() * SUBSTEPS,
                "write_dump all custom end.dump x y vx vy radius mass modify format float %.17g",
                "");
    }

    private String launch(Path folder) throws IOException {
        List<String> command = new ArrayList<>();
        if (threads > 1) command.addAll(List.of("mpirun", "-np", "" + threads));
        command.addAll(List.of(program.toString(), "-in", "gas.in", "-log", "none"));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // Open MPI counts a core's hardware threads as one, where Java counts each.
        builder.environment().putIfAbsent("OMPI_MCA_hwloc_base_use_hwthreads_as_cpus", "1");
        Process process = builder.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() == 0) return output;
        throw new IOException(output.lines()
                .filter(line -> line.startsWith("ERROR"))
                .findFirst()
                .or(() -> output.lines().filter(line -> line.matches(".*\\w.*")).findFirst())
                .orElse("it ended with status " + process.exitValue()));
    }

    private double secondsOfLastRun(String output) throws IOException {
        MatchResult last = LOOP_TIME
                .matcher(output)
                .results()
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new IOException("it printed no time"));
        if (Integer.parseInt(last.group(2)) != threads) throw new IOException("it was built without this MPI");
        return Double.parseDouble(last.group(1));
    }

    private static BallState disc(String line) {
        double[] values = Arrays.stream(line.strip().split("\\s+", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new BallState(values[0], values[1], values[2], values[3], values[4], values[5]);
    }
}
