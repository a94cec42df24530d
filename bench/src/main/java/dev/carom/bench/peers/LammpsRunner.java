package dev.carom.bench.peers;

import dev.carom.Bounds;
import dev.carom.bench.process.WorkFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A gas in LAMMPS, as stiff springs with no damping. It runs as a process, and reports its own time. */
record LammpsRunner(String program, int threads) implements EngineRunner {
    private static final int STIFFNESS = 50_000;

    /** A collision of the gas's balls then lasts some fifteen substeps. */
    private static final int SUBSTEPS = 25;

    private static final Pattern LOOP_TIME = Pattern.compile("Loop time of (\\S+) on (\\d+) procs");
    private static final int DUMP_HEADER_LINES = 9;

    @Override
    public String name() {
        return "LAMMPS";
    }

    @Override
    public String needs() {
        return threads() > 1 ? "" : "\n  It needs lmp on the PATH (Debian: apt install lammps).";
    }

    @Override
    public Timing run(Workload workload) throws IOException {
        try (WorkFolder folder = WorkFolder.create()) {
            Files.writeString(folder.resolve("start.data"), dataFile(workload));
            Files.writeString(folder.resolve("gas.in"), script(workload));
            double seconds = secondsOfLastRun(launch(folder));
            try (Stream<String> lines = Files.lines(folder.resolve("end.dump"))) {
                return new Timing(
                        1e9 * seconds,
                        lines.skip(DUMP_HEADER_LINES).map(BallState::parse).toList());
            }
        }
    }

    private static String dataFile(Workload workload) {
        List<BallState> balls = BallState.allOf(workload.start().columns());
        Bounds box = workload.bounds();
        StringBuilder atoms = new StringBuilder();
        StringBuilder velocities = new StringBuilder();
        for (int id = 1; id <= balls.size(); id++) {
            BallState ball = balls.get(id - 1);
            // LAMMPS takes each to be a sphere, even in two dimensions.
            double density = ball.mass() / (4 * Math.PI / 3 * Math.pow(ball.radius(), 3));
            atoms.append(id + " 1 " + 2 * ball.radius() + " " + density + " " + ball.x() + " " + ball.y() + " 0\n");
            velocities.append(id + " " + ball.vx() + " " + ball.vy() + " 0 0 0 0\n");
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

                %s""".formatted(balls.size(), box.minX(), box.maxX(), box.minY(), box.maxY(), atoms, velocities);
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
                "timestep " + workload.dt() / SUBSTEPS,
                "run " + (long) workload.steps() * SUBSTEPS,
                "run " + (long) workload.steps() * SUBSTEPS,
                "write_dump all custom end.dump x y vx vy radius mass modify format float %.17g",
                "");
    }

    private String launch(WorkFolder folder) throws IOException {
        List<String> command = new ArrayList<>();
        if (threads > 1) command.addAll(List.of("mpirun", "-np", "" + threads));
        command.addAll(List.of(program, "-in", "gas.in", "-log", "none"));
        // Open MPI counts a core's hardware threads as one, where Java counts each.
        return folder.run(Map.of("OMPI_MCA_hwloc_base_use_hwthreads_as_cpus", "1"), command);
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
}
