package dev.carom.bench.peers;

import dev.carom.bench.process.WorkFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/**
 * Bodies that attract each other in REBOUND's tree code. It reports its own time. The opening angle is 0.3, since its
 * default of 0.5 gives some twenty times Carom's error.
 */
record ReboundRunner(String python) implements EngineRunner {
    /** Writes the seconds, and then a line for each body. A step of no length sums the forces where the bodies are. */
    private static final String SCRIPT = """
            import sys, time, rebound
            dt, steps = float(sys.argv[1]), int(sys.argv[2])
            bodies = [[float(word) for word in line.split()] for line in open("start.txt")]
            sim = rebound.Simulation()
            sim.integrator = "leapfrog"
            sim.gravity = "tree"
            sim.opening_angle2 = 0.3 ** 2
            sim.root_size = 4 * max(max(abs(x), abs(y)) for x, y, *rest in bodies)
            sim.dt = dt
            for x, y, vx, vy, radius, mass in bodies:
                sim.add(x=x, y=y, vx=vx, vy=vy, r=radius, m=mass)
            sim.steps(steps)
            start = time.perf_counter()
            sim.steps(steps)
            seconds = time.perf_counter() - start
            sim.dt = 0
            sim.steps(1)
            with open("end.txt", "w") as end:
                print(seconds, file=end)
                for p in sim.particles:
                    print(p.x, p.y, p.vx, p.vy, p.r, p.m, p.ax, p.ay, file=end)
            """;

    @Override
    public String name() {
        return "REBOUND";
    }

    @Override
    public int threads() {
        return 1;
    }

    @Override
    public String needs() {
        return "\n  It needs a python3 that can import it (pip install rebound).";
    }

    @Override
    public Timing run(Workload workload) throws IOException {
        try (WorkFolder folder = WorkFolder.create()) {
            Files.write(
                    folder.resolve("start.txt"),
                    BallState.allOf(workload.start().columns()).stream()
                            .map(b -> b.x() + " " + b.y() + " " + b.vx() + " " + b.vy() + " " + b.radius() + " "
                                    + b.mass())
                            .toList());
            folder.run(python, "-c", SCRIPT, "" + workload.dt(), "" + workload.steps());
            List<String> lines = Files.readAllLines(folder.resolve("end.txt"));
            return new Timing(
                    1e9 * Double.parseDouble(lines.get(0)),
                    lines.stream().skip(1).map(BallState::parse).toList());
        }
    }
}
